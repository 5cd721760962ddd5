use glam::{Vec2, vec2};
use playfield_render::{Rect, TextAlign};
use playfield_schema::{Props, Text};
use playfield_world::{Canvas, Declaration, Gizmos, Kind, NodeMut};

use super::look::inset;
use super::{ControlProps, ControlState, Gesture, Look, Role, Widget};
use crate::ui::Cue;
use crate::ui::scale::Scale;

/// The share of the knob's height that the track takes.
const TRACK: f32 = 0.4;
/// The room for the value at the right, in ems.
const VALUE_EMS: f32 = 3.2;

/// A knob to drag along a track, or to move with left and right.
#[derive(Props, Clone, Debug)]
pub struct Slider {
    /// Where the knob is.
    pub value: f64,
    /// The value at the left.
    pub min: f64,
    /// The value at the right.
    #[prop(default = 1.0)]
    pub max: f64,
    /// The player's values are this far apart; 0 for any, and a twentieth of the range for a key press.
    #[prop(min = 0.0)]
    pub step: f64,
    /// Writes the value at its right: as a percentage, if the range is 0 to 1.
    pub show_value: bool,
    /// What every control has.
    #[prop(flatten)]
    pub control: ControlProps,
}

impl Kind for Slider {
    type State = ControlState<()>;

    fn declare(kind: &mut Declaration<'_, Self>) {
        super::declare(kind);
        kind.event("onValueChanged", "The player moved it. Carries the value.").carries("number");
    }

    fn prepare(slider: &mut NodeMut<'_, Self>) {
        super::prepare(slider);
        if let Some(problem) = slider.props.scale().problem().filter(|_| slider.context.origin().is_some()) {
            slider.context.report_at("max", problem);
        }
    }

    fn draw(&self, ControlState { look, .. }: &Self::State, canvas: &mut Canvas<'_>) {
        let (area, theme) = (look.begin(canvas), &look.theme);
        let (side, travel) = self.knob_side_and_travel(look);
        let level = |left: f32, size: Vec2| Rect::new(vec2(left, (area.max.y - size.y) / 2.0).round(), size);
        let (skin, left) = (&theme.skin, travel * self.scale().part(self.value));
        let knob = level(left, vec2(side, skin.knob.as_ref().map_or(side, |patch| patch.size().y)));
        let track = match &skin.track {
            Some(patch) => level(0.0, vec2(travel + side, patch.size().y.min(area.max.y))),
            None => {
                let rim = vec2(0.0, (knob.size().y * (1.0 - TRACK) / 2.0).round());
                Rect { min: knob.min.with_x(0.0) + rim, max: knob.max.with_x(travel + side) - rim }
            }
        };
        draw_track(look, canvas, track, knob.center().x);
        draw_knob(look, canvas, knob);
        canvas.text_block(
            &look.text,
            look.text_corner(area, TextAlign::Right),
            look.label_ink(theme.text_color),
        );
    }

    fn gizmo(&self, state: &Self::State, gizmos: &mut Gizmos<'_>) {
        state.look.outline(gizmos);
    }
}

impl Widget for Slider {
    type Own = ();
    const ROLE: Role = Role::Input;

    fn control(&self) -> &ControlProps {
        &self.control
    }

    fn measure(slider: &mut NodeMut<'_, Self>) -> Vec2 {
        vec2(220.0, slider.state.look.theme.skin.knob.as_ref().map_or(20.0, |patch| patch.size().y))
    }

    fn settle(slider: &mut NodeMut<'_, Self>) -> f32 {
        let (look, props) = (&mut slider.state.look, &*slider.props);
        look.fit_text_to_height(&props.control);
        let number = if props.show_value { props.shown_value() } else { Default::default() };
        look.set_text(&number, TextAlign::Left);
        0.0
    }

    fn respond(slider: &mut NodeMut<'_, Self>, gesture: Gesture) -> bool {
        let (side, travel) = slider.props.knob_side_and_travel(&slider.state.look);
        let value = match gesture {
            Gesture::Press(point) | Gesture::Drag(point) => {
                slider.props.scale().at((point.x - side / 2.0) / travel)
            }
            Gesture::Nudge(direction) => slider.props.scale().nudged(slider.props.value, direction),
            _ => return false,
        };
        if std::mem::replace(&mut slider.props.value, value) != value {
            slider.context.emit("onValueChanged", value);
            if slider.props.step > 0.0 || matches!(gesture, Gesture::Nudge(_)) {
                slider.state.look.theme.play(Cue::Focus, &mut slider.context);
            }
        }
        true
    }
}

impl Slider {
    fn scale(&self) -> Scale {
        Scale { min: self.min, max: self.max, step: self.step }
    }

    fn knob_side_and_travel(&self, look: &Look) -> (f32, f32) {
        let size = look.status.area.size().round();
        let width = size.x - if self.show_value { (VALUE_EMS * look.text_size).round() } else { 0.0 };
        let side = look.theme.skin.knob.as_ref().map_or(size.y, |patch| patch.size().x);
        let side = side.min(width / 2.0).max(0.0);
        (side, (width - side).max(1.0))
    }

    fn shown_value(&self) -> Text {
        if (self.min, self.max) == (0.0, 1.0) {
            return Scale::percentage(self.scale().part(self.value));
        }
        let parts = if self.step == 0.0 && self.max - self.min >= 20.0 { 1.0 } else { 100.0 };
        smol_str::format_smolstr!(
            "{}",
            (self.value.min(self.max).max(self.min) * parts).round() / parts + 0.0
        )
    }
}

fn draw_track(look: &Look, canvas: &mut Canvas<'_>, track: Rect, filled_to: f32) {
    let (theme, filled) = (&look.theme, Rect { max: track.max.with_x(filled_to), ..track });
    look.draw_themed_box(canvas, track, theme.skin.track.as_ref(), theme.progress_back_color);
    match &theme.skin.fill {
        Some(fill) => canvas.clipped(filled, |canvas| fill.draw(canvas, track)),
        None => canvas.fill_rect(filled, theme.corner_radius, look.ink(theme.progress_fill_color)),
    }
}

fn draw_knob(look: &Look, canvas: &mut Canvas<'_>, knob: Rect) {
    let (theme, radius) = (&look.theme, look.theme.corner_radius * 2.0);
    if let Some(patch) = &theme.skin.knob {
        look.image.as_ref().unwrap_or(patch).draw(canvas, knob);
        return look.draw_focus(canvas, knob, radius);
    }
    let knob = inset(knob, if look.status.hovered || look.status.pressed { 0.0 } else { 1.0 });
    if !look.draw_image(canvas, knob) {
        look.draw_plain_box(canvas, knob, radius, look.ink(theme.button_text_color));
    }
    look.draw_focus(canvas, inset(knob, -1.0), radius);
}
