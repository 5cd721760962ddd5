use std::fmt;

use playfield_schema::{Text, Value};

/// Longer text is cut, since a loop could double it without end.
pub const MAX_TEXT: usize = 65_536;

/// What an expression gives, and a variable holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Scalar {
    /// A variable that was never set: 0, false or empty, as its use needs.
    Unset,
    Bool(bool),
    /// Always finite.
    Number(f64),
    Text(Text),
}

impl Scalar {
    pub fn number(number: f64) -> Self {
        // Adding 0 turns -0 into 0.
        Self::Number(if number.is_finite() { number + 0.0 } else { 0.0 })
    }

    pub fn text(text: &str) -> Self {
        Self::Text(text[..text.floor_char_boundary(MAX_TEXT)].into())
    }

    pub fn from_value(value: &Value) -> Option<Self> {
        match value {
            Value::Bool(flag) => Some(Self::Bool(*flag)),
            Value::Number(number) if number.is_finite() => Some(Self::number(*number)),
            Value::Text(text) => Some(Self::text(text)),
            _ => None,
        }
    }

    pub fn to_value(&self) -> Value {
        match self {
            Self::Unset => Value::Nil,
            Self::Bool(flag) => Value::Bool(*flag),
            Self::Number(number) => Value::Number(*number),
            Self::Text(text) => Value::Text(text.clone()),
        }
    }

    pub fn is_true(&self) -> bool {
        if let Self::Text(text) = self { !text.is_empty() } else { self.as_number() != 0.0 }
    }

    pub fn as_number(&self) -> f64 {
        match self {
            Self::Unset => 0.0,
            Self::Bool(flag) => f64::from(*flag),
            Self::Number(number) => *number,
            Self::Text(text) => number_in(text).unwrap_or(0.0),
        }
    }

    pub fn equals(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Text(text), Self::Text(other)) => text == other,
            // As numbers, a name that was never given would equal every name.
            (Self::Unset, Self::Text(text)) | (Self::Text(text), Self::Unset) => {
                text.is_empty() || number_in(text) == Some(0.0)
            }
            _ => self.as_number() == other.as_number(),
        }
    }
}

pub fn number_in(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unset => f.write_str("0"),
            Self::Bool(flag) => flag.fmt(f),
            Self::Number(whole) if whole.fract() == 0.0 => whole.fmt(f),
            // Twelve digits, so that 0.1 + 0.2 reads 0.3.
            Self::Number(number) => format!("{number:.11e}").parse().unwrap_or(*number).fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}
