//! The built-in shaders, eight pixels at a time. `gpu/builtins.wgsl` does the same.
//!
//! The arithmetic is plain IEEE, with nothing fused or approximated, so every instruction set agrees.

mod bloom;
mod color;
mod screen;
mod sprite;

use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use glam::Vec4;

use self::color::Rgba;
use super::band::Band;
use super::general::{Gradient, Mapped, Source};
use super::lanes::{Brush, Pixels};
use super::sample::Sampler;
use super::spans::Spans;
use crate::list::{Batch, Primitive};
use crate::material::{Builtin, Program};
use crate::{DrawList, Filter};

/// A textured primitive, and the shader that colours it.
pub(super) struct Shaded<'a> {
    pub builtin: Builtin,
    pub constants: &'a [Vec4],
    pub texture: Mapped<'a>,
    pub filter: Filter,
    pub gradient: Option<Gradient>,
}

/// Kept out of line, so that it does not crowd the loops of plain sprites.
#[inline(never)]
pub(super) fn draw<S: Simd>(band: &mut Band, brush: Brush<S>, spans: &Spans, shaded: &Shaded<'_>) {
    brush.simd.vectorize(
        #[inline(always)]
        || spans.paint(band, brush, shaded),
    );
}

/// Draws a primitive that covers all its bounds. Returns false if no fast path suits it.
#[inline(never)]
pub(super) fn draw_upright<S: Simd>(
    band: &mut Band,
    brush: Brush<S>,
    list: &DrawList,
    (batch, primitive): (&Batch, &Primitive),
    texture: Option<Sampler>,
) -> bool {
    let Some((sampler, (shader, constants))) = texture.zip(list.material_of(batch)) else { return false };
    matches!(shader.0.program, Program::Builtin(Builtin::Bloom))
        && primitive.first_texel_if_one_to_one(batch.filter).is_some_and(|first| {
            bloom::draw_in_tiles(band, brush, primitive.bounds, sampler, first, constants)
        })
}

/// What a shader is given for eight pixels.
#[derive(Clone, Copy)]
struct Fragment<'a, S: Simd> {
    sampler: Sampler<'a>,
    filter: Filter,
    /// The point of the texture, in texels.
    x: f32x8<S>,
    y: f32x8<S>,
    tint: Rgba<S>,
}

impl<S: Simd> Fragment<'_, S> {
    #[inline(always)]
    fn texel(&self) -> Rgba<S> {
        Rgba::unpack(self.sampler.sample(self.filter, self.x, self.y))
    }

    /// The point of the texture, from 0 to 1 each way.
    #[inline(always)]
    fn uv(&self) -> (f32x8<S>, f32x8<S>) {
        let per_texel = self.sampler.size().recip();
        (self.x * per_texel.x, self.y * per_texel.y)
    }
}

impl Source for Shaded<'_> {
    #[inline(always)]
    fn colors<S: Simd>(&self, brush: Brush<S>, row: f32, columns: f32x8<S>) -> Pixels<S> {
        let (x, y) = self.texture.points(row, columns);
        let tint = match &self.gradient {
            Some(gradient) => gradient.colors(brush, row, columns),
            None => brush.splat(),
        };
        let fragment =
            Fragment { sampler: self.texture.sampler, filter: self.filter, x, y, tint: Rgba::unpack(tint) };
        let color = match self.builtin {
            Builtin::HitFlash => sprite::hit_flash(fragment, self.constants),
            Builtin::Outline => sprite::outline(fragment, self.constants),
            Builtin::Dissolve => sprite::dissolve(fragment, self.constants),
            Builtin::PaletteSwap => sprite::palette_swap(fragment, self.constants),
            Builtin::Crt => screen::crt(fragment, self.constants),
            Builtin::Bloom => bloom::shade(fragment, self.constants),
            Builtin::ColorGrade => screen::color_grade(fragment, self.constants),
        };
        color.pack()
    }
}
