//! The modes that mix whole colours, as the W3C's compositing standard defines them.
//!
//! Results are truncated, so even the order of these operations shows in the bytes.

use fearless_simd::prelude::*;
use fearless_simd::{f64x8, i32x8};

use super::lanes::LANES;
use crate::BlendMode;
use crate::model::Rgba;

/// The red, green and blue of eight pixels, each from 0 to 1.
type Colors<S> = [f64x8<S>; 3];

/// Each byte over 255. Looking it up is faster than dividing, and multiplying would round differently.
static REALS: [f64; 256] = {
    let mut reals = [0.0; 256];
    let mut byte = 0;
    while byte < reals.len() {
        reals[byte] = byte as f64 / 255.0;
        byte += 1;
    }
    reals
};

/// `mode` is `Hue`, `Saturation`, `Color` or `Luminosity`.
#[inline(always)]
pub fn mix<S: Simd>(simd: S, mode: BlendMode, back: &[Rgba; LANES], front: &[Rgba; LANES]) -> i32x8<S> {
    let (back, front) = (reals(simd, back), reals(simd, front));
    let (color, lit) = match mode {
        BlendMode::Hue => (with_spread(front, spread(back)), back),
        BlendMode::Saturation => (with_spread(back, spread(front)), back),
        BlendMode::Color => (front, back),
        _ => (back, front),
    };
    let [red, green, blue] = with_luminosity(color, luminosity(lit));
    byte(red) | byte(green) << 8 | byte(blue) << 16
}

#[inline(always)]
fn reals<S: Simd>(simd: S, pixels: &[Rgba; LANES]) -> Colors<S> {
    let mut color = [f64x8::splat(simd, 0.0); 3];
    for (index, channel) in color.iter_mut().enumerate() {
        *channel = f64x8::from_fn(
            simd,
            #[inline(always)]
            |lane| REALS[usize::from(pixels[lane][index])],
        );
    }
    color
}

#[inline(always)]
fn byte<S: Simd>(channel: f64x8<S>) -> i32x8<S> {
    // The precise form gives zero for a NaN on every instruction set.
    let (low, high) = (channel * 255.0).max_precise(0.0).min(255.0).floor().split();
    low.narrow(high).to_int()
}

#[inline(always)]
fn luminosity<S: Simd>([red, green, blue]: Colors<S>) -> f64x8<S> {
    red * 0.3 + green * 0.59 + blue * 0.11
}

#[inline(always)]
fn extremes<S: Simd>([red, green, blue]: Colors<S>) -> (f64x8<S>, f64x8<S>) {
    (red.min(green).min(blue), red.max(green).max(blue))
}

/// The standard's measure of saturation.
#[inline(always)]
fn spread<S: Simd>(color: Colors<S>) -> f64x8<S> {
    let (low, high) = extremes(color);
    high - low
}

#[inline(always)]
fn with_spread<S: Simd>(mut color: Colors<S>, spread: f64x8<S>) -> Colors<S> {
    let (low, high) = extremes(color);
    // A gray comes to black.
    let range = (high - low).max(f64::MIN_POSITIVE);
    for channel in &mut color {
        *channel = (*channel - low) * spread / range;
    }
    color
}

#[inline(always)]
fn with_luminosity<S: Simd>(color: Colors<S>, wanted: f64x8<S>) -> Colors<S> {
    let shift = wanted - luminosity(color);
    let mut color = [color[0] + shift, color[1] + shift, color[2] + shift];

    // A channel out of range is brought back by moving all three toward the gray of the same luminosity.
    let (gray, (low, high)) = (luminosity(color), extremes(color));
    let (is_under, is_over) = (low.simd_lt(0.0), high.simd_gt(1.0));
    let (room_above, excess) = (-gray + 1.0, high - gray);
    let (room, reach) = (is_under.select(gray, room_above), is_under.select(gray - low, excess));
    for channel in &mut color {
        *channel = (is_under | is_over).select(gray + (*channel - gray) * room / reach, *channel);
    }
    // Only rounding can put a colour out at both ends.
    if (is_under & is_over).any_true() {
        for channel in &mut color {
            *channel = (is_under & is_over).select(gray + (*channel - gray) * room_above / excess, *channel);
        }
    }
    color
}
