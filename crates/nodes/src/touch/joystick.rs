use glam::Vec2;
use playfield_schema::Text;
use playfield_world::{Canvas, Category, Declaration, Gizmos, Kind, NodeMut};

use super::grip::draw_disc;
use super::{Grip, TouchControl, Zoned, touch_props};

/// The knob's radius, as a part of the stick's. It travels the rest.
const KNOB: f32 = 0.4;

touch_props! {
    /// An on-screen stick that pushes four actions. Its place is its middle, and its angle and
    /// scale make no difference.
    pub struct VirtualJoystick {
        /// The actions for left, right, up and down, separated by commas. Any may be blank.
        pub touch_actions: Text,
        /// How far a finger goes for a full push, in game pixels.
        #[prop(default = 64.0, min = 1.0)]
        pub touch_radius: f32,
        /// The part of the radius in which it pushes nothing.
        #[prop(default = 0.2, min = 0.0, max = 0.95)]
        pub deadzone: f32,
        /// Its middle moves to where the finger came down, until that lifts.
        pub floating: bool,
    }
}

impl VirtualJoystick {
    /// Where it is pushed, with right and down positive, and no longer than 1.
    pub fn direction(&self, grip: &Grip) -> Vec2 {
        let offset = (grip.position - self.base(grip)) / self.touch_radius;
        let length = (offset.length().min(1.0) - self.deadzone) / (1.0 - self.deadzone);
        if length > 0.0 { offset.normalize_or_zero() * length } else { Vec2::ZERO }
    }

    fn base(&self, grip: &Grip) -> Vec2 {
        if self.floating && grip.is_held() { grip.start } else { Vec2::ZERO }
    }
}

impl TouchControl for VirtualJoystick {
    fn push(stick: &mut NodeMut<'_, Self>, _was_held: bool, pushes: &mut Vec<(Text, f32)>) {
        let Vec2 { x, y } = stick.props.direction(stick.state);
        pushes
            .extend(stick.state.actions.iter().cloned().zip([-x, x, -y, y]).filter(|(_, push)| *push > 0.0));
    }
}

impl Kind for VirtualJoystick {
    type State = Grip;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Ui);
        kind.read_only("held", "Whether a finger or the mouse holds it.", |_, grip| grip.is_held());
        kind.read_only("direction", "Where it is pushed; no longer than 1.", Self::direction);
    }

    fn prepare(stick: &mut NodeMut<'_, Self>) {
        super::prepare(stick, &stick.props.touch_actions.clone());
    }

    fn draw(&self, grip: &Grip, canvas: &mut Canvas<'_>) {
        let Some(opacity) = grip.opacity(self.touch_opacity) else { return };
        let (base, radius) = (self.base(grip), self.touch_radius);
        let knob = base + self.direction(grip) * radius * (1.0 - KNOB);
        canvas.keep_upright();
        draw_disc(canvas, base, radius, self.touch_color, opacity, 0.3);
        draw_disc(canvas, knob, radius * KNOB, self.touch_color, opacity, 1.0);
    }

    fn gizmo(&self, _grip: &Grip, gizmos: &mut Gizmos<'_>) {
        self.zone().gizmo(gizmos);
    }
}
