//! Text, drawn as one quad for each glyph.

mod cache;
mod glyphs;
mod layout;

use glam::{Affine2, Mat2, Vec2};
use playfield_schema::Color;
use swash::{FontRef, GlyphId};

use self::glyphs::{GlyphKey, Glyphs, LARGEST_EM, PHASES};
use self::layout::Layouts;
use crate::{BlendMode, DrawList, Filter, Paint, Quad, Rect};

/// Upright text of these heights, in target pixels per em, is fitted to the pixel grid.
const HINTED_EMS: std::ops::RangeInclusive<f32> = 7.0..=32.0;
/// Turned text up to this size is rasterised twice as large, to make up for the blur of sampling it.
const OVERSAMPLED_EM: f32 = 128.0;

/// How a piece of text looks.
#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    /// Pixels per em, before the transform.
    pub size: f32,
    /// The colour of the letters.
    pub color: Color,
    /// Centres the text on the origin, and each line in it. Otherwise the origin is its top-left.
    pub centered: bool,
    /// How the letters are mixed with the target.
    pub blend: BlendMode,
}

/// The built-in font, with caches of shaped text and rasterised glyphs. Nothing is loaded until first use.
#[derive(Default)]
pub struct Fonts {
    loaded: Option<Box<Loaded>>,
}

struct Loaded {
    layouts: Layouts,
    glyphs: Glyphs,
}

impl Fonts {
    /// The width of the longest line and the height of all the lines, at `size` pixels per em.
    pub fn measure(&mut self, text: &str, size: f32) -> Vec2 {
        if !is_drawable(text, size) {
            return Vec2::ZERO;
        }
        self.load().layouts.get(text).size * size
    }

    /// Adds `text` to the list. Its glyphs are rasterised at the size that `transform` shows them.
    pub fn draw(&mut self, list: &mut DrawList, text: &str, style: TextStyle, transform: Affine2) {
        let ems_to_target = transform * Affine2::from_scale(Vec2::splat(style.size));
        if !is_drawable(text, style.size) || !ems_to_target.is_finite() {
            return;
        }
        let Loaded { layouts, glyphs } = self.load();
        let layout = layouts.get(text);
        let pen = Pen::new(ems_to_target.matrix2, style);
        for line in &layout.lines {
            let shift = if style.centered { Vec2::new(line.width, layout.size.y) / 2.0 } else { Vec2::ZERO };
            let start = ems_to_target.transform_point2(Vec2::new(0.0, line.baseline) - shift);
            let start = if pen.aligned { (start + 0.5).floor() } else { start };
            for glyph in &line.glyphs {
                pen.draw(list, glyphs, glyph.id, start + pen.ems_to_target * glyph.offset);
            }
        }
    }

    /// Ages the caches. Call it once a frame.
    pub fn end_frame(&mut self) {
        if let Some(loaded) = &mut self.loaded {
            loaded.layouts.end_frame();
            loaded.glyphs.end_frame();
        }
    }

    fn load(&mut self) -> &mut Loaded {
        self.loaded.get_or_insert_with(|| {
            let font = FontRef::from_index(notosans::REGULAR_TTF, 0).expect("the built-in font is valid");
            Box::new(Loaded { layouts: Layouts::new(font), glyphs: Glyphs::new(font) })
        })
    }
}

fn is_drawable(text: &str, size: f32) -> bool {
    !text.is_empty() && size > 0.0 && size.is_finite()
}

/// What the glyphs of one piece of text share.
struct Pen {
    ems_to_target: Mat2,
    /// Target pixels per em, along and across the baseline.
    em: Vec2,
    /// Whether each texel of a glyph can land on exactly one pixel.
    aligned: bool,
    color: Color,
    blend: BlendMode,
}

impl Pen {
    fn new(ems_to_target: Mat2, style: TextStyle) -> Self {
        let (x_axis, y_axis) = (ems_to_target.x_axis, ems_to_target.y_axis);
        let em = Vec2::new(x_axis.length(), y_axis.length());
        let upright = x_axis.y.abs() <= em.x * 1e-5 && y_axis.x.abs() <= em.y * 1e-5;
        // Replacing would wipe out the box around each glyph, and its neighbours' edges with it.
        let (blend, color) =
            style.blend.with_soft_edge(style.color).unwrap_or((BlendMode::Blend, style.color));
        Self { ems_to_target, em, aligned: upright && em.max_element() <= LARGEST_EM, color, blend }
    }

    fn draw(&self, list: &mut DrawList, glyphs: &mut Glyphs, id: GlyphId, origin: Vec2) {
        let Some(ink) = glyphs.bounds(id) else { return };
        let ems_to_target = Affine2::from_mat2_translation(self.ems_to_target, origin);
        let ink = ink.transformed(ems_to_target);
        // Hinting and aligning may each move the ink by a pixel.
        if !list.can_show(Rect { min: ink.min - 2.0, max: ink.max + 2.0 }) {
            return;
        }

        let (key, on_pixels) =
            if self.aligned { self.align(id, origin) } else { (self.unaligned_key(id), None) };
        let Some(image) = glyphs.image(key) else { return };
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

    /// The image of an upright glyph, and the transform that puts its texels on whole pixels.
    fn align(&self, id: GlyphId, origin: Vec2) -> (GlyphKey, Option<Affine2>) {
        let flip = Vec2::new(self.ems_to_target.x_axis.x, self.ems_to_target.y_axis.y).signum();
        let unflipped = origin * flip + Vec2::new(0.5 / PHASES, 0.5);
        let pixel = unflipped.floor();
        let small = self.em.x <= OVERSAMPLED_EM;
        let phase = if small { ((unflipped.x - pixel.x) * PHASES) as u8 } else { 0 };
        let key = GlyphKey::new(id, self.em, phase, HINTED_EMS.contains(&self.em.y));
        (key, Some(Affine2::from_mat2_translation(Mat2::from_diagonal(flip), pixel * flip)))
    }

    fn unaligned_key(&self, id: GlyphId) -> GlyphKey {
        let oversampling = if self.em.max_element() <= OVERSAMPLED_EM { 2.0 } else { 1.0 };
        GlyphKey::new(id, self.em * oversampling, 0, false)
    }
}

#[cfg(test)]
mod tests {
    use glam::UVec2;

    use super::*;

    #[test]
    fn only_glyphs_in_sight_are_rasterised() {
        let (mut fonts, mut list) = (Fonts::default(), DrawList::default());
        list.begin(UVec2::splat(200), Color::BLACK);
        let style = TextStyle { size: 200.0, color: Color::WHITE, centered: false, blend: BlendMode::Blend };
        fonts.draw(&mut list, "A\nB", style, Affine2::IDENTITY);

        let Loaded { layouts, glyphs } = fonts.load();
        let key = |line: &layout::Line| GlyphKey::new(line.glyphs[0].id, Vec2::splat(200.0), 0, false);
        let rasterised: Vec<_> =
            layouts.get("A\nB").lines.iter().map(|line| glyphs.is_rasterised(key(line))).collect();
        assert_eq!(rasterised, [true, false]);
    }
}
