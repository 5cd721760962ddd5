//! The notes in an Aseprite file, as values.

use std::collections::BTreeMap;

use glam::ivec2;
use playfield_aseprite::{Property, UserData};
use playfield_schema::{Text, Value};

/// Only scripts and extensions can set properties in Aseprite, while anyone can type a text. So a
/// text such as `solid; damage=2` gives properties too.
pub(crate) fn properties(notes: &UserData) -> BTreeMap<Text, Value> {
    let written = notes.text.split([';', '\n']).filter(|part| !part.trim().is_empty()).map(|part| {
        let (name, value) = part.split_once('=').unwrap_or((part, "true"));
        (name.trim().into(), guess(value.trim()))
    });
    let typed = notes.properties.iter().map(|(name, property)| (name.into(), convert(property)));
    written.chain(typed).collect()
}

fn guess(text: &str) -> Value {
    let number = || text.parse().ok().filter(|number: &f64| number.is_finite()).map(Value::Number);
    text.parse().ok().map(Value::Bool).or_else(number).unwrap_or_else(|| text.into())
}

fn convert(property: &Property) -> Value {
    match property {
        Property::Bool(flag) => Value::Bool(*flag),
        Property::Int(number) => Value::Number(*number as f64),
        Property::Float(number) => Value::Number(*number),
        Property::String(text) => text.as_str().into(),
        Property::Point([x, y]) | Property::Size([x, y]) => ivec2(*x, *y).as_vec2().into(),
        Property::Rect([x, y, width, height]) => Value::map(
            [("x", x), ("y", y), ("width", width), ("height", height)]
                .map(|(name, side)| (name, (*side).into())),
        ),
        Property::Uuid(bytes) => format!("{:032x}", u128::from_be_bytes(*bytes)).into(),
        Property::List(items) => items.iter().map(convert).collect(),
        Property::Map(entries) => {
            Value::Map(entries.iter().map(|(name, item)| (name.into(), convert(item))).collect())
        }
    }
}
