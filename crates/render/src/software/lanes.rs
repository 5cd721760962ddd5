//! Arithmetic on eight premultiplied pixels at a time. It is all in integers, so it is exact.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, u8x32, u16x16, u32x8};

use super::instructions::{divide_by_255, part_way};
use crate::{BlendMode, pixel};

pub(super) const LANES: usize = 8;

pub(super) type Pixels<S> = u32x8<S>;

/// Each lane's own number.
#[inline(always)]
pub(super) fn counting<S: Simd>(simd: S) -> u32x8<S> {
    u32x8::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7])
}

/// `first`, and the seven whole numbers after it.
#[inline(always)]
pub(super) fn counting_from<S: Simd>(simd: S, first: usize) -> f32x8<S> {
    f32x8::load_array(simd, [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]) + first as i32 as f32
}

/// Pixels with room to multiply: each channel has sixteen bits.
#[derive(Clone, Copy)]
pub(super) struct Wide<S: Simd> {
    blue_red: u16x16<S>,
    green_alpha: u16x16<S>,
}

impl<S: Simd> Wide<S> {
    #[inline(always)]
    pub fn of(pixels: Pixels<S>) -> Self {
        let pairs: u16x16<S> = pixels.bitcast();
        Self { blue_red: pairs & 0xff, green_alpha: pairs >> 8 }
    }

    /// Each pixel's number in all four of its channels.
    #[inline(always)]
    pub fn spread(numbers: u32x8<S>) -> Self {
        let pairs = (numbers | numbers << 16).bitcast();
        Self { blue_red: pairs, green_alpha: pairs }
    }

    /// One less each pixel's alpha, in all four of its channels.
    #[inline(always)]
    fn clearness(pixels: Pixels<S>) -> Self {
        let pairs = !alphas(pixels).bitcast::<u16x16<S>>() & 0xff;
        Self { blue_red: pairs, green_alpha: pairs }
    }

    /// The channels' products, where 255 stands for one.
    #[inline(always)]
    pub fn times(self, other: Self) -> Self {
        Self {
            blue_red: divide_by_255(self.blue_red * other.blue_red),
            green_alpha: divide_by_255(self.green_alpha * other.green_alpha),
        }
    }

    /// Goes `weight` 256ths of the way to other pixels.
    #[inline(always)]
    pub fn toward(self, other: Self, weight: Self) -> Self {
        Self {
            blue_red: part_way(self.blue_red, other.blue_red, weight.blue_red),
            green_alpha: part_way(self.green_alpha, other.green_alpha, weight.green_alpha),
        }
    }

    #[inline(always)]
    pub fn pixels(self) -> Pixels<S> {
        (self.blue_red | self.green_alpha << 8).bitcast()
    }
}

#[inline(always)]
pub(super) fn multiply<S: Simd>(a: Pixels<S>, b: Pixels<S>) -> Pixels<S> {
    Wide::of(a).times(Wide::of(b)).pixels()
}

/// Multiplies each pixel by a number, where 255 stands for one.
#[inline(always)]
pub(super) fn scale<S: Simd>(pixels: Pixels<S>, factors: u32x8<S>) -> Pixels<S> {
    Wide::of(pixels).times(Wide::spread(factors)).pixels()
}

/// Each pixel's alpha in all four of its bytes.
#[inline(always)]
fn alphas<S: Simd>(pixels: Pixels<S>) -> u8x32<S> {
    let places = (counting(pixels.simd) & 3) * 0x0404_0404 + 0x0303_0303;
    pixels.swizzle_dyn_within_blocks(places.bitcast::<u8x32<S>>()).bitcast()
}

/// Holds each channel to its pixel's alpha.
#[inline(always)]
pub(super) fn within_alpha<S: Simd>(pixels: Pixels<S>) -> Pixels<S> {
    pixels.bitcast::<u8x32<S>>().min(alphas(pixels)).bitcast()
}

#[inline(always)]
fn add<S: Simd>(a: Pixels<S>, b: Pixels<S>) -> Pixels<S> {
    a.bitcast::<u8x32<S>>().saturating_add(b.bitcast::<u8x32<S>>()).bitcast()
}

/// What is left of `target` where `source` lets it through.
#[inline(always)]
fn behind<S: Simd>(source: Pixels<S>, target: Pixels<S>) -> Pixels<S> {
    Wide::of(target).times(Wide::clearness(source)).pixels()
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

    /// Calls `draw` with this brush. The commonest ones get code of their own, in which constants take
    /// the decisions out of the inner loops.
    #[inline(always)]
    pub fn specialize(self, mut draw: impl FnMut(Self)) {
        let Self { simd, color, .. } = self;
        match (self.mode, color) {
            (BlendMode::Blend, pixel::WHITE) => {
                draw(Self { simd, mode: BlendMode::Blend, color: pixel::WHITE })
            }
            (BlendMode::Blend, _) => draw(Self { simd, mode: BlendMode::Blend, color }),
            _ => draw(self),
        }
    }

    #[inline(always)]
    pub fn tint(self, texels: Pixels<S>) -> Pixels<S> {
        if self.color == pixel::WHITE { texels } else { multiply(texels, self.splat()) }
    }

    #[inline(always)]
    pub fn tint_wide(self, texels: Wide<S>) -> Pixels<S> {
        if self.color == pixel::WHITE { texels } else { texels.times(Wide::of(self.splat())) }.pixels()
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
