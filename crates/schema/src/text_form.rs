//! Reading values from the text that files hold.

use glam::Vec2;

use crate::types::is_finite;
use crate::{Color, Layers, Prop, Type, Value};

/// The numbers of a property with this name come in pairs, each an x and then a y.
pub const POINTS: &str = "points";

/// What came of reading a property's text. There is always a value to go on with.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// The value to use.
    pub value: Value,
    /// What was wrong with the text, and what is used instead.
    pub problem: Option<String>,
    /// How to write it properly, where there is more to say.
    pub help: Option<&'static str>,
}

impl Type {
    /// The value that `text` stands for. A node's path stays text, for the caller to follow.
    pub fn parse(&self, text: &str) -> Option<Value> {
        Some(match self {
            Self::Text | Self::Any => text.into(),
            Self::Asset(_) | Self::Scene | Self::Node | Self::NodePath => text.trim().into(),
            Self::Bool => match text.trim() {
                "true" | "1" => true.into(),
                "false" | "0" => false.into(),
                _ => return None,
            },
            Self::Int => number(text).filter(|number| number.fract() == 0.0)?.into(),
            Self::Number => number(text)?.into(),
            Self::Vector => {
                let (x, y) = text.split_once(',')?;
                Vec2::new(number(x)? as f32, number(y)? as f32).into()
            }
            Self::Color => Color::parse(text.trim())?.into(),
            Self::Layers => Layers::parse(text)?.into(),
            Self::Choice(names) => names.iter().find(|name| *name == text.trim())?.clone().into(),
            Self::Names => {
                text.split(',').map(str::trim).filter(|name| !name.is_empty()).map(Value::from).collect()
            }
            Self::Numbers => {
                let parts = text.split([' ', ',', '\t', '\n']).filter(|part| !part.is_empty());
                parts.map(|part| number(part).map(Value::Number)).collect::<Option<_>>()?
            }
        })
    }
}

/// Points as files hold them: `0,0 16,0 16,-16`.
pub fn format_points(points: impl IntoIterator<Item = Vec2>) -> String {
    Vec::from_iter(points.into_iter().map(|point| format!("{},{}", point.x + 0.0, point.y + 0.0))).join(" ")
}

fn number(text: &str) -> Option<f64> {
    text.trim_ascii().parse().ok().filter(|number| is_finite(*number))
}

impl Prop {
    /// Reads an XML attribute. Unreadable text keeps the default, except that a boolean is false, and that
    /// lists of layers and points lose only the items at fault.
    pub fn read_attribute(&self, text: &str) -> Reading {
        match self.ty.parse(text) {
            Some(value) => self.within_limits(value),
            None if self.ty == Type::Bool => self.refuse(text, false.into(), "using false".into()),
            None => self.keep_default(text),
        }
    }

    /// Reads an attribute of a settings element, where an unreadable boolean keeps its default too.
    pub fn read_setting(&self, text: &str) -> Reading {
        self.ty.parse(text).map_or_else(|| self.keep_default(text), |value| self.within_limits(value))
    }

    /// Reads the value of a script's `<prop>`, which is trimmed and may be empty.
    pub fn read_field(&self, text: &str) -> Reading {
        let text = text.trim();
        let value = if text.is_empty() { Some(self.ty.empty()) } else { self.ty.parse(text) };
        value.map_or_else(|| self.keep_default(text), |value| self.within_limits(value))
    }

    fn within_limits(&self, value: Value) -> Reading {
        match value {
            Value::Number(number) if self.limited(number) != number => {
                let limit = Value::Number(self.limited(number));
                let side = if number < self.min { "least" } else { "most" };
                let problem = format!("{} must be at {side} {limit}, not {value}; using {limit}", self.name);
                Reading { value: limit, problem: Some(problem), help: None }
            }
            _ => Reading { value, problem: None, help: None },
        }
    }

    /// What is left of a list of layers or points without its unreadable items, if anything is.
    fn readable_part(&self, text: &str) -> Option<Value> {
        let items: Vec<_> = match self.ty {
            Type::Layers => text.split([' ', ',']).filter(|layer| Layers::parse(layer).is_some()).collect(),
            Type::Numbers if self.name == POINTS => {
                text.split_whitespace().filter(|point| Type::Vector.parse(point).is_some()).collect()
            }
            _ => return None,
        };
        Some(items.join(" ")).filter(|rest| !rest.trim().is_empty()).and_then(|rest| self.ty.parse(&rest))
    }

    fn keep_default(&self, text: &str) -> Reading {
        if let Some(rest) = self.readable_part(text) {
            return self.refuse(text, rest, "using the items that can be read".into());
        }
        let outcome = match self.default.to_string() {
            shown if shown.is_empty() => "ignoring it".into(),
            shown => format!("using the default, {shown}"),
        };
        self.refuse(text, self.default.clone(), outcome)
    }

    fn refuse(&self, text: &str, value: Value, outcome: String) -> Reading {
        let problem = format!("{} must be {}, not {}; {outcome}", self.name, self.ty.expects(), quoted(text));
        let help = match self.ty {
            Type::Number if text.contains(',') => Some("write decimals with a point, like 1.5"),
            Type::Vector => Some("write x and y with a comma between them, like 3, -4.5"),
            Type::Color => Some("write #rrggbb, or #rrggbbaa with an opacity"),
            Type::Numbers if self.name == POINTS => Some("write each point as x,y, like 0,0 16,0 16,-16"),
            Type::Numbers => Some("put spaces between the numbers, like 100 60 200"),
            _ => None,
        };
        Reading { value, problem: Some(problem), help }
    }
}

/// Text in quotes, cut short if it would swamp a message.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
