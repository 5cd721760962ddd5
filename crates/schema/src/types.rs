use std::sync::Arc;

use crate::{Color, Text, Value};

/// What a file is used as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AssetKind {
    /// An image, an Aseprite file or an atlas.
    Image,
    /// An `.anim.xml` or Aseprite file.
    Animation,
    /// A `.component.xml` file.
    Component,
    /// A `.data.json` file.
    Data,
    /// A TrueType, OpenType or BMFont file, or `engine:default_font`.
    Font,
    /// A WAV, Ogg Vorbis, MP3 or FLAC file.
    Sound,
    /// A `.frag` or `.wgsl` file, or `builtin:NAME`.
    Shader,
    /// Any file of the project.
    File,
}

/// The values that a property takes.
#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    /// True or false.
    Bool,
    /// A whole number.
    Int,
    /// Any finite number.
    Number,
    /// Any text.
    Text,
    /// `x, y`.
    Vector,
    /// `#rrggbb` or `#rrggbbaa`.
    Color,
    /// One of these names.
    Choice(Arc<[Text]>),
    /// A path from the project's folder; empty for none.
    Asset(AssetKind),
    /// The name of one of the project's scenes; empty for none.
    Scene,
    /// A node, written in files as a path to it.
    Node,
    /// The path to a node, or its name, kept as text until the node is needed; empty for none.
    NodePath,
    /// Names separated by commas.
    Names,
    /// Numbers separated by spaces or commas. Code may also give a list of vectors, each as two numbers.
    Numbers,
    /// Collision [`Layers`](crate::Layers). Code may also give one number, or a list of them.
    Layers,
    /// Any value at all. Its text form is text.
    Any,
}

impl Type {
    /// Finishes the sentence "it must be ...".
    pub fn expects(&self) -> String {
        match self {
            Self::Bool => "true or false",
            Self::Int => "a whole number",
            Self::Number => "a number",
            Self::Text => "text",
            Self::Vector => "a vector",
            Self::Color => "a colour like \"#ff8000\"",
            Self::Choice(names) if names.len() > 12 => "a known name",
            Self::Choice(names) => return format!("one of {}", names.join(", ")),
            Self::Asset(_) => "a file's path",
            Self::Scene => "a scene's name",
            Self::Node => "a node",
            Self::NodePath => "a node's path",
            Self::Names => "a list of names",
            Self::Numbers => "a list of numbers",
            Self::Layers => "\"all\" or layer numbers from 1 to 64",
            Self::Any => "a value",
        }
        .into()
    }

    /// Converts a value from code to this type, or hands it back if it does not fit.
    pub fn accept(&self, value: Value) -> Result<Value, Value> {
        let fits = match (self, &value) {
            (Self::Int, Value::Number(number)) if is_finite(*number) => return Ok(number.floor().into()),
            (Self::Text, Value::Number(_)) => return Ok(value.to_string().into()),
            (Self::Color | Self::Names | Self::Numbers, Value::Text(text)) => {
                return self.parse(text).ok_or(value);
            }
            (Self::Layers, Value::Text(_) | Value::Number(_) | Value::List(_)) => {
                return self.parse(&value.to_string()).ok_or(value);
            }
            (Self::Numbers, Value::List(items)) if matches!(items.first(), Some(Value::Vector(_))) => {
                let pair = |item: &Value| match item {
                    Value::Vector(point) if point.is_finite() => Some([point.x, point.y].map(Value::from)),
                    _ => None,
                };
                let pairs = items.iter().map(pair).collect::<Option<Vec<_>>>();
                return pairs.map(|pairs| Value::List(pairs.into_flattened())).ok_or(value);
            }
            (Self::Asset(_) | Self::Scene | Self::NodePath, Value::Nil) => return Ok("".into()),
            (Self::Number, Value::Number(number)) => is_finite(*number),
            (Self::Vector, Value::Vector(vector)) => vector.is_finite(),
            (Self::Choice(names), Value::Text(name)) => names.contains(name),
            (Self::Names, Value::List(items)) => items.iter().all(|item| item.as_text().is_some()),
            (Self::Numbers, Value::List(items)) => {
                items.iter().all(|item| item.as_number().is_some_and(is_finite))
            }
            (Self::Bool, Value::Bool(_))
            | (Self::Text | Self::Asset(_) | Self::Scene | Self::NodePath, Value::Text(_))
            | (Self::Color, Value::Color(_))
            | (Self::Node, Value::Node(_) | Value::Nil)
            | (Self::Any, _) => true,
            _ => false,
        };
        if fits { Ok(value) } else { Err(value) }
    }

    /// Says why [`Type::accept`] handed back a value that was meant for `name`.
    #[doc(hidden)]
    pub fn refusal(&self, name: &str, value: &Value) -> String {
        let wanted = self.expects();
        let (Self::Names | Self::Numbers | Self::Layers, Value::List(items)) = (self, value) else {
            return format!("{name} must be {wanted}, not {}", value.described());
        };
        let is_vector = |item: &Value| matches!(item, Value::Vector(_));
        let is_stray = |item: &Value| {
            is_vector(item) != is_vector(&items[0]) || self.accept(Value::List(vec![item.clone()])).is_err()
        };
        let Some(index) = items.iter().position(is_stray) else { return format!("{name} must be {wanted}") };
        let fix = match (self, &items[index]) {
            (Self::Numbers, Value::List(_) | Value::Map(_)) => "; write a point as vector.create(x, y)",
            (Self::Numbers, item) if is_vector(item) != is_vector(&items[0]) => {
                "; give only numbers, or only vectors"
            }
            _ => "",
        };
        format!("{name} must be {wanted}, but item {} is {}{fix}", index + 1, items[index].described())
    }

    /// What empty text means for a script's field.
    pub fn empty(&self) -> Value {
        match self {
            Self::Bool => false.into(),
            Self::Int | Self::Number => 0.0.into(),
            Self::Vector => glam::Vec2::ZERO.into(),
            Self::Color => Color::WHITE.into(),
            Self::Choice(names) => names.first().cloned().into(),
            Self::Text | Self::Asset(_) | Self::Scene | Self::NodePath | Self::Layers | Self::Any => {
                "".into()
            }
            Self::Node => Value::Nil,
            Self::Names | Self::Numbers => Value::List(Vec::new()),
        }
    }
}

/// Finite even when kept in 32 bits, as most properties are.
pub(crate) fn is_finite(number: f64) -> bool {
    (number as f32).is_finite()
}
