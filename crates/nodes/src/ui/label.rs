use std::rc::Rc;

use glam::Vec2;
use playfield_render::{Font, TextAlign, TextBlock, TextFormat};
use playfield_schema::{Color, Props, Text};
use playfield_world::{Canvas, Category, Declaration, Kind, Languages, NodeMut};

/// Draws text.
#[derive(Props, Clone, Debug)]
pub struct Label {
    /// What it says. A newline breaks the line.
    pub text: Text,
    /// A TrueType, OpenType or BMFont file; empty for the built-in font.
    #[prop(asset = Font)]
    pub font: Text,
    /// Pixels to the em.
    #[prop(default = 24.0, min = 0.0)]
    pub font_size: f32,
    /// The text's colour.
    pub color: Color,
    /// Centred on its place; otherwise its top left is there.
    #[prop(default = true)]
    pub centered: bool,
    /// Turns and scales with its node and the camera, instead of only moving with them.
    pub follow_transform: bool,
}

impl Kind for Label {
    type State = Option<Rc<Font>>;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Ui);
        kind.read_from_world("size", "The width and height of its text.", |world, node| {
            let Some((label, Some(font))) = world.node::<Self>(node) else { return Vec2::ZERO };
            label.block(font, &world.assets.languages).size()
        });
    }

    fn prepare(label: &mut NodeMut<'_, Self>) {
        let font = label.state.insert(label.context.font("font", &label.props.font));
        let missing = font.missing_from(label.context.assets.languages.shown(&label.props.text));
        label.context.report_missing_glyph(missing);
    }

    fn draw(&self, font: &Option<Rc<Font>>, canvas: &mut Canvas<'_>) {
        let Some(font) = font else { return };
        if !self.follow_transform {
            canvas.keep_upright();
        }
        let block = self.block(font, canvas.languages());
        canvas.text_block(&block, if self.centered { -block.size() / 2.0 } else { Vec2::ZERO }, self.color);
    }
}

impl Label {
    fn block(&self, font: &Font, languages: &Languages) -> TextBlock {
        let align = if self.centered { TextAlign::Center } else { TextAlign::Auto };
        font.lay_out(languages.shown(&self.text), TextFormat::new(self.font_size).aligned(align))
    }
}
