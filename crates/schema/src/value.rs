use std::fmt;

use glam::Vec2;

use crate::Color;

/// Text that is cheap to clone, and stored without allocating when short.
pub type Text = smol_str::SmolStr;

/// Names one node for as long as it lives. The id of a freed node never names another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId {
    slot: u32,
    generation: u32,
}

impl NodeId {
    /// The id of the `generation`th node to live in `slot`. Only the tree makes ids.
    #[doc(hidden)]
    pub const fn new(slot: u32, generation: u32) -> Self {
        Self { slot, generation }
    }

    /// A small number that no other living node has, for indexing arrays.
    #[inline]
    pub const fn slot(self) -> usize {
        self.slot as usize
    }

    /// Tells apart the nodes that have lived in one slot.
    #[inline]
    pub const fn generation(self) -> u32 {
        self.generation
    }
}

/// A property's value, an argument or an event's data.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    /// No value.
    #[default]
    Nil,
    /// True or false.
    Bool(bool),
    /// A number, whole or not.
    Number(f64),
    /// Text, which is also how paths and an enum's names travel.
    Text(Text),
    /// A point or a direction.
    Vector(Vec2),
    /// A colour.
    Color(Color),
    /// A node.
    Node(NodeId),
    /// Values in order.
    List(Vec<Value>),
    /// Values by name.
    Map(Vec<(Text, Value)>),
}

impl Value {
    /// The number, if it is one.
    pub fn as_number(&self) -> Option<f64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// The text, if it is text.
    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// A [`Value::Map`] of these entries.
    pub fn map<const N: usize>(entries: [(&str, Value); N]) -> Self {
        Self::Map(entries.into_iter().map(|(name, value)| (name.into(), value)).collect())
    }

    /// The value as an error message names it: `"fast"`, `3`, `a list`.
    pub fn described(&self) -> String {
        match self {
            Self::Nil => "nil".into(),
            Self::Text(text) => crate::text_form::quoted(text),
            Self::Number(number) if number.is_finite() && number.abs() >= 1e20 => {
                format!("{number:e}, which is too large")
            }
            Self::Vector(_) => format!("the vector {self}"),
            Self::Node(_) => "a node".into(),
            Self::List(_) => "a list".into(),
            Self::Map(_) => "a table".into(),
            Self::Bool(_) | Self::Number(_) | Self::Color(_) => self.to_string(),
        }
    }
}

/// The text form that files use.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nil | Self::Node(_) | Self::Map(_) => Ok(()),
            Self::Bool(flag) => flag.fmt(f),
            // Most numbers are kept in 32 bits, and should read 0.1 rather than 0.10000000149.
            Self::Number(number) if f64::from(*number as f32) == *number && number.fract() != 0.0 => {
                (*number as f32).fmt(f)
            }
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::Vector(vector) => write!(f, "{}, {}", vector.x, vector.y),
            Self::Color(color) => color.fmt(f),
            Self::List(items) => {
                f.write_str(&items.iter().map(Self::to_string).collect::<Vec<_>>().join(","))
            }
        }
    }
}

impl<T: crate::Field> From<T> for Value {
    fn from(field: T) -> Self {
        field.to_value()
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<()> for Value {
    fn from((): ()) -> Self {
        Self::Nil
    }
}

impl From<NodeId> for Value {
    fn from(node: NodeId) -> Self {
        Self::Node(node)
    }
}

impl FromIterator<Value> for Value {
    fn from_iter<I: IntoIterator<Item = Value>>(items: I) -> Self {
        Self::List(items.into_iter().collect())
    }
}
