//! Thick lines: those through given points, and those that moving things leave behind.

mod ink;
mod line;
mod pen;
mod stroke;
mod trail;

pub use line::Line2D;
pub use trail::{Trail2D, lay_trails};

use playfield_schema::{Choice, Color};
use playfield_world::Registry;

const GIZMO: Color = Color::hex(0x8ad0ff);

/// How a line turns a corner.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum LineJoint {
    /// To a point, which reaches no further than the line's width from the corner.
    #[default]
    Sharp,
    /// In an arc.
    Round,
}

/// How a texture lies along a line.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum LineTextureMode {
    /// Once, from end to end.
    #[default]
    Stretch,
    /// Once for each `lineWidth` of length.
    Tile,
}

pub(crate) fn register(registry: &mut Registry) {
    registry.kind::<Line2D>().kind::<Trail2D>();
}
