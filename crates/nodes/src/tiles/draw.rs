//! Draws what is in sight of a tile map's layer.

use std::sync::Arc;

use glam::{IVec2, Vec2};
use playfield_render::{Filter, Quad, Texture};
use playfield_schema::Color;
use playfield_world::Canvas;

use super::TileLayer;
use super::cells::{Block, Patch};
use super::file::both_opacities;
use crate::tile_chunks::Tiling;

/// With more cells than this in sight, each is about a pixel or less, and one is drawn for several.
const MAX_DRAWN_CELLS: u64 = 1 << 22;

/// What a chunk's tiles depend on. Frames that are linked come to the same.
#[derive(Default, PartialEq)]
pub(crate) struct Stamp {
    grid: usize,
    first: IVec2,
    opacity: u8,
    changes: u64,
}

impl TileLayer {
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>) {
        let Some(visible) = canvas.visible_area() else { return };
        let (origin, size) = (self.shown().origin.as_vec2() - self.corner(), self.tile_size());
        let bounds = self.drawn.get();
        let cell_of =
            |point: Vec2| ((point - origin) / size).clamp(bounds.min.as_vec2(), bounds.max.as_vec2());
        let seen = Block {
            min: cell_of(visible.min).floor().as_ivec2(),
            max: cell_of(visible.max).ceil().as_ivec2(),
        };

        // Far from the map's corner, places are too coarse for tiles to meet. Near the view they are not.
        canvas.move_origin(origin + seen.min.as_vec2() * size);
        if self.chunks.draw(self, (seen.min, seen.max - 1), (seen.min, Vec2::ZERO), canvas) {
            return;
        }
        let count = seen.size().x as u64 * seen.size().y as u64;
        let stride = ((count / MAX_DRAWN_CELLS).isqrt() as usize + 1).next_power_of_two();
        for chunk in seen.chunks() {
            self.visit(chunk, seen, seen.min, stride, |texture, filter, quad| {
                canvas.placed_image(texture, filter, quad.source, quad.transform, quad.color);
            });
        }
    }

    /// Gives the quads of a chunk's cells that are in a block, measured from the cell `home`.
    #[inline]
    fn visit(
        &self,
        chunk: IVec2,
        block: Block,
        home: IVec2,
        stride: usize,
        mut add: impl FnMut(&Texture, Filter, Quad),
    ) {
        let (cel, changes) = (self.shown(), self.changes.borrow());
        let patch = changes.patch(chunk);
        let tint = Color { a: both_opacities(self.art.opacity, cel.opacity), ..Color::WHITE };
        let part = Block::of_chunk(chunk).intersect(if patch.is_some() {
            block
        } else {
            block.intersect(cel.filled())
        });
        part.cells(stride).for_each(|cell| {
            let tile = patch.and_then(|patch| patch.tile(cell)).unwrap_or_else(|| cel.tile(cell));
            self.tileset().draw(tile, cell - home, stride as f32, tint, &mut add);
        });
    }

    fn stamp(&self, chunk: IVec2) -> Stamp {
        let (cel, changes) = (self.shown(), self.changes.borrow().patch(chunk).map_or(0, Patch::changes));
        Stamp { grid: Arc::as_ptr(&cel.grid).addr(), first: cel.first, opacity: cel.opacity, changes }
    }
}

impl Tiling for TileLayer {
    type Stamp = Stamp;

    fn cell_size(&self) -> Vec2 {
        self.tile_size()
    }

    fn is_current(&self, chunk: IVec2, stamp: &Stamp) -> bool {
        *stamp == self.stamp(chunk)
    }

    fn fill(&self, chunk: IVec2, stamp: &mut Stamp, add: &mut dyn FnMut(&Texture, Filter, Quad)) {
        *stamp = self.stamp(chunk);
        self.visit(chunk, self.drawn.get(), Block::of_chunk(chunk).min, 1, add);
    }
}
