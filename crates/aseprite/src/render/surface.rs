//! Carries out a plan.

use super::area::Area;
use super::blend::Paint;
use super::plan::{Source, Step};
use crate::model::{CLEAR, Rgba};
use crate::{TileGrid, Tileset};

/// Pixels that stand for an area of the canvas.
pub struct Surface<'a> {
    pub pixels: &'a mut [Rgba],
    /// How far apart its rows are, which on a sheet is more than its width.
    pub stride: usize,
    pub area: Area,
}

impl Surface<'_> {
    pub fn draw(&mut self, steps: &[Step]) {
        for step in steps {
            let Some(part) = step.shown.overlap(self.area) else { continue };
            match &step.source {
                Source::Pixels(pixels) => self.blend(pixels, step.area, part, step.paint),
                Source::Tiles(grid, tileset) => {
                    self.blend(&lay_tiles(grid, tileset, step.area, part), part, part, step.paint);
                }
                Source::Group(steps) => {
                    let mut pixels = vec![CLEAR; part.pixel_count()];
                    Surface { pixels: &mut pixels, stride: part.width(), area: part }.draw(steps);
                    self.blend(&pixels, part, part, step.paint);
                }
            }
        }
    }

    /// Blends `part` of a picture that covers `area`.
    fn blend(&mut self, picture: &[Rgba], area: Area, part: Area, paint: Paint) {
        for y in part.rows() {
            let beneath = &mut self.pixels[self.area.span(self.stride, part, y)];
            paint.blend_row(beneath, &picture[area.span(area.width(), part, y)]);
        }
    }
}

/// The pixels of `part` of a tilemap that covers `area`.
fn lay_tiles(grid: &TileGrid, tileset: &Tileset, area: Area, part: Area) -> Vec<Rgba> {
    let (tile_width, tile_height) = (i64::from(tileset.tile_width), i64::from(tileset.tile_height));
    let columns = (part.left - area.left) / tile_width..=(part.right - 1 - area.left) / tile_width;
    let rows = (part.top - area.top) / tile_height..=(part.bottom - 1 - area.top) / tile_height;

    let mut pixels = vec![CLEAR; part.pixel_count()];
    for (row, column) in rows.flat_map(|row| columns.clone().map(move |column| (row, column))) {
        let tile = grid.tiles[row as usize * grid.width as usize + column as usize];
        let cell =
            Area::new(area.left + column * tile_width, area.top + row * tile_height, tile_width, tile_height);
        let (Some(view), Some(shown)) = (tileset.view(tile), cell.overlap(part)) else { continue };
        for y in shown.rows() {
            for (pixel, x) in pixels[part.span(part.width(), shown, y)].iter_mut().zip(shown.left..) {
                *pixel = view.pixel((x - cell.left) as usize, (y - cell.top) as usize);
            }
        }
    }
    pixels
}
