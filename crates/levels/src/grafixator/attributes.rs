//! Attributes as values. One that the map cannot do without is an error, and any other has a default.

use std::ops::RangeInclusive;

use glam::{UVec2, Vec2, uvec2, vec2};
use playfield_document::{Code, Diagnostic, Element, Report};
use playfield_schema::{Text, Value};

use super::Property;

/// Physics ends a little beyond this many pixels.
const MAX_NUMBER: f32 = 1e6;

/// The elements called `name` inside those called `list`.
pub(super) fn grandchildren<'a>(
    parent: Element<'a>,
    list: &'static str,
    name: &'static str,
) -> impl Iterator<Item = Element<'a>> {
    parent.children_named(list).flat_map(move |list| list.children_named(name))
}

fn parse_number(text: &str) -> Option<f32> {
    text.trim().parse().ok().filter(|number: &f32| number.abs() <= MAX_NUMBER)
}

/// `x,y` or `(x,y)`.
fn parse_point(text: &str) -> Option<Vec2> {
    let (x, y) = text.trim().trim_start_matches('(').trim_end_matches(')').split_once(',')?;
    Some(vec2(parse_number(x)?, parse_number(y)?))
}

pub(super) fn quoted(text: &str) -> String {
    Value::from(text).described()
}

pub(super) trait Attributes<'a>: Copy {
    fn element(self) -> Element<'a>;

    fn line(self) -> usize {
        let element = self.element();
        element.document().source().line_of(element.name_span().start)
    }

    fn invalid(self, name: &str, message: String) -> Diagnostic {
        self.element().problem(name, Code::InvalidFile, message)
    }

    /// Text, which is empty if it is absent.
    fn name_in(self, name: &str) -> Text {
        self.element().get(name).unwrap_or_default().into()
    }

    fn required(self, name: &str) -> Result<&'a str, Diagnostic> {
        let element = self.element();
        element.get(name).ok_or_else(|| self.invalid(name, format!("<{}> has no {name}", element.name())))
    }

    fn number(self, name: &str) -> Result<f32, Diagnostic> {
        let text = self.required(name)?;
        parse_number(text).ok_or_else(|| self.invalid(name, not_a_number(name, text)))
    }

    fn point(self, [x, y]: [&str; 2]) -> Result<Vec2, Diagnostic> {
        Ok(vec2(self.number(x)?, self.number(y)?))
    }

    /// Points with `separator` between them; none if the attribute is absent.
    fn points(self, name: &str, separator: char) -> Result<Vec<Vec2>, Diagnostic> {
        let written = self.element().get(name).unwrap_or_default().split(separator);
        let point = |text: &str| {
            parse_point(text).ok_or_else(|| {
                let expected = format!("two numbers like 32,64, each at most {MAX_NUMBER}");
                self.invalid(name, format!("a point in {name} must be {expected}, not {}", quoted(text)))
            })
        };
        written.filter(|text| !text.trim().is_empty()).map(point).collect()
    }

    fn whole(self, name: &str, range: RangeInclusive<u32>) -> Result<u32, Diagnostic> {
        let (text, least, most) = (self.required(name)?, *range.start(), *range.end());
        match text.trim().parse::<f64>().ok().filter(|number| number.fract() == 0.0) {
            Some(number) if number > most.into() => {
                let message = format!("{name} is {}, past the limit of {most}", quoted(text));
                Err(self.element().problem(name, Code::Limit, message))
            }
            Some(number) if number >= least.into() => Ok(number as u32),
            _ => Err(self.invalid(
                name,
                format!("{name} must be a whole number from {least} up, not {}", quoted(text)),
            )),
        }
    }

    fn whole_or(self, name: &str, range: RangeInclusive<u32>, default: u32) -> Result<u32, Diagnostic> {
        self.element().get(name).map_or(Ok(default), |_| self.whole(name, range))
    }

    fn size(self, [width, height]: [&str; 2], most: u32) -> Result<UVec2, Diagnostic> {
        Ok(uvec2(self.whole(width, 1..=most)?, self.whole(height, 1..=most)?))
    }

    fn warn(self, name: &str, report: &mut Report, message: impl FnOnce() -> String) {
        report.add_with(|| self.element().problem(name, Code::BadValue, message()));
    }

    fn number_or(self, name: &str, default: f32, report: &mut Report) -> f32 {
        let Some(text) = self.element().get(name) else { return default };
        parse_number(text).unwrap_or_else(|| {
            self.warn(name, report, || format!("{}; using {default}", not_a_number(name, text)));
            default
        })
    }

    fn flag_or(self, name: &str, default: bool, report: &mut Report) -> bool {
        let Some(text) = self.element().get(name) else { return default };
        text.trim().to_ascii_lowercase().parse().unwrap_or_else(|_| {
            self.warn(name, report, || {
                format!("{name} must be true or false, not {}; using {default}", quoted(text))
            });
            default
        })
    }

    /// A `<property>` element.
    fn property(self) -> Property {
        let items = self.element().get("value").unwrap_or_default().split(';');
        let items = items.filter_map(|item| item.split_once('='));
        Property {
            key: self.name_in("key").trim().into(),
            items: items.map(|(name, value)| (name.trim().into(), value.trim().into())).collect(),
            line: self.line(),
        }
    }
}

impl<'a> Attributes<'a> for Element<'a> {
    fn element(self) -> Element<'a> {
        self
    }
}

fn not_a_number(name: &str, text: &str) -> String {
    format!("{name} must be a number of at most {MAX_NUMBER}, not {}", quoted(text))
}
