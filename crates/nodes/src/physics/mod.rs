//! Bodies, their shapes, rays and joints.

mod bodies;
mod pieces;

use playfield_world::Registry;

pub use bodies::{Area, StaticBody};
pub use pieces::{Outline, Piece, set_pieces};
pub use playfield_schema::Layers;

pub(crate) fn register(registry: &mut Registry) {
    registry.kind::<StaticBody>().kind::<Area>();
}
