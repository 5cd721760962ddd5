//! Text, drawn as one quad for each glyph.

mod bitmap;
mod block;
mod cache;
mod face;
mod font;
mod glyphs;
mod layout;
mod pen;

use glam::{Affine2, Vec2};
use playfield_schema::Color;

pub use self::bitmap::{BitmapFont, BitmapGlyph};
pub use self::block::TextBlock;
pub use self::face::Face;
pub use self::font::{Font, TextAlign, TextFormat, TextSpan};
use self::glyphs::Glyphs;
use self::pen::Pen;
use crate::{BlendMode, DrawList};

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

/// Draws text, and keeps the glyphs that it has rasterised. Nothing is loaded until first use.
#[derive(Default)]
pub struct Fonts {
    built_in: Option<Font>,
    glyphs: Option<Box<Glyphs>>,
    missing: Option<char>,
}

impl Fonts {
    /// The width of the longest line and the height of all the lines, in the built-in font at `size`
    /// pixels per em.
    pub fn measure(&mut self, text: &str, size: f32) -> Vec2 {
        self.built_in.get_or_insert_default().lay_out(text, TextFormat::new(size)).size()
    }

    /// Adds `text` to the list, in the built-in font.
    pub fn draw(&mut self, list: &mut DrawList, text: &str, style: TextStyle, transform: Affine2) {
        let align = if style.centered { TextAlign::Center } else { TextAlign::Auto };
        let format = TextFormat::new(style.size).aligned(align);
        let block = self.built_in.get_or_insert_default().lay_out(text, format);
        let corner = if style.centered { -block.size() / 2.0 } else { Vec2::ZERO };
        let transform = transform * Affine2::from_translation(corner);
        self.draw_block(list, &block, style.color, Color::WHITE, style.blend, transform);
    }

    /// Adds a block to the list, with its top left at the origin. `color` is for letters that have none
    /// of their own, and `tint` for all. Glyphs are rasterised at the size that `transform` shows them.
    pub fn draw_block(
        &mut self,
        list: &mut DrawList,
        block: &TextBlock,
        color: Color,
        tint: Color,
        blend: BlendMode,
        transform: Affine2,
    ) {
        let ems_to_target = transform * Affine2::from_scale(Vec2::splat(block.em));
        let Some(layout) = block.layout.as_ref().filter(|_| ems_to_target.is_finite()) else { return };
        self.missing = self.missing.or(layout.missing);
        let glyphs = self.glyphs.get_or_insert_with(|| Box::new(Glyphs::new()));
        let plain = Pen::new(ems_to_target.matrix2, color.times(tint), blend);
        for line in &layout.lines {
            let start = ems_to_target.transform_point2(Vec2::new(block.indent(line), line.baseline));
            let start = if plain.aligned { (start + 0.5).floor() } else { start };
            for glyph in line.glyphs.iter().filter(|glyph| (glyph.byte as usize) < block.shown) {
                let pen = if glyph.scale == 1.0 && glyph.color.is_none() {
                    plain
                } else {
                    let color = glyph.color.unwrap_or(color).times(tint);
                    Pen::new(ems_to_target.matrix2 * glyph.scale, color, blend)
                };
                let face = &layout.faces[usize::from(glyph.face)];
                let origin = start + plain.ems_to_target * glyph.offset;
                match &face.0.bitmap {
                    Some(font) => pen.stamp(list, font, glyph.id, origin),
                    None => pen.draw(list, glyphs, face, glyph.id, origin),
                }
            }
        }
    }

    /// A character that no font has, if one was drawn since this was last called.
    pub fn take_missing(&mut self) -> Option<char> {
        self.missing.take()
    }

    /// Ages the glyphs. Call it once a frame.
    pub fn end_frame(&mut self) {
        if let Some(glyphs) = &mut self.glyphs {
            glyphs.end_frame();
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::UVec2;

    use super::glyphs::GlyphKey;
    use super::*;

    #[test]
    fn only_glyphs_in_sight_are_rasterised() {
        let (mut fonts, mut list) = (Fonts::default(), DrawList::default());
        list.begin(UVec2::splat(200), Color::BLACK);
        let style = TextStyle { size: 200.0, color: Color::WHITE, centered: false, blend: BlendMode::Blend };
        fonts.draw(&mut list, "A\nB", style, Affine2::IDENTITY);

        let layout = Font::default().lay_out("A\nB", TextFormat::new(200.0)).layout.unwrap();
        let (face, mut glyphs) = (Face::built_in(), fonts.glyphs.unwrap());
        let key = |line: &layout::Line| GlyphKey::new(&face, line.glyphs[0].id, Vec2::splat(200.0), 0, false);
        let rasterised: Vec<_> = layout.lines.iter().map(|line| glyphs.is_rasterised(key(line))).collect();
        assert_eq!(rasterised, [true, false]);
    }
}
