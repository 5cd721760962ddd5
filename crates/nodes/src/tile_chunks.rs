//! The quads of the tiles in sight, kept in square chunks so that they are neither worked out nor sent
//! to a GPU again while they stay the same.

use std::cell::RefCell;

use glam::{IVec2, Vec2, ivec2};
use playfield_render::{Filter, Quad, QuadSet, Rect, Texture};
use playfield_world::Canvas;

/// The cells along a chunk's side.
pub(crate) const CHUNK_SIDE: i32 = 32;
/// With more chunks than this in sight, keeping them would take too much memory.
const MAX_IN_SIGHT: u64 = 256;
/// A chunk that a layer has been drawn without this often makes way for another. Each view draws it once.
const REUSED_AFTER: u64 = 40;
const DROPPED_AFTER: u64 = 600;

/// A layer whose tiles each lie within their own cell.
pub(crate) trait Tiling {
    /// What a chunk's quads were made from.
    type Stamp: Default;

    fn cell_size(&self) -> Vec2;

    fn is_current(&self, chunk: IVec2, stamp: &Self::Stamp) -> bool;

    /// Adds a chunk's tiles, measured from its top left, and stamps it.
    fn fill(&self, chunk: IVec2, stamp: &mut Self::Stamp, add: &mut dyn FnMut(&Texture, Filter, Quad));
}

#[derive(Default)]
pub(crate) struct TileChunks<Stamp>(RefCell<Kept<Stamp>>);

#[derive(Default)]
struct Kept<Stamp> {
    chunks: Vec<Chunk<Stamp>>,
    /// How often the layer has been drawn.
    turn: u64,
}

#[derive(Default)]
struct Chunk<Stamp> {
    place: Option<IVec2>,
    quads: QuadSet,
    stamp: Stamp,
    last_turn: u64,
}

pub(crate) fn chunk_of(cell: IVec2) -> IVec2 {
    cell.div_euclid(IVec2::splat(CHUNK_SIDE))
}

impl<Stamp: Default> TileChunks<Stamp> {
    /// Draws the cells from `first` to `last`, on a canvas whose origin is `origin` from the corner of
    /// the cell `home`. False if they are too many, and the caller must draw them.
    pub fn draw(
        &self,
        layer: &impl Tiling<Stamp = Stamp>,
        (first, last): (IVec2, IVec2),
        (home, origin): (IVec2, Vec2),
        canvas: &mut Canvas<'_>,
    ) -> bool {
        let kept = &mut *self.0.borrow_mut();
        kept.turn += 1;
        kept.chunks.retain(|chunk| kept.turn - chunk.last_turn < DROPPED_AFTER);
        let Some(seen) = first.cmple(last).all().then(|| canvas.visible_area()).flatten() else {
            return true;
        };
        let (first, last, cell) = (chunk_of(first), chunk_of(last), layer.cell_size());
        let count = (last - first + 1).as_uvec2();
        if u64::from(count.x) * u64::from(count.y) > MAX_IN_SIGHT {
            return false;
        }
        for place in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| ivec2(x, y))) {
            let Chunk { place: filled, quads, stamp, .. } = kept.chunk_for(place);
            if filled.replace(place) != Some(place) || !layer.is_current(place, stamp) {
                quads.refill(|add| layer.fill(place, stamp, add));
            }
            let shift = (place * CHUNK_SIDE - home).as_vec2() * cell - origin;
            canvas.quad_set(
                quads,
                shift,
                Rect { min: seen.min - shift - cell, max: seen.max - shift + cell },
            );
        }
        true
    }
}

impl<Stamp: Default> Kept<Stamp> {
    /// The chunk that holds a place, or else one that may be filled with it.
    fn chunk_for(&mut self, place: IVec2) -> &mut Chunk<Stamp> {
        let found = self.chunks.iter().position(|chunk| chunk.place == Some(place)).or_else(|| {
            let (index, oldest) = self.chunks.iter().enumerate().min_by_key(|(_, chunk)| chunk.last_turn)?;
            let is_full = self.chunks.len() as u64 >= 2 * MAX_IN_SIGHT;
            (is_full || self.turn - oldest.last_turn >= REUSED_AFTER).then_some(index)
        });
        let chunk = match found {
            Some(index) => &mut self.chunks[index],
            None => self.chunks.push_mut(Chunk::default()),
        };
        chunk.last_turn = self.turn;
        chunk
    }
}
