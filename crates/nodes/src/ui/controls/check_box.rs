use glam::{Vec2, vec2};
use playfield_render::{Rect, TextAlign};
use playfield_schema::{Color, Props, Text};
use playfield_world::{Canvas, Declaration, Gizmos, Kind, NodeMut};

use super::{ControlProps, ControlState, Gesture, Look, Role, Widget};
use crate::ui::Cue;

/// A box to tick, with its text beside it.
#[derive(Props, Clone, Debug)]
pub struct CheckBox {
    /// What it says.
    pub text: Text,
    /// It is ticked.
    pub checked: bool,
    /// What every control has.
    #[prop(flatten)]
    pub control: ControlProps,
}

impl Kind for CheckBox {
    type State = ControlState<()>;

    fn declare(kind: &mut Declaration<'_, Self>) {
        super::declare(kind);
        kind.event("onToggled", "The player ticked or cleared it. Carries whether it is ticked.")
            .carries("boolean");
    }

    fn prepare(check_box: &mut NodeMut<'_, Self>) {
        super::prepare(check_box);
    }

    fn draw(&self, ControlState { look, .. }: &Self::State, canvas: &mut Canvas<'_>) {
        let (area, theme, side) = (look.begin(canvas), &look.theme, side(look));
        let square = Rect::new(vec2(0.0, ((area.max.y - side) / 2.0).floor()), Vec2::splat(side));
        let radius = theme.corner_radius.min(side / 4.0);
        let ticked = theme.skin.checked.as_ref().filter(|_| self.checked && look.image.is_none());
        if let Some(patch) = ticked.or(look.image.as_ref()).or(theme.skin.check.as_ref()) {
            patch.draw(canvas, square);
        } else {
            let fill = if look.status.pressed { theme.button_pressed_color } else { theme.field_color };
            look.draw_plain_box(canvas, square, radius, fill);
        }
        if self.checked && ticked.is_none() {
            Self::draw_tick(canvas, square, look.ink(theme.check_color));
        }
        let corner = look.text_corner(Rect { min: vec2(side + look.spacing, 0.0), ..area }, TextAlign::Left);
        canvas.text_block(&look.text, corner, look.label_ink(theme.text_color));
        look.draw_focus(canvas, square, radius);
    }

    fn gizmo(&self, state: &Self::State, gizmos: &mut Gizmos<'_>) {
        state.look.outline(gizmos);
    }
}

impl Widget for CheckBox {
    type Own = ();
    const ROLE: Role = Role::Input;

    fn control(&self) -> &ControlProps {
        &self.control
    }

    fn measure(check_box: &mut NodeMut<'_, Self>) -> Vec2 {
        let look = &mut check_box.state.look;
        let text =
            look.set_text(check_box.context.assets.languages.shown(&check_box.props.text), TextAlign::Auto);
        let gap = if text.x > 0.0 { look.spacing } else { 0.0 };
        vec2(side(look) + gap + text.x, side(look).max(text.y))
    }

    fn respond(check_box: &mut NodeMut<'_, Self>, gesture: Gesture) -> bool {
        let Gesture::Activate { .. } = gesture else { return false };
        check_box.props.checked ^= true;
        check_box.state.look.theme.play(Cue::Press, &mut check_box.context);
        check_box.context.emit("onToggled", check_box.props.checked);
        true
    }
}

impl CheckBox {
    pub(in crate::ui) fn draw_tick(canvas: &mut Canvas<'_>, square: Rect, color: Color) {
        let (at, width) = (|x, y| square.min + square.size() * vec2(x, y), square.size().x / 8.0);
        let (knee, reach) = (at(0.42, 0.7), Vec2::splat(width * 0.35));
        canvas.line(at(0.23, 0.51), knee + reach, width, color);
        canvas.line(knee, at(0.79, 0.3), width, color);
    }
}

fn side(look: &Look) -> f32 {
    look.theme.skin.check.as_ref().map_or(1.2 * look.text_size, |patch| patch.size().y).round()
}
