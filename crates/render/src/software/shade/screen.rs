//! The shaders that are meant for the whole screen.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, u8x32, u32x8};
use glam::Vec4;

use super::Fragment;
use super::color::{Rgba, ease, one_where, saturate};
use crate::Filter;
use crate::software::lanes::Pixels;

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
pub(super) fn bloom<S: Simd>(fragment: Fragment<'_, S>, constants: &[Vec4]) -> Rgba<S> {
    let Fragment { sampler, x, y, tint, .. } = fragment;
    let (simd, taps) = (x.simd, &constants[1..]);
    let mut glow = Glow::new(simd, constants[0].x);
    let (columns, rows) = (sampler.columns.nearest(x), sampler.rows.nearest(y));
    let side_by_side = u32x8::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7]) + columns[0];
    let is_run = (columns.simd_eq(side_by_side) & rows.simd_eq(rows[0])).all_true();
    let (x, y) = (x.floor(), y.floor());
    for tap in taps {
        let (column, row) = (columns[0] as i32 + tap.x as i32, rows[0] as i32 + tap.y as i32);
        let texels = match sampler.run_at(simd, column, row) {
            Some(texels) if is_run => texels,
            _ => sampler.sample(Filter::Pixel, x + tap.x, y + tap.y),
        };
        glow.add(texels, tap.z);
    }
    let glow = Rgba { a: glow.sum.brightest(), ..glow.sum }.faded(f32x8::splat(simd, constants[0].y));
    let texel = fragment.texel();
    Rgba { a: texel.a + glow.a.max(0.0), ..texel.plus(glow) }.saturated().times(tint)
}

/// The bright parts of some texels, summed.
struct Glow<S: Simd> {
    threshold: f32,
    /// The most that each channel can be without counting, for passing over dark texels.
    dark: u8x32<S>,
    sum: Rgba<S>,
}

impl<S: Simd> Glow<S> {
    #[inline(always)]
    fn new(simd: S, threshold: f32) -> Self {
        let level = (threshold * 255.0 - 0.5) as u8;
        let dark = Pixels::splat(simd, u32::from_be_bytes([255, level, level, level])).bitcast();
        Self { threshold, dark, sum: Rgba::splat(simd, Vec4::ZERO) }
    }

    #[inline(always)]
    fn add(&mut self, texels: Pixels<S>, weight: f32) {
        if texels.bitcast::<u8x32<S>>().saturating_sub(self.dark).bitcast::<Pixels<S>>().simd_eq(0).all_true()
        {
            return;
        }
        let color = Rgba::unpack(texels);
        let share = ease((color.brightest() - self.threshold) * 4.0) * weight;
        self.sum = Rgba { a: self.sum.a, ..self.sum.plus(color.brightened(share)) };
    }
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
