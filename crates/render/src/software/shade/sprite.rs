//! The shaders that are meant for sprites.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8, u32x8};
use glam::Vec4;

use super::Fragment;
use super::color::{Rgba, channel, ease, mix, one_where, saturate};

#[inline(always)]
pub(super) fn hit_flash<S: Simd>(fragment: Fragment<'_, S>, constants: &[Vec4]) -> Rgba<S> {
    let (color, flash) = (fragment.texel().times(fragment.tint), Rgba::splat(fragment.x.simd, constants[0]));
    color.toward(flash.brightened(color.a), flash.a)
}

#[inline(always)]
pub(super) fn outline<S: Simd>(fragment: Fragment<'_, S>, constants: &[Vec4]) -> Rgba<S> {
    let Fragment { sampler, filter, x, y, tint } = fragment;
    let mut nearby = u32x8::splat(x.simd, 0);
    for offset in &constants[1..] {
        nearby = nearby.max(sampler.sample(filter, x + offset.x, y + offset.y) >> 24);
    }
    let texel = fragment.texel();
    texel.plus(Rgba::splat(x.simd, constants[0]).faded(channel(nearby) * (-texel.a + 1.0))).times(tint)
}

#[inline(always)]
pub(super) fn dissolve<S: Simd>(fragment: Fragment<'_, S>, constants: &[Vec4]) -> Rgba<S> {
    let [cutoff, per_edge, scale, _] = constants[1].to_array();
    let ((u, v), fine) = (fragment.uv(), scale * 2.7);
    let height = noise(u * scale, v * scale) * 0.75 + noise(u * fine, v * fine) * 0.25 - cutoff;
    let (color, edge) = (fragment.texel().times(fragment.tint), Rgba::splat(u.simd, constants[0]));
    let heat = saturate(height * -per_edge + 1.0) * edge.a;
    color.toward(edge.brightened(color.a), heat).faded(one_where(u.simd, height.simd_ge(0.0)))
}

/// From 0 up to 1, changing smoothly between the whole numbers.
#[inline(always)]
fn noise<S: Simd>(x: f32x8<S>, y: f32x8<S>) -> f32x8<S> {
    let (x, y) = (x.max(0.0).min(1e6), y.max(0.0).min(1e6));
    let (column, row): (u32x8<S>, u32x8<S>) =
        (x.to_int::<i32x8<S>>().bitcast(), y.to_int::<i32x8<S>>().bitcast());
    let (across, down) = (ease(x - x.floor()), ease(y - y.floor()));
    let top = mix(hash(column, row), hash(column + 1, row), across);
    mix(top, mix(hash(column, row + 1), hash(column + 1, row + 1), across), down)
}

#[inline(always)]
fn hash<S: Simd>(column: u32x8<S>, row: u32x8<S>) -> f32x8<S> {
    let mixed = (column + row * 0x7feb_352d + 1) * 0x9e37_79b9;
    let mixed = (mixed ^ mixed >> 15) * 0x846c_a68b;
    ((mixed ^ mixed >> 13) & 0xffff).bitcast::<i32x8<S>>().to_float::<f32x8<S>>() * (1.0 / 65536.0)
}

#[inline(always)]
pub(super) fn palette_swap<S: Simd>(fragment: Fragment<'_, S>, constants: &[Vec4]) -> Rgba<S> {
    let mut color = fragment.texel().straight();
    for &[from, to] in constants.as_chunks().0 {
        let (r, g, b) = (color.r - from.x, color.g - from.y, color.b - from.z);
        let is_near = (r * r + g * g + b * b).simd_le(constants[8].x);
        color = color.toward(Rgba::splat(r.simd, to), one_where(r.simd, is_near));
    }
    color.saturated().premultiplied().times(fragment.tint)
}
