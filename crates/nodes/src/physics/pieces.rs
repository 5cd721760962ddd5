//! Shapes that are not nodes, for maps that have thousands.

use std::collections::BTreeMap;

use glam::Vec2;
use playfield_render::Rect;
use playfield_schema::NodeId;
use playfield_world::{Result, World};

use super::{Area, StaticBody};

/// One shape of a body, in the body's space.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    /// Its form.
    pub outline: Outline,
    /// Only its top stops what comes down on it.
    pub one_way: bool,
}

/// The form of a shape.
#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    /// An upright rectangle.
    Rect(Rect),
    /// Any polygon that does not cross itself.
    Polygon(Vec<Vec2>),
    /// A circle.
    Circle {
        /// Its middle.
        center: Vec2,
        /// Its radius.
        radius: f32,
    },
    /// An open line through these points, with no thickness.
    Path(Vec<Vec2>),
}

/// A body's [`Piece`]s.
#[derive(Default)]
pub struct Chunks(BTreeMap<u64, Vec<Piece>>);

/// Gives a [`StaticBody`] or an [`Area`] shapes that are not nodes, in place of those that it had
/// under the number `chunk`. The body need not have joined its scene.
pub fn set_pieces(world: &mut World, body: NodeId, chunk: u64, pieces: Vec<Piece>) -> Result<()> {
    let chunks = match world.node::<Area>(body) {
        Some(_) => world.node_mut::<Area>(body)?.state,
        None => world.node_mut::<StaticBody>(body)?.state,
    };
    chunks.0.insert(chunk, pieces);
    Ok(())
}
