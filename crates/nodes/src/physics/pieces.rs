//! Shapes that are not nodes, for maps that have thousands.

use std::collections::BTreeMap;
use std::rc::Rc;

use playfield_document::Code;
use playfield_render::Rect;
use playfield_schema::NodeId;
use playfield_world::{Gizmos, Result, World};

use super::geometry::bounds_of;
use super::simulation::{Simulation, Solid};
use super::{Area, Outline, StaticBody, complain};

/// One shape of a body, in the body's space.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    /// Its form.
    pub outline: Outline,
    /// Only its top stops what comes down on it.
    pub one_way: bool,
}

/// A body's [`Piece`]s: the convex shapes of each chunk, and the box round them.
#[derive(Default)]
pub struct Chunks(BTreeMap<u64, (Rc<[Solid]>, Rect)>);

impl Chunks {
    pub(super) fn of(world: &World, body: NodeId) -> Option<&Self> {
        let of_area = || world.node::<Area>(body).map(|(_, chunks)| chunks);
        world.node::<StaticBody>(body).map(|(_, chunks)| chunks).or_else(of_area)
    }

    pub(super) fn numbers(&self) -> impl Iterator<Item = u64> {
        self.0.keys().copied()
    }

    pub(super) fn solids(&self, chunk: u64) -> Option<Rc<[Solid]>> {
        self.0.get(&chunk).map(|(solids, _)| solids.clone())
    }

    /// The chunks that may be in view.
    pub(super) fn near(&self, gizmos: &Gizmos<'_>) -> Vec<&[Solid]> {
        self.0.values().filter(|(_, bounds)| gizmos.shows(*bounds)).map(|(solids, _)| &**solids).collect()
    }
}

/// Gives a [`StaticBody`] or an [`Area`] shapes that are not nodes, in place of those that it had
/// under the number `chunk`. The body need not have joined its scene. A piece with no area is
/// reported and left out.
pub fn set_pieces(world: &mut World, body: NodeId, chunk: u64, pieces: Vec<Piece>) -> Result<()> {
    world.expect_alive(body)?;
    let mut solids = Vec::with_capacity(pieces.len());
    for Piece { outline, one_way } in pieces {
        match outline.split() {
            Ok(parts) => solids.extend(parts.into_iter().map(|convex| Solid { convex, one_way })),
            Err(why) => complain(world, body, "", Code::BadValue, &format!("leaves out a shape: {why}")),
        }
    }
    let bounds =
        bounds_of(solids.iter().map(|solid| solid.convex.bounds()).flat_map(|rect| [rect.min, rect.max]));
    let Chunks(chunks) = match world.node::<Area>(body) {
        Some(_) => world.node_mut::<Area>(body)?.state,
        None => world.node_mut::<StaticBody>(body)?.state,
    };
    if solids.is_empty() {
        chunks.remove(&chunk);
    } else {
        chunks.insert(chunk, (solids.into(), bounds));
    }
    if let Some(simulation) = Simulation::of(world, body) {
        simulation.borrow_mut().note_chunk(body, chunk);
    }
    Ok(())
}
