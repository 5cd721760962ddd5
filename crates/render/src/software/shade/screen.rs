//! The shaders that are meant for the whole screen.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use glam::Vec4;

use super::Fragment;
use super::color::{Rgba, ease, one_where, saturate};
use crate::Filter;

#[inline(always)]
pub(super) fn crt<S: Simd>(fragment: Fragment<'_, S>, constants: &[Vec4]) -> Rgba<S> {
    let ([scanlines, warp, vignette, grille], brightness) = (constants[0].to_array(), constants[1].x);
    let (Fragment { sampler, x, y, tint, .. }, (u, v)) = (fragment, fragment.uv());
    let (right, down) = (u - 0.5, v - 0.5);
    let bulge = (right * right + down * down) * warp;
    let (u, v) = (u + right * bulge, v + down * bulge);
    let (across, along) = (u * (-u + 1.0), v * (-v + 1.0));
    let inside = one_where(x.simd, across.simd_ge(0.0) & along.simd_ge(0.0));

    // The lines follow the pixels and not the bulge, with which they would beat.
    let phase = y * 0.5 - 0.25;
    let line = ease(((phase - phase.floor()) * 2.0 - 1.0).abs() * -1.0 + 1.0) * (-0.5 * scanlines) + 1.0;
    let third = (x.floor() + 0.5) * (1.0 / 3.0);
    let stripe = ((third - third.floor()) * 3.0 - 1.5) * (0.025 * grille) + 1.0;
    let border = (saturate(across * along * 15.0) - 1.0) * (0.7 * vignette) + 1.0;

    let (u, v) = (saturate(u), saturate(v));
    let texel = Rgba::unpack(sampler.sample(Filter::Smooth, u * sampler.size().x, v * sampler.size().y));
    let color = texel.brightened(line * stripe * border * inside * brightness);
    Rgba { a: color.a.max(-inside + 1.0), ..color }.saturated().times(tint)
}

#[inline(always)]
pub(super) fn color_grade<S: Simd>(fragment: Fragment<'_, S>, constants: &[Vec4]) -> Rgba<S> {
    let [brightness, contrast, saturation, vignette] = constants[0].to_array();
    let (simd, (u, v)) = (fragment.x.simd, fragment.uv());
    let lift = Rgba::splat(simd, Vec4::splat((brightness - 0.5) * contrast + 0.5).with_w(0.0));
    let color = fragment.texel().straight().brightened(f32x8::splat(simd, contrast)).plus(lift);
    let luma = color.r * 0.2126 + color.g * 0.7152 + color.b * 0.0722;
    let color = Rgba { r: luma, g: luma, b: luma, a: color.a }.toward(color, f32x8::splat(simd, saturation));
    let distance = ((u - 0.5) * (u - 0.5) + (v - 0.5) * (v - 0.5)).sqrt();
    let shade = ease((distance - 0.167) * (1.0 / (0.625 - 0.167))) * -vignette + 1.0;
    let color = color.times(Rgba::splat(simd, constants[1].with_w(1.0))).brightened(shade);
    color.saturated().premultiplied().times(fragment.tint)
}
