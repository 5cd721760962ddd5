//! Eight pixels at a time, a channel to a vector.
//!
//! Everything here is `#[inline(always)]`: that is how it is compiled for each instruction set.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8, u8x32};

use crate::model::Rgba;

pub const LANES: usize = 8;

/// Each pixel's red is in its lowest byte.
#[inline(always)]
pub fn load<S: Simd>(simd: S, pixels: &[Rgba; LANES]) -> i32x8<S> {
    u8x32::from_slice(simd, pixels.as_flattened()).bitcast()
}

#[inline(always)]
pub fn store<S: Simd>(words: i32x8<S>, pixels: &mut [Rgba; LANES]) {
    words.bitcast::<u8x32<S>>().store_slice(pixels.as_flattened_mut());
}

/// Normal mode. Most pixel art is either clear or opaque, so here branches pay.
#[inline(always)]
pub fn cover<S: Simd>(back: i32x8<S>, front: i32x8<S>, opacity: u8) -> i32x8<S> {
    let front_alpha = scale(channel(front, 3), i32x8::splat(back.simd, opacity.into()));
    if front_alpha.simd_eq(255).all_true() {
        return front;
    } else if is_zero(front_alpha) {
        return back;
    } else if is_zero(back) {
        return front_alpha.simd_eq(0).select(back, front & 0xff_ffff | front_alpha << 24);
    }
    let (alpha, share) = overlay(channel(back, 3), front_alpha);
    let mut result = alpha << 24;
    for index in 0..3 {
        result |= between(channel(back, index), channel(front, index), share) << (8 * index);
    }
    result
}

/// With `all_true`, LLVM cannot compile its caller for WebAssembly.
#[inline(always)]
fn is_zero<S: Simd>(words: i32x8<S>) -> bool {
    words.simd_eq(0).to_bitmask() == (1 << LANES) - 1
}

/// Every other mode. The mixed colour counts only as far as there is something beneath to mix with.
#[inline(always)]
pub fn cover_with_mixed<S: Simd>(back: i32x8<S>, front: i32x8<S>, mixed: i32x8<S>, opacity: u8) -> i32x8<S> {
    let back_alpha = channel(back, 3);
    let front_alpha = scale(channel(front, 3), i32x8::splat(back.simd, opacity.into()));
    let ((alpha, share), joint_alpha) = (overlay(back_alpha, front_alpha), scale(back_alpha, front_alpha));
    let mut result = alpha << 24;
    for index in 0..3 {
        let plain = between(channel(back, index), channel(front, index), share);
        let mixed = between(channel(back, index), channel(mixed, index), share);
        let partly = plain + scale(mixed - plain, back_alpha);
        result |= (partly + scale(mixed - partly, joint_alpha)) << (8 * index);
    }
    result
}

#[inline(always)]
fn channel<S: Simd>(pixels: i32x8<S>, index: u32) -> i32x8<S> {
    pixels >> (8 * index) & 255
}

/// `value * amount / 255`, rounded as Aseprite does, even where the value is negative.
#[inline(always)]
fn scale<S: Simd>(value: i32x8<S>, amount: i32x8<S>) -> i32x8<S> {
    let product = value * amount + 128;
    (product + (product >> 8)) >> 8
}

/// The alpha of one pixel laid over another, and the front's share of their colour.
///
/// The share is raised by more than rounding can lower it, and by too little to carry any channel past
/// a whole number. Multiplying by it thus gives exactly what dividing by the alpha would.
#[inline(always)]
fn overlay<S: Simd>(back: i32x8<S>, front: i32x8<S>) -> (i32x8<S>, f32x8<S>) {
    let alpha = back + front - scale(back, front);
    (alpha, front.to_float::<f32x8<S>>() * 1.000_001 / alpha.max(1).to_float::<f32x8<S>>())
}

#[inline(always)]
fn between<S: Simd>(back: i32x8<S>, front: i32x8<S>, share: f32x8<S>) -> i32x8<S> {
    back + ((front - back).to_float::<f32x8<S>>() * share).to_int::<i32x8<S>>()
}
