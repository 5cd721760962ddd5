//! Tile maps in an editor, which builds its world again after every change and never runs it.

use std::rc::Rc;

use glam::{IVec2, Vec2};
use playfield_aseprite::Tile;
use playfield_world::{Systems, World};

use super::file::LayerArt;
use super::{Block, PaintedTiles, TileLayer};

/// How many decoded layers a file keeps.
const MAX_KEPT: usize = 16;
/// A layer with less data than this is quick to decode.
const MIN_KEPT_BYTES: usize = 1 << 16;

struct ForEditing;

/// From now on a world's tile maps make no bodies, and a painted layer that its assets have seen before
/// is neither decoded nor checked again.
pub fn build_tile_maps_for_editing(world: &mut World) {
    world.systems.get_or_insert_with(|| ForEditing);
}

pub(super) fn is_for_editing(systems: &Systems) -> bool {
    systems.get::<ForEditing>().is_some()
}

/// The large painted layers that were last built on one file, the latest first.
#[derive(Default)]
pub(super) struct Decoded(Vec<(PaintedTiles, Rc<LayerArt>)>);

impl Decoded {
    pub fn get_or(
        &mut self,
        painted: &PaintedTiles,
        decode: impl FnOnce() -> Option<Rc<LayerArt>>,
    ) -> Option<Rc<LayerArt>> {
        let known = self.0.iter().position(|(known, _)| known == painted);
        let art = known.map(|at| self.0.remove(at).1).or_else(decode)?;
        if painted.data.len() >= MIN_KEPT_BYTES {
            self.0.insert(0, (painted.clone(), art.clone()));
            self.0.truncate(MAX_KEPT);
        }
        Some(art)
    }
}

#[doc(hidden)]
impl TileLayer {
    /// The cells of its grid.
    pub fn bounds(&self) -> Block {
        self.art.bounds
    }

    /// The top left of cell (0, 0).
    pub fn origin(&self) -> Vec2 {
        self.corner_of(IVec2::ZERO)
    }

    /// What its file has in a cell, whatever has been set since.
    pub fn written_tile(&self, cell: IVec2) -> Tile {
        self.fixed().tile(cell)
    }

    /// Draws a tile in a cell, off the grid too. Collision does not follow.
    pub fn sketch(&self, cell: IVec2, tile: Tile) {
        self.changes.borrow_mut().set(cell, tile);
        self.drawn.set(self.drawn.get().union(Block::between(cell, cell)));
    }
}
