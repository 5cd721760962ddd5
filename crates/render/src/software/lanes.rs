//! Arithmetic on eight premultiplied pixels at a time. It is all in integers, so it is exact.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, u8x32, u16x16, u32x8};

use crate::{BlendMode, pixel};

pub(super) const LANES: usize = 8;

pub(super) type Pixels<S> = u32x8<S>;

/// `first`, and the seven whole numbers after it.
#[inline(always)]
pub(super) fn counting_from<S: Simd>(simd: S, first: usize) -> f32x8<S> {
    f32x8::load_array(simd, [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]) + first as i32 as f32
}

/// Pixels with room to multiply: each channel has sixteen bits.
#[derive(Clone, Copy)]
struct Wide<S: Simd> {
    blue_red: u16x16<S>,
    green_alpha: u16x16<S>,
}

impl<S: Simd> Wide<S> {
    #[inline(always)]
    fn of(pixels: Pixels<S>) -> Self {
        let pairs: u16x16<S> = pixels.bitcast();
        Self { blue_red: pairs & 0xff, green_alpha: pairs >> 8 }
    }

    /// Each pixel's number in all four of its channels.
    #[inline(always)]
    fn spread(numbers: u32x8<S>) -> Self {
        let pairs = (numbers | numbers << 16).bitcast();
        Self { blue_red: pairs, green_alpha: pairs }
    }

    /// The channels' products, where 255 stands for one.
    #[inline(always)]
    fn times(self, other: Self) -> Pixels<S> {
        let blue_red = self.blue_red * other.blue_red + 128;
        let green_alpha = self.green_alpha * other.green_alpha + 128;
        // Adding a 256th before dividing by 256 divides by 255, rounding to nearest.
        Self { blue_red: blue_red + (blue_red >> 8), green_alpha: green_alpha + (green_alpha >> 8) }
            .high_bytes()
    }

    #[inline(always)]
    fn high_bytes(self) -> Pixels<S> {
        (self.blue_red >> 8 | self.green_alpha & 0xff00).bitcast()
    }
}

#[inline(always)]
pub(super) fn multiply<S: Simd>(a: Pixels<S>, b: Pixels<S>) -> Pixels<S> {
    Wide::of(a).times(Wide::of(b))
}

/// Multiplies each pixel by a number, where 255 stands for one.
#[inline(always)]
pub(super) fn scale<S: Simd>(pixels: Pixels<S>, factors: u32x8<S>) -> Pixels<S> {
    Wide::of(pixels).times(Wide::spread(factors))
}

/// Goes `weight` 256ths of the way from `a` to `b`.
#[inline(always)]
pub(super) fn mix<S: Simd>(a: Pixels<S>, b: Pixels<S>, weight: u32x8<S>) -> Pixels<S> {
    let (a, b, weight) = (Wide::of(a), Wide::of(b), Wide::spread(weight).blue_red);
    let rest = u16x16::splat(weight.simd, 256) - weight;
    Wide {
        blue_red: a.blue_red * rest + b.blue_red * weight + 128,
        green_alpha: a.green_alpha * rest + b.green_alpha * weight + 128,
    }
    .high_bytes()
}

#[inline(always)]
fn add<S: Simd>(a: Pixels<S>, b: Pixels<S>) -> Pixels<S> {
    a.bitcast::<u8x32<S>>().saturating_add(b.bitcast::<u8x32<S>>()).bitcast()
}

/// What is left of `target` where `source` lets it through.
#[inline(always)]
fn behind<S: Simd>(source: Pixels<S>, target: Pixels<S>) -> Pixels<S> {
    Wide::of(target).times(Wide::spread(!source >> 24))
}

#[inline(always)]
pub(super) fn blend<S: Simd>(mode: BlendMode, source: Pixels<S>, target: Pixels<S>) -> Pixels<S> {
    match mode {
        BlendMode::Blend => add(source, behind(source, target)),
        BlendMode::Add => add(source, target),
        BlendMode::Multiply => add(multiply(source, target), behind(source, target)),
        BlendMode::Modulate => {
            const ALPHA: u32 = 0xff00_0000;
            multiply(source | ALPHA, target)
        }
        BlendMode::None => source,
    }
}

/// A primitive's tint and blend mode.
#[derive(Clone, Copy)]
pub(super) struct Brush<S: Simd> {
    pub simd: S,
    pub mode: BlendMode,
    pub color: u32,
}

impl<S: Simd> Brush<S> {
    #[inline(always)]
    pub fn splat(self) -> Pixels<S> {
        Pixels::splat(self.simd, self.color)
    }

    #[inline(always)]
    pub fn tint(self, texels: Pixels<S>) -> Pixels<S> {
        if self.color == pixel::WHITE { texels } else { multiply(texels, self.splat()) }
    }

    /// The cheapest mode that has the same effect with `source`, or none if it has no effect.
    #[inline(always)]
    pub fn mode_for(self, source: Pixels<S>) -> Option<BlendMode> {
        if self.mode.ignores_clear() && source.simd_eq(0).all_true() {
            None
        } else if self.mode == BlendMode::Blend && (source >> 24).simd_eq(255).all_true() {
            Some(BlendMode::None)
        } else {
            Some(self.mode)
        }
    }
}
