//! Draws what is in sight of a level's tile layer.

use glam::{IVec2, Vec2};
use playfield_levels::{Area, TileId, TileLayer};
use playfield_render::{Filter, Quad, Texture};
use playfield_world::Canvas;

use super::draw::Stage;
use crate::tile_chunks::{CHUNK_SIDE, TileChunks, Tiling};

/// A chunk's animated tiles, each with the frame that it showed.
type Frames = Vec<(TileId, Option<TileId>)>;

/// What drawing a layer keeps from frame to frame.
#[derive(Default)]
pub(super) struct DrawnTiles {
    chunks: TileChunks<Frames>,
    /// The first and last cells that may have tiles.
    filled: std::cell::OnceCell<(IVec2, IVec2)>,
}

/// A layer at the moment that is being drawn.
struct Shown<'a> {
    stage: &'a Stage,
    layer: &'a TileLayer,
    now: u64,
}

impl DrawnTiles {
    pub fn draw(&self, stage: &Stage, layer: &TileLayer, seen: Area, canvas: &mut Canvas<'_>) {
        // Where several cells share a pixel, one of them is drawn for all.
        let cells_to_a_pixel = (canvas.pixels_per_unit() * layer.grid.cell.max_element()).recip();
        let stride = 1 << ((cells_to_a_pixel * 2.0) as u16).max(1).ilog2();
        let (home, now) = (layer.grid.cell_at((seen.min + seen.max) / 2.0), stage.milliseconds());
        let origin = layer.grid.foot(home);
        canvas.move_origin(origin);
        if stride == 1 && layer.tiles_fit_cells() {
            let ((first, last), filled) =
                (layer.block_in(seen, 1), self.filled.get_or_init(|| layer.filled()));
            let (block, foot) = ((first.max(filled.0), last.min(filled.1)), layer.grid.cell.with_x(0.0));
            if self.chunks.draw(&Shown { stage, layer, now }, block, (home, foot), canvas) {
                return;
            }
        }
        layer.visit(seen, stride, |placed| {
            let tile = stage.frame(placed.tile, now);
            let mut place = tile.placement(placed.foot - origin, placed.flip);
            place.matrix2 *= f32::from(stride);
            stage.draw_tile(tile, None, place, placed.alpha, canvas);
        });
    }
}

impl Shown<'_> {
    fn frame_of(&self, tile: TileId) -> Option<TileId> {
        self.stage.asset.file.tile(tile).frame_at(self.now)
    }
}

impl Tiling for Shown<'_> {
    type Stamp = Frames;

    fn cell_size(&self) -> Vec2 {
        self.layer.grid.cell
    }

    fn is_current(&self, _: IVec2, frames: &Frames) -> bool {
        frames.iter().all(|&(tile, frame)| self.frame_of(tile) == frame)
    }

    fn fill(&self, chunk: IVec2, frames: &mut Frames, add: &mut dyn FnMut(&Texture, Filter, Quad)) {
        let first = chunk * CHUNK_SIDE;
        let corner = first.as_vec2() * self.cell_size();
        frames.clear();
        self.layer.visit_block((first, first + CHUNK_SIDE - 1), 1, |placed| {
            let frame = self.frame_of(placed.tile);
            if frame.is_some() && !frames.contains(&(placed.tile, frame)) {
                frames.push((placed.tile, frame));
            }
            let tile = self.stage.asset.file.tile(frame.unwrap_or(placed.tile));
            let (texture, source, color) = self.stage.look_of(tile, placed.alpha);
            let transform = tile.placement(placed.foot - corner, placed.flip);
            add(texture, self.stage.filter, Quad { transform, source, color });
        });
    }
}
