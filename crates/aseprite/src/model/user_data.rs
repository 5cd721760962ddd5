use std::collections::BTreeMap;

/// The notes an artist can put on a sprite, layer, cel, tag, slice, tileset or tile.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct UserData {
    /// Empty when there is none.
    pub text: String,
    /// RGBA.
    pub color: Option<[u8; 4]>,
    /// The artist's own properties. Those of extensions are not kept.
    pub properties: BTreeMap<String, Property>,
}

impl UserData {
    /// Whether there is no text, colour or property.
    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && self.color.is_none() && self.properties.is_empty()
    }
}

/// The value of a property.
#[derive(Clone, Debug, PartialEq)]
pub enum Property {
    /// True or false.
    Bool(bool),
    /// An integer of any stored width.
    Int(i64),
    /// A fixed-point or floating-point number, or an integer too large for [`Int`](Self::Int).
    Float(f64),
    /// Text.
    String(String),
    /// X and y.
    Point([i32; 2]),
    /// Width and height.
    Size([i32; 2]),
    /// X, y, width and height.
    Rect([i32; 4]),
    /// A universally unique id.
    Uuid([u8; 16]),
    /// Values in order, not necessarily of one type.
    List(Vec<Property>),
    /// Values by name.
    Map(BTreeMap<String, Property>),
}

impl Property {
    /// Its text, if it is a string.
    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::String(text) => Some(text),
            _ => None,
        }
    }
}
