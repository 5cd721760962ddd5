//! Putting glyphs on the target.

use glam::{Affine2, Mat2, Vec2};
use playfield_schema::Color;
use swash::GlyphId;

use super::glyphs::{GlyphKey, Glyphs, LARGEST_EM, PHASES};
use super::{BitmapFont, Face};
use crate::{BlendMode, DrawList, Filter, Paint, Quad, Rect};

/// Upright text of these heights, in target pixels per em, is fitted to the pixel grid.
const HINTED_EMS: std::ops::RangeInclusive<f32> = 7.0..=32.0;
/// Turned text up to this size is rasterised twice as large, to make up for the blur of sampling it.
const OVERSAMPLED_EM: f32 = 128.0;

/// What glyphs of one size and colour share.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub ems_to_target: Mat2,
    /// Target pixels per em, along and across the baseline.
    em: Vec2,
    /// Whether each texel of a glyph can land on exactly one pixel.
    pub aligned: bool,
    color: Color,
    blend: BlendMode,
}

impl Pen {
    pub fn new(ems_to_target: Mat2, color: Color, blend: BlendMode) -> Self {
        let (x_axis, y_axis) = (ems_to_target.x_axis, ems_to_target.y_axis);
        let em = Vec2::new(x_axis.length(), y_axis.length());
        let upright = x_axis.y.abs() <= em.x * 1e-5 && y_axis.x.abs() <= em.y * 1e-5;
        // Replacing would wipe out the box around each glyph, and its neighbours' edges with it.
        let (blend, color) = blend.with_soft_edge(color).unwrap_or((BlendMode::Blend, color));
        Self { ems_to_target, em, aligned: upright && em.max_element() <= LARGEST_EM, color, blend }
    }

    pub fn draw(&self, list: &mut DrawList, glyphs: &mut Glyphs, face: &Face, id: GlyphId, origin: Vec2) {
        let Some(ink) = glyphs.bounds(face, id) else { return };
        let ems_to_target = Affine2::from_mat2_translation(self.ems_to_target, origin);
        let ink = ink.transformed(ems_to_target);
        // Hinting and aligning may each move the ink by a pixel.
        if !list.can_show(Rect { min: ink.min - 2.0, max: ink.max + 2.0 }) {
            return;
        }

        let (key, on_pixels) =
            if self.aligned { self.align(face, id, origin) } else { (self.unaligned_key(face, id), None) };
        let Some(image) = glyphs.image(face, key) else { return };
        let (texels_to_target, filter) = match on_pixels.filter(|_| !image.resized) {
            Some(on_pixels) => (on_pixels, Filter::Pixel),
            None => (ems_to_target * Affine2::from_scale(image.em.recip()), Filter::Smooth),
        };
        let transform = texels_to_target * image.area.placement();
        list.quad(
            Paint { texture: Some(&image.texture), filter, blend: self.blend },
            Quad { transform, source: image.texture.bounds(), color: self.color },
        );
    }

    /// Draws a glyph of a bitmap font.
    pub fn stamp(&self, list: &mut DrawList, font: &BitmapFont, id: GlyphId, origin: Vec2) {
        let Some(glyph) = font.glyph(id) else { return };
        let Some((texture, filter)) = &glyph.page else { return };
        let origin = if self.aligned { (origin + 0.5).floor() } else { origin };
        let texels_to_target = Affine2::from_mat2_translation(self.ems_to_target / font.size, origin);
        let place = Rect::new(glyph.offset - Vec2::Y * font.base, glyph.source.size());
        list.quad(
            Paint { texture: Some(texture), filter: *filter, blend: self.blend },
            Quad { transform: texels_to_target * place.placement(), source: glyph.source, color: self.color },
        );
    }

    /// The image of an upright glyph, and the transform that puts its texels on whole pixels.
    fn align(&self, face: &Face, id: GlyphId, origin: Vec2) -> (GlyphKey, Option<Affine2>) {
        let flip = Vec2::new(self.ems_to_target.x_axis.x, self.ems_to_target.y_axis.y).signum();
        let unflipped = origin * flip + Vec2::new(0.5 / PHASES, 0.5);
        let pixel = unflipped.floor();
        let small = self.em.x <= OVERSAMPLED_EM;
        let phase = if small { ((unflipped.x - pixel.x) * PHASES) as u8 } else { 0 };
        let key = GlyphKey::new(face, id, self.em, phase, HINTED_EMS.contains(&self.em.y));
        (key, Some(Affine2::from_mat2_translation(Mat2::from_diagonal(flip), pixel * flip)))
    }

    fn unaligned_key(&self, face: &Face, id: GlyphId) -> GlyphKey {
        let oversampling = if self.em.max_element() <= OVERSAMPLED_EM { 2.0 } else { 1.0 };
        GlyphKey::new(face, id, self.em * oversampling, 0, false)
    }
}
