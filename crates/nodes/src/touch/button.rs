use glam::Vec2;
use playfield_render::{TextAlign, TextFormat};
use playfield_schema::{Color, Text};
use playfield_world::{Canvas, Category, Declaration, Gizmos, Kind, NodeMut};

use super::face::Face;
use super::grip::{draw_disc, faded};
use super::{Grip, TouchControl, Zoned, touch_props};

/// The label's size, and the most of its width, in radii.
const LABEL_SIZE: f32 = 0.7;
const LABEL_WIDTH: f32 = 1.6;

touch_props! {
    /// A round on-screen button that presses an action. Its place is its middle, and its angle and
    /// scale make no difference.
    pub struct TouchButton {
        /// The action. Of several, separated by commas, the first counts.
        pub touch_actions: Text,
        /// Its radius in game pixels.
        #[prop(default = 40.0, min = 1.0)]
        pub touch_radius: f32,
        /// Its label.
        pub text: Text,
        /// A TrueType, OpenType or BMFont file; empty for the built-in font.
        #[prop(asset = Font)]
        pub font: Text,
        /// An image to draw instead of the disc, and as wide.
        #[prop(asset = Image)]
        pub texture: Text,
        /// A tag of that Aseprite file. Its first frame shows, and its last while the button is held.
        pub tag: Text,
        /// It takes a finger that slides in, and lets go of one that slides out.
        pub slide: bool,
    }
}

impl TouchControl for TouchButton {
    fn slides(&self) -> bool {
        self.slide
    }

    fn push(button: &mut NodeMut<'_, Self>, was_held: bool, pushes: &mut Vec<(Text, f32)>) {
        let is_held = button.state.is_held();
        if is_held != was_held {
            button.context.emit(if is_held { "onPressed" } else { "onReleased" }, ());
        }
        pushes.extend(button.state.actions.first().filter(|_| is_held).map(|action| (action.clone(), 1.0)));
    }
}

impl Kind for TouchButton {
    type State = Grip;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Ui);
        kind.event("onPressed", "A finger or the mouse has taken hold of it.");
        kind.event("onReleased", "It has been let go.");
        kind.read_only("held", "Whether a finger or the mouse holds it.", |_, grip| grip.is_held());
    }

    fn prepare(button: &mut NodeMut<'_, Self>) {
        super::prepare(button, &button.props.touch_actions.clone());
        button.state.font = Some(button.context.font("font", &button.props.font));
        button.state.face = Face::load(&mut button.context, &button.props.texture, &button.props.tag);
    }

    fn draw(&self, grip: &Grip, canvas: &mut Canvas<'_>) {
        let Some(opacity) = grip.opacity(self.touch_opacity) else { return };
        canvas.keep_upright();
        match &grip.face {
            Some(face) => {
                face.draw(canvas, self.touch_radius, grip.is_held(), faded(self.touch_color, opacity))
            }
            None => draw_disc(canvas, Vec2::ZERO, self.touch_radius, self.touch_color, opacity, 0.8),
        }
        let (label, size) = (canvas.languages().shown(&self.text), self.touch_radius * LABEL_SIZE);
        let Some(font) = &grip.font else { return };
        let lay_out = |size| font.lay_out(label, TextFormat::new(size).aligned(TextAlign::Center));
        let block = lay_out(size * (self.touch_radius * LABEL_WIDTH / lay_out(size).size().x).min(1.0));
        canvas.text_block(&block, -block.size() / 2.0, faded(Color::BLACK, (2.0 * opacity).min(1.0)));
    }

    fn gizmo(&self, _grip: &Grip, gizmos: &mut Gizmos<'_>) {
        self.zone().gizmo(gizmos);
    }
}
