//! Eight colours, with channels from 0 to 1.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8, mask32x8};
use glam::Vec4;

use crate::software::lanes::Pixels;

/// Premultiplied, unless it came from [`Rgba::straight`].
#[derive(Clone, Copy)]
pub(super) struct Rgba<S: Simd> {
    pub r: f32x8<S>,
    pub g: f32x8<S>,
    pub b: f32x8<S>,
    pub a: f32x8<S>,
}

impl<S: Simd> Rgba<S> {
    #[inline(always)]
    pub fn splat(simd: S, color: Vec4) -> Self {
        let (r, g) = (f32x8::splat(simd, color.x), f32x8::splat(simd, color.y));
        Self { r, g, b: f32x8::splat(simd, color.z), a: f32x8::splat(simd, color.w) }
    }

    #[inline(always)]
    pub fn unpack(pixels: Pixels<S>) -> Self {
        Self {
            r: channel(pixels >> 16),
            g: channel(pixels >> 8),
            b: channel(pixels),
            a: channel(pixels >> 24),
        }
    }

    #[inline(always)]
    pub fn pack(self) -> Pixels<S> {
        let Self { r, g, b, a } = self.saturated();
        byte(a) << 24 | byte(r.min(a)) << 16 | byte(g.min(a)) << 8 | byte(b.min(a))
    }

    #[inline(always)]
    pub fn saturated(self) -> Self {
        Self { r: saturate(self.r), g: saturate(self.g), b: saturate(self.b), a: saturate(self.a) }
    }

    #[inline(always)]
    pub fn straight(self) -> Self {
        self.brightened(self.a.max(1e-6).recip())
    }

    #[inline(always)]
    pub fn premultiplied(self) -> Self {
        self.brightened(self.a)
    }

    /// Multiplies all but alpha.
    #[inline(always)]
    pub fn brightened(self, factor: f32x8<S>) -> Self {
        Self { r: self.r * factor, g: self.g * factor, b: self.b * factor, a: self.a }
    }

    #[inline(always)]
    pub fn faded(self, factor: f32x8<S>) -> Self {
        Self { a: self.a * factor, ..self.brightened(factor) }
    }

    #[inline(always)]
    pub fn times(self, other: Self) -> Self {
        Self { r: self.r * other.r, g: self.g * other.g, b: self.b * other.b, a: self.a * other.a }
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Self { r: self.r + other.r, g: self.g + other.g, b: self.b + other.b, a: self.a + other.a }
    }

    /// Goes part of the way to another colour, and keeps its own alpha.
    #[inline(always)]
    pub fn toward(self, other: Self, part: f32x8<S>) -> Self {
        let (r, g) = (mix(self.r, other.r, part), mix(self.g, other.g, part));
        Self { r, g, b: mix(self.b, other.b, part), a: self.a }
    }

    #[inline(always)]
    pub fn brightest(self) -> f32x8<S> {
        self.r.max(self.g).max(self.b)
    }
}

#[inline(always)]
pub(super) fn channel<S: Simd>(low_bytes: Pixels<S>) -> f32x8<S> {
    (low_bytes & 255).bitcast::<i32x8<S>>().to_float::<f32x8<S>>() * (1.0 / 255.0)
}

#[inline(always)]
fn byte<S: Simd>(channel: f32x8<S>) -> Pixels<S> {
    (channel * 255.0 + 0.5).to_int::<i32x8<S>>().bitcast()
}

/// Holds numbers between 0 and 1. The precise form gives zero for a NaN on every instruction set.
#[inline(always)]
pub(super) fn saturate<S: Simd>(numbers: f32x8<S>) -> f32x8<S> {
    numbers.max_precise(0.0).min(1.0)
}

/// 1 where a mask is set, and 0 elsewhere.
#[inline(always)]
pub(super) fn one_where<S: Simd>(simd: S, mask: mask32x8<S>) -> f32x8<S> {
    mask.select(f32x8::splat(simd, 1.0), f32x8::splat(simd, 0.0))
}

#[inline(always)]
pub(super) fn mix<S: Simd>(from: f32x8<S>, to: f32x8<S>, part: f32x8<S>) -> f32x8<S> {
    from + (to - from) * part
}

/// Goes from 0 to 1 as `part` does, slowly at each end.
#[inline(always)]
pub(super) fn ease<S: Simd>(part: f32x8<S>) -> f32x8<S> {
    let part = saturate(part);
    part * part * (part * -2.0 + 3.0)
}
