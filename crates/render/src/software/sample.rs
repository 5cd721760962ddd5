//! From points of a texture to its texels. `gpu/shader.wgsl` does the same.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8, u32x8, u64x4};

use glam::{UVec2, Vec2};

use super::instructions::pick;
use super::lanes::{self, LANES, Pixels, Wide};
use crate::Filter;
use crate::rect::PixelRect;
use crate::texture::PADDING;

/// The columns or the rows that may be sampled.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    first: i32,
    last: i32,
}

/// The two columns or rows that a smooth sample lies between.
#[derive(Clone, Copy)]
pub(super) struct Between<S: Simd> {
    pub before: u32x8<S>,
    pub after: u32x8<S>,
    /// The share of `after`, in 256ths.
    pub weight: u32x8<S>,
}

impl Axis {
    #[inline(always)]
    pub fn nearest<S: Simd>(self, points: f32x8<S>) -> u32x8<S> {
        self.clamp(points).to_int::<i32x8<S>>().bitcast()
    }

    #[inline(always)]
    pub fn between<S: Simd>(self, points: f32x8<S>) -> Between<S> {
        let fixed: u32x8<S> = (self.clamp(points - 0.5) * 256.0 + 0.5).to_int::<i32x8<S>>().bitcast();
        let before = fixed >> 8;
        Between { before, after: (before + 1).min(self.last as u32), weight: fixed & 255 }
    }

    /// Whether the eight from `start` may all be sampled.
    #[inline(always)]
    pub fn holds_run(self, start: i32) -> bool {
        start >= self.first && start + (LANES as i32 - 1) <= self.last
    }

    #[inline(always)]
    fn clamp<S: Simd>(self, points: f32x8<S>) -> f32x8<S> {
        points.max(self.first as f32).min(self.last as f32)
    }
}

/// Where the texels for eight pixels are.
#[derive(Clone, Copy)]
pub(super) enum Places<S: Simd> {
    /// Within one vector, as whenever an upright texture is not shrunk: one load and a shuffle.
    Close {
        first: usize,
        order: u32x8<S>,
    },
    Spread(u32x8<S>),
}

impl<S: Simd> Places<S> {
    /// They are close if all are in the vector that starts at `first`.
    #[inline(always)]
    pub fn from(first: u32, indices: u32x8<S>) -> Self {
        let order = indices - first;
        if (order & !(LANES as u32 - 1)).simd_eq(0).all_true() {
            Self::Close { first: first as usize, order }
        } else {
            Self::Spread(indices)
        }
    }
}

/// The part of a texture that a primitive shows.
#[derive(Clone, Copy)]
pub(super) struct Sampler<'a> {
    texels: &'a [u32],
    pub width: usize,
    height: u32,
    pub columns: Axis,
    pub rows: Axis,
    /// Whether neighbouring pixels show neighbouring texels often enough that it pays to look.
    pub expects_runs: bool,
}

impl<'a> Sampler<'a> {
    /// `texels` has room for a whole vector after the last.
    #[inline(always)]
    pub fn new(texels: &'a [u32], size: UVec2, source: PixelRect) -> Self {
        Self {
            texels,
            width: size.x as usize,
            height: size.y,
            columns: Axis { first: source.min.x, last: source.max.x - 1 },
            rows: Axis { first: source.min.y, last: source.max.y - 1 },
            expects_runs: false,
        }
    }

    #[inline(always)]
    pub fn sample<S: Simd>(self, filter: Filter, u: f32x8<S>, v: f32x8<S>) -> Pixels<S> {
        match filter {
            Filter::Pixel => self.read(self.nearest(u, v), 0),
            Filter::Smooth => self.smooth(u, v).pixels(),
        }
    }

    #[inline(always)]
    pub fn smooth<S: Simd>(self, u: f32x8<S>, v: f32x8<S>) -> Wide<S> {
        let (x, y, width) = (self.columns.between(u), self.rows.between(v), self.width as u32);
        let across = Wide::spread(x.weight);
        let top = self.mix_with_next(self.places(y.before * width + x.before), 0, across);
        let bottom = self.mix_with_next(self.places(y.after * width + x.before), 0, across);
        top.toward(bottom, Wide::spread(y.weight))
    }

    #[inline(always)]
    fn nearest<S: Simd>(self, u: f32x8<S>, v: f32x8<S>) -> Places<S> {
        self.places(self.rows.nearest(v) * self.width as u32 + self.columns.nearest(u))
    }

    #[inline(always)]
    fn places<S: Simd>(self, indices: u32x8<S>) -> Places<S> {
        // A shader may ask for a NaN, which can come to any index.
        let indices = indices.min((self.texels.len() - PADDING - 1) as u32);
        if self.expects_runs { Places::from(indices[0], indices) } else { Places::Spread(indices) }
    }

    /// That of the whole texture.
    #[inline(always)]
    pub fn size(self) -> Vec2 {
        Vec2::new(self.width as u32 as f32, self.height as f32)
    }

    /// Eight texels in a row, each the nearest that may be sampled.
    #[inline(always)]
    pub fn clamped_run<S: Simd>(self, simd: S, column: i32, row: i32) -> Pixels<S> {
        let Axis { first, last } = self.columns;
        let row_start = row.max(self.rows.first).min(self.rows.last) as usize * self.width;
        if self.columns.holds_run(column) {
            return self.run(simd, row_start + column as usize);
        }
        let columns = (lanes::counting(simd).cast_signed() + column).max(first).min(last).cast_unsigned();
        self.read(Places::Close { first: columns[0] as usize, order: columns - columns[0] }, row_start)
    }

    /// The `N` texels from `first`.
    #[inline(always)]
    pub fn slot<const N: usize>(self, first: usize) -> &'a [u32; N] {
        // Indices are 32 bits wide in vectors too, and the sum then needs no check.
        let first = first as u32 as usize;
        self.texels[first..first + N].as_array().expect("it is that long")
    }

    /// Eight texels in a row.
    #[inline(always)]
    pub fn run<S: Simd>(self, simd: S, first: usize) -> Pixels<S> {
        Pixels::load_array_ref(simd, self.slot(first))
    }

    /// The texels that are `offset` on from some places.
    #[inline(always)]
    pub fn read<S: Simd>(self, places: Places<S>, offset: usize) -> Pixels<S> {
        match places {
            Places::Close { first, order } => pick(self.run(order.simd, offset + first), order),
            Places::Spread(indices) => {
                let (texels, indices, simd) = (&self.texels[offset..], indices.to_array(), indices.simd);
                Pixels::from_fn(
                    simd,
                    #[inline(always)]
                    |lane| texels[indices[lane] as usize],
                )
            }
        }
    }

    /// Mixes those texels with their right-hand neighbours. Past the last column that may be sampled,
    /// the neighbour's weight is zero.
    #[inline(always)]
    pub fn mix_with_next<S: Simd>(self, places: Places<S>, offset: usize, weight: Wide<S>) -> Wide<S> {
        let (left, right) = match places {
            Places::Close { .. } => (self.read(places, offset), self.read(places, offset + 1)),
            Places::Spread(indices) => {
                let (simd, [a, b, c, d, e, f, g, h]) = (indices.simd, (indices + offset as u32).to_array());
                self.pairs(simd, [a, b, c, d]).deinterleave(self.pairs(simd, [e, f, g, h]))
            }
        };
        Wide::of(left).toward(Wide::of(right), weight)
    }

    /// Four texels, each read in one load with the next.
    #[inline(always)]
    fn pairs<S: Simd>(self, simd: S, indices: [u32; 4]) -> Pixels<S> {
        let pairs = u64x4::from_fn(
            simd,
            #[inline(always)]
            |lane| bytemuck::cast(*self.slot::<2>(indices[lane] as usize)),
        );
        pairs.bitcast()
    }
}
