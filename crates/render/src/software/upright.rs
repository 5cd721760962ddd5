//! Fast paths for upright quads, whose texel columns are the same on every row.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, u8x32, u32x8};

use super::band::{Band, ROWS};
use super::lanes::{self, Brush, LANES, Pixels};
use super::sample::Sampler;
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
    match (sprite.first_texel_if_one_to_one(primitive, filter), filter) {
        (Some(first), _) => sprite.blit(band, brush, first),
        (None, Filter::Pixel) => sprite.stretch_nearest(band, brush),
        (None, Filter::Smooth) => sprite.stretch_smooth(band, brush),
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
    /// The index of the texel at the quad's top-left, if every pixel shows just the next texel along.
    #[inline(always)]
    fn first_texel_if_one_to_one(&self, primitive: &Primitive, filter: Filter) -> Option<usize> {
        let TexelMap { start, across, down } = self.map;
        let (first, steps) = (start.as_ivec2(), primitive.bounds.size() - 1);
        let last = (start + steps.as_vec2()).as_ivec2();
        let one_to_one = (across.x, down.y) == (1.0, 1.0)
            && start.cmpge(primitive.source.min.as_vec2()).all()
            && last.cmplt(primitive.source.max).all()
            && last - first == steps
            && (filter == Filter::Pixel || start == first.as_vec2() + 0.5);
        one_to_one.then(|| first.y as usize * self.sampler.width + first.x as usize)
    }

    #[inline(always)]
    fn blit<S: Simd>(&self, band: &mut Band, brush: Brush<S>, first_texel: usize) {
        let from = first_texel + self.rows.start * self.sampler.width;
        if self.width <= NARROW {
            for column in (0..self.width).step_by(LANES) {
                for row in 0..self.rows.len() {
                    let source =
                        brush.tint(self.sampler.run(brush.simd, from + row * self.sampler.width + column));
                    band.put(
                        self.start + row * band.stride + column,
                        self.width - column,
                        brush.mode,
                        source,
                    );
                }
            }
            return;
        }
        for row in 0..self.rows.len() {
            for column in (0..self.width).step_by(LANES) {
                let source =
                    brush.tint(self.sampler.run(brush.simd, from + row * self.sampler.width + column));
                if let Some(mode) = brush.mode_for(source) {
                    band.put(self.start + row * band.stride + column, self.width - column, mode, source);
                }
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
                let strip = Strip::new(self.sampler.columns.nearest(self.u(brush.simd, column)));
                for (row, &texel_row) in texel_rows[..self.rows.len()].iter().enumerate() {
                    let source = brush.tint(strip.read(self.sampler, texel_row));
                    band.put(
                        self.start + row * band.stride + column,
                        self.width - column,
                        brush.mode,
                        source,
                    );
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
            let strip = Strip::new(self.sampler.columns.nearest(self.u(brush.simd, column)));
            let mut at = self.start + column;
            for &(texel_row, times) in &repeats[..distinct] {
                let source = brush.tint(strip.read(self.sampler, texel_row));
                if let Some(mode) = brush.mode_for(source) {
                    for repeat in 0..times {
                        band.put(at + repeat * band.stride, self.width - column, mode, source);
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
            let strip = SmoothStrip {
                left: Strip::new(between.before),
                right: Strip::new(between.after),
                weight: between.weight,
            };
            let mut top = (above[0], strip.read(self.sampler, above[0]));
            let mut bottom = top;
            for row in 0..self.rows.len() {
                if top.0 != above[row] {
                    top = if bottom.0 == above[row] {
                        bottom
                    } else {
                        (above[row], strip.read(self.sampler, above[row]))
                    };
                }
                if bottom.0 != below[row] {
                    bottom = (below[row], strip.read(self.sampler, below[row]));
                }
                let texels = lanes::mix(top.1, bottom.1, u32x8::splat(brush.simd, weights[row]));
                band.put(
                    self.start + row * band.stride + column,
                    self.width - column,
                    brush.mode,
                    brush.tint(texels),
                );
            }
        }
    }

    #[inline(always)]
    fn u<S: Simd>(&self, simd: S, column: usize) -> f32x8<S> {
        lanes::counting_from(simd, column) * self.map.across.x + self.map.start.x
    }

    #[inline(always)]
    fn v<S: Simd>(&self, simd: S, row_in_band: usize) -> f32x8<S> {
        lanes::counting_from(simd, self.rows.start + row_in_band) * self.map.down.y + self.map.start.y
    }
}

/// The texel columns under eight pixels.
#[derive(Clone, Copy)]
enum Strip<S: Simd> {
    /// They fit in one vector, as whenever the texture is not shrunk: one load and a shuffle.
    Close {
        leftmost: usize,
        shuffle: u8x32<S>,
    },
    Spread(u32x8<S>),
}

impl<S: Simd> Strip<S> {
    #[inline(always)]
    fn new(columns: u32x8<S>) -> Self {
        let (first, last) = (columns[0], columns[LANES - 1]);
        if first.abs_diff(last) as usize >= LANES {
            return Self::Spread(columns);
        }
        let leftmost = first.min(last);
        let byte_indices = (columns - leftmost) * 0x0404_0404 + u32::from_ne_bytes([0, 1, 2, 3]);
        Self::Close { leftmost: leftmost as usize, shuffle: byte_indices.bitcast() }
    }

    #[inline(always)]
    fn read(self, sampler: Sampler, row: u32) -> Pixels<S> {
        let row_start = row as usize * sampler.width;
        match self {
            Self::Close { leftmost, shuffle } => {
                sampler.run(shuffle.simd, row_start + leftmost).swizzle_dyn(shuffle)
            }
            Self::Spread(columns) => sampler.gather(columns + row_start as u32),
        }
    }
}

/// The pairs of texel columns that eight pixels lie between.
struct SmoothStrip<S: Simd> {
    left: Strip<S>,
    right: Strip<S>,
    weight: u32x8<S>,
}

impl<S: Simd> SmoothStrip<S> {
    #[inline(always)]
    fn read(&self, sampler: Sampler, row: u32) -> Pixels<S> {
        lanes::mix(self.left.read(sampler, row), self.right.read(sampler, row), self.weight)
    }
}
