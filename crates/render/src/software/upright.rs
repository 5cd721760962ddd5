//! Fast paths for upright quads, whose texel columns are the same on every row.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, u32x8};

use super::band::{Band, ROWS, Wanted};
use super::lanes::{self, Brush, LANES, Pixels, Wide};
use super::out_of_line;
use super::sample::{Places, Sampler};
use crate::Filter;
use crate::list::{Primitive, TexelMap};

/// In a sprite no wider than this, looking for clear and opaque stretches costs more than it saves.
const NARROW: usize = 64;

/// Draws a primitive that covers all its bounds. Returns false if no fast path suits it.
#[inline(always)]
pub(super) fn draw<S: Simd>(
    band: &mut Band,
    brush: Brush<S>,
    texture: Option<Sampler>,
    filter: Filter,
    primitive: &Primitive,
) -> bool {
    let (rows, start) = band.locate(primitive.bounds);
    let width = primitive.bounds.size().x as usize;
    let Some(sampler) = texture else {
        for row in 0..rows.len() {
            band.fill(start + row * band.stride, width, brush);
        }
        return true;
    };
    let map = primitive.map;
    if map.across.y != 0.0 || map.down.x != 0.0 {
        return false;
    }

    let sprite = Sprite { sampler, map, rows, width, start };
    match (primitive.first_texel_if_one_to_one(filter), filter) {
        (Some(first), _) => {
            let first = (first.y as usize + sprite.rows.start) * sampler.width + first.x as usize;
            brush.specialize(
                #[inline(always)]
                |brush| sprite.blit(band, brush, first),
            );
        }
        (None, Filter::Pixel) => out_of_line(
            band,
            brush,
            #[inline(always)]
            |band, brush| sprite.stretch_nearest(band, brush),
        ),
        (None, Filter::Smooth) => out_of_line(
            band,
            brush,
            #[inline(always)]
            |band, brush| sprite.stretch_smooth(band, brush),
        ),
    }
    true
}

/// The part of an upright, textured quad that is in one band.
struct Sprite<'a> {
    sampler: Sampler<'a>,
    map: TexelMap,
    /// Counted from the top of the quad.
    rows: Range<usize>,
    width: usize,
    /// The place of its top-left pixel in the band.
    start: usize,
}

impl Sprite<'_> {
    /// Shows each texel as it is, from the one with the index `first`.
    #[inline(always)]
    fn blit<S: Simd>(&self, band: &mut Band, brush: Brush<S>, first: usize) {
        if self.width > NARROW {
            for row in 0..self.rows.len() {
                for column in (0..self.width).step_by(LANES) {
                    let source =
                        brush.tint(self.sampler.run(brush.simd, first + row * self.sampler.width + column));
                    if let Some(mode) = brush.mode_for(source) {
                        band.put(
                            self.start + row * band.stride + column,
                            self.wanted(brush, column),
                            mode,
                            source,
                        );
                    }
                }
            }
            return;
        }

        // Strips of two vectors halve the counting and checking.
        let mut column = 0;
        while column + LANES < self.width {
            let wanted = [Wanted::all(brush.simd), self.wanted(brush, column + LANES)];
            for row in 0..self.rows.len() {
                let texels = self.sampler.slot::<{ 2 * LANES }>(first + row * self.sampler.width + column);
                let pixels = band.slot::<{ 2 * LANES }>(self.start + row * band.stride + column);
                let (texels, pixels) = (texels.as_chunks().0, pixels.as_chunks_mut().0);
                for half in 0..2 {
                    let source = brush.tint(Pixels::load_array_ref(brush.simd, &texels[half]));
                    wanted[half].blend(brush.mode, source, &mut pixels[half]);
                }
            }
            column += 2 * LANES;
        }
        if column < self.width {
            let wanted = self.wanted(brush, column);
            for row in 0..self.rows.len() {
                let source =
                    brush.tint(self.sampler.run(brush.simd, first + row * self.sampler.width + column));
                band.put(self.start + row * band.stride + column, wanted, brush.mode, source);
            }
        }
    }

    /// Goes down strips one vector wide. A wide sprite reads each row of texels once, however often it repeats.
    #[inline(always)]
    fn stretch_nearest<S: Simd>(&self, band: &mut Band, brush: Brush<S>) {
        let mut texel_rows = [0; ROWS];
        for row in (0..self.rows.len()).step_by(LANES) {
            self.sampler.rows.nearest(self.v(brush.simd, row)).store_slice(&mut texel_rows[row..row + LANES]);
        }
        if self.width <= NARROW {
            for column in (0..self.width).step_by(LANES) {
                let strip = strip(self.sampler.columns.nearest(self.u(brush.simd, column)));
                let wanted = self.wanted(brush, column);
                for (row, &texel_row) in texel_rows[..self.rows.len()].iter().enumerate() {
                    let source = brush.tint(self.sampler.read(strip, self.row_start(texel_row)));
                    band.put(self.start + row * band.stride + column, wanted, brush.mode, source);
                }
            }
            return;
        }

        let mut repeats = [(0, 0); ROWS];
        let mut distinct = 0;
        for run in texel_rows[..self.rows.len()].chunk_by(|a, b| a == b) {
            repeats[distinct] = (run[0], run.len());
            distinct += 1;
        }

        for column in (0..self.width).step_by(LANES) {
            let strip = strip(self.sampler.columns.nearest(self.u(brush.simd, column)));
            let (mut at, wanted) = (self.start + column, self.wanted(brush, column));
            for &(texel_row, times) in &repeats[..distinct] {
                let source = brush.tint(self.sampler.read(strip, self.row_start(texel_row)));
                if let Some(mode) = brush.mode_for(source) {
                    for repeat in 0..times {
                        band.put(at + repeat * band.stride, wanted, mode, source);
                    }
                }
                at += times * band.stride;
            }
        }
    }

    /// Goes down strips one vector wide, keeping the two rows of texels that it is between.
    #[inline(always)]
    fn stretch_smooth<S: Simd>(&self, band: &mut Band, brush: Brush<S>) {
        let [mut above, mut below, mut weights] = [[0; ROWS]; 3];
        for row in (0..self.rows.len()).step_by(LANES) {
            let between = self.sampler.rows.between(self.v(brush.simd, row));
            between.before.store_slice(&mut above[row..row + LANES]);
            between.after.store_slice(&mut below[row..row + LANES]);
            between.weight.store_slice(&mut weights[row..row + LANES]);
        }

        for column in (0..self.width).step_by(LANES) {
            let between = self.sampler.columns.between(self.u(brush.simd, column));
            let (strip, across) = (strip(between.before), Wide::spread(between.weight));
            let wanted = self.wanted(brush, column);
            let mut top = (above[0], self.sampler.mix_with_next(strip, self.row_start(above[0]), across));
            let mut bottom = top;
            for row in 0..self.rows.len().min(ROWS) {
                let (above, below) = (above[row], below[row]);
                if bottom.0 == above {
                    top = bottom;
                } else if top.0 != above {
                    top = (above, self.sampler.mix_with_next(strip, self.row_start(above), across));
                }
                if bottom.0 != below {
                    bottom = (below, self.sampler.mix_with_next(strip, self.row_start(below), across));
                }
                let texels = top.1.toward(bottom.1, Wide::spread(u32x8::splat(brush.simd, weights[row])));
                band.put(
                    self.start + row * band.stride + column,
                    wanted,
                    brush.mode,
                    brush.tint_wide(texels),
                );
            }
        }
    }

    #[inline(always)]
    fn wanted<S: Simd>(&self, brush: Brush<S>, column: usize) -> Wanted<S> {
        Wanted::first(brush.simd, self.width - column)
    }

    #[inline(always)]
    fn row_start(&self, texel_row: u32) -> usize {
        texel_row as usize * self.sampler.width
    }

    /// Lanes past the sprite's edge repeat its last column, so that they do not spread the texels out.
    #[inline(always)]
    fn u<S: Simd>(&self, simd: S, column: usize) -> f32x8<S> {
        lanes::counting_from(simd, column).min((self.width - 1) as i32 as f32) * self.map.across.x
            + self.map.start.x
    }

    #[inline(always)]
    fn v<S: Simd>(&self, simd: S, row_in_band: usize) -> f32x8<S> {
        lanes::counting_from(simd, self.rows.start + row_in_band) * self.map.down.y + self.map.start.y
    }
}

/// The texel columns under eight pixels, which run one way or the other.
#[inline(always)]
fn strip<S: Simd>(columns: u32x8<S>) -> Places<S> {
    Places::from(columns[0].min(columns[LANES - 1]), columns)
}
