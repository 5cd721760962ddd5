//! What a save holds, and how a Rust global's props get into it and out again.

use glam::vec2;
use playfield_document::{Code, Diagnostic};
use playfield_schema::{Prop, Text, Type, Value};

use crate::{ScriptId, World};

/// A value in a save.
#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub enum Saved {
    /// No value.
    Nil,
    /// True or false.
    Bool(bool),
    /// Any number, finite or not.
    Number(f64),
    /// Text, which is also how colours and an enum's names are kept.
    Text(Text),
    /// A vector's `x`, `y` and `z`.
    Vector([f32; 3]),
    /// The values of the data file at this path, as they are when the save is loaded.
    DataFile(Text),
    /// Values in order.
    List(Vec<Saved>),
    /// Keys and their values.
    Table(Vec<(Saved, Saved)>),
}

/// One global's fields, by name.
pub type SavedFields = Vec<(Text, Saved)>;

impl Saved {
    fn of(value: &Value) -> Self {
        match value {
            Value::Bool(flag) => Self::Bool(*flag),
            Value::Number(number) => Self::Number(*number),
            Value::Text(text) => Self::Text(text.clone()),
            Value::Color(color) => Self::Text(color.to_string().into()),
            Value::Vector(vector) => Self::Vector([vector.x, vector.y, 0.0]),
            Value::List(items) => Self::List(items.iter().map(Self::of).collect()),
            Value::Map(entries) => Self::Table(
                entries.iter().map(|(name, value)| (Self::Text(name.clone()), Self::of(value))).collect(),
            ),
            Value::Nil | Value::Node(_) => Self::Nil,
        }
    }

    fn to_value(&self) -> Value {
        match self {
            Self::Nil => Value::Nil,
            Self::Bool(flag) => Value::Bool(*flag),
            Self::Number(number) => Value::Number(*number),
            Self::Text(text) | Self::DataFile(text) => Value::Text(text.clone()),
            Self::Vector([x, y, _]) => Value::Vector(vec2(*x, *y)),
            Self::List(items) => items.iter().map(Self::to_value).collect(),
            Self::Table(entries) => Value::Map(
                entries
                    .iter()
                    .map(|(key, value)| (key.to_value().to_string().into(), value.to_value()))
                    .collect(),
            ),
        }
    }

    /// Itself as a prop's value. The prop may have changed its type since; the problem has no place.
    pub fn for_prop(&self, prop: &Prop) -> Result<Value, Diagnostic> {
        // A Rust number may be infinite, as a best time is before the first race.
        if let (Type::Number, Self::Number(number)) = (&prop.ty, self)
            && number.is_infinite()
        {
            return Ok(Value::Number(number.max(prop.min).min(prop.max)));
        }
        prop.accept(self.to_value()).map_err(|why| {
            Diagnostic::new(Code::BadValue, format!("in the save, {why}; it is left as it is"))
        })
    }
}

impl World {
    /// The fields that a save holds of a Rust global. `None` for a Luau one.
    pub fn native_fields(&mut self, global: ScriptId) -> Option<SavedFields> {
        let props = self.native_props(global)?;
        let saved = props.own_schema().props.iter().enumerate().filter(|(_, prop)| is_saved(prop));
        Some(saved.map(|(index, prop)| (prop.name.clone(), Saved::of(&props.get(index)))).collect())
    }

    /// Gives a Rust global those of a save's fields that it still has.
    pub fn restore_native_fields(&mut self, global: ScriptId, fields: &SavedFields) {
        let Some(schema) = self.native_props(global).map(|props| props.own_schema()) else { return };
        for (name, saved) in fields {
            if let Some((index, prop)) = schema.prop(name).filter(|(_, prop)| is_saved(prop))
                && let Some(value) = self.report.ok(saved.for_prop(prop))
                && let Some(props) = self.native_props(global)
            {
                props.set(index, value);
            }
        }
    }
}

fn is_saved(prop: &Prop) -> bool {
    prop.saved && prop.ty != Type::Node
}
