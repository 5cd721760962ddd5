//! From points of a texture to its texels. `gpu/shader.wgsl` does the same.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8, u32x8};

use glam::{UVec2, Vec2};

use super::lanes::{self, LANES, Pixels};
use crate::Filter;
use crate::rect::PixelRect;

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

    #[inline(always)]
    fn clamp<S: Simd>(self, points: f32x8<S>) -> f32x8<S> {
        points.max(self.first as f32).min(self.last as f32)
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
        }
    }

    #[inline(always)]
    pub fn sample<S: Simd>(self, filter: Filter, u: f32x8<S>, v: f32x8<S>) -> Pixels<S> {
        let width = self.width as u32;
        match filter {
            Filter::Pixel => self.gather(self.rows.nearest(v) * width + self.columns.nearest(u)),
            Filter::Smooth => {
                let (x, y) = (self.columns.between(u), self.rows.between(v));
                let top = self.mix_with_next(y.before * width + x.before, x.weight);
                let bottom = self.mix_with_next(y.after * width + x.before, x.weight);
                lanes::mix(top, bottom, y.weight)
            }
        }
    }

    /// That of the whole texture.
    #[inline(always)]
    pub fn size(self) -> Vec2 {
        Vec2::new(self.width as u32 as f32, self.height as f32)
    }

    /// Eight texels of the nearest row that may be sampled, if all their columns may be.
    #[inline(always)]
    pub fn run_at<S: Simd>(self, simd: S, column: i32, row: i32) -> Option<Pixels<S>> {
        if column < self.columns.first || column + (LANES as i32 - 1) > self.columns.last {
            return None;
        }
        Some(
            self.run(
                simd,
                row.max(self.rows.first).min(self.rows.last) as usize * self.width + column as usize,
            ),
        )
    }

    /// Eight texels in a row.
    #[inline(always)]
    pub fn run<S: Simd>(self, simd: S, first: usize) -> Pixels<S> {
        Pixels::from_slice(simd, &self.texels[first..first + LANES])
    }

    #[inline(always)]
    pub fn gather<S: Simd>(self, indices: u32x8<S>) -> Pixels<S> {
        let last = self.texels.len() - 1;
        let texels = &self.texels[..=last];
        Pixels::from_fn(
            indices.simd,
            #[inline(always)]
            |lane| texels[last.min(indices[lane] as usize)],
        )
    }

    /// Reads each texel and its right-hand neighbour in one load. Past the last column that may be
    /// sampled, the neighbour's weight is zero.
    #[inline(always)]
    fn mix_with_next<S: Simd>(self, indices: u32x8<S>, weight: u32x8<S>) -> Pixels<S> {
        let last = self.texels.len().saturating_sub(2);
        let mut pairs = [[0; 2]; LANES];
        for (pair, index) in pairs.iter_mut().zip(indices.to_array()) {
            let index = last.min(index as usize);
            pair.copy_from_slice(&self.texels[index..index + 2]);
        }
        let (low, high) = pairs.as_flattened().split_at(LANES);
        let (left, right) =
            Pixels::from_slice(weight.simd, low).deinterleave(Pixels::from_slice(weight.simd, high));
        lanes::mix(left, right, weight)
    }
}
