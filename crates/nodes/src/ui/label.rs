use glam::Vec2;
use playfield_schema::{Color, Props, Text};
use playfield_world::{Canvas, Category, Declaration, Kind};

/// Draws text.
#[derive(Props, Clone, Debug)]
pub struct Label {
    /// What it says. A newline breaks the line.
    pub text: Text,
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
    type State = ();

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Ui);
    }

    fn draw(&self, (): &(), canvas: &mut Canvas<'_>) {
        if !self.follow_transform {
            canvas.keep_upright();
        }
        canvas.text(
            canvas.languages().shown(&self.text),
            Vec2::ZERO,
            self.font_size,
            self.color,
            self.centered,
        );
    }
}
