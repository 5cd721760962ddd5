//! A clip as files describe it.

use playfield_schema::{Props, Text};

use crate::Ease;

/// A named animation of an [`Animator`](crate::Animator).
#[derive(Props, Clone, Debug, PartialEq)]
pub struct Clip {
    /// What it is played by.
    pub name: Text,
    /// Its length in seconds.
    #[prop(default = 1.0, min = 0.0)]
    pub length: f64,
    /// It starts again when it ends.
    #[prop(name = "loop")]
    pub looping: bool,
    /// Each changes one property of one node. Later tracks are applied over earlier ones.
    #[prop(element = "track")]
    pub tracks: Vec<Track>,
}

/// The values of one property through a [`Clip`].
#[derive(Props, Clone, Debug, PartialEq)]
pub struct Track {
    /// The path to its node from the Animator's parent; empty for the parent.
    pub node: Text,
    /// Any property of the node, `script.FIELD` or `shader.NAME`, with `.x` or `.y` for half of a
    /// vector; or `event`.
    pub property: Text,
    /// Each key's value holds until the next key.
    pub step: bool,
    /// Each is the property's value at one time. They may be in any order.
    #[prop(element = "key")]
    pub keys: Vec<Keyframe>,
}

/// A value at a moment of a [`Track`].
#[derive(Props, Clone, Debug, PartialEq)]
pub struct Keyframe {
    /// Seconds from the clip's start.
    #[prop(min = 0.0)]
    pub time: f64,
    /// The value, as the property's attribute would give it.
    #[prop(refers = ValueOf("property"))]
    pub value: Text,
    /// The curve from here to the next key.
    pub ease: Ease,
}
