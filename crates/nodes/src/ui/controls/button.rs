use glam::{Vec2, vec2};
use playfield_render::TextAlign;
use playfield_schema::{Props, Text};
use playfield_world::{Canvas, Declaration, Gizmos, Kind, NodeMut, SceneAction};

use super::look::inset;
use super::{ControlProps, ControlState, Gesture, Role, Status, Widget};
use crate::ui::Cue;

/// Text or a picture to press.
#[derive(Props, Clone, Debug)]
pub struct Button {
    /// What it says.
    pub text: Text,
    /// Where the text lies. `Auto` centres it.
    pub text_align: TextAlign,
    /// `scene:NAME`, `push:NAME`, `pop` or `quit`; empty to leave it to a listener.
    pub action: Text,
    /// What every control has.
    #[prop(flatten)]
    pub control: ControlProps,
}

impl Kind for Button {
    type State = ControlState<Option<SceneAction>>;

    fn declare(kind: &mut Declaration<'_, Self>) {
        super::declare(kind);
        kind.event("onPressed", "It was pressed. Carries its action, which happens at the next step.")
            .carries("string");
    }

    fn prepare(button: &mut NodeMut<'_, Self>) {
        super::prepare(button);
        let (action, context) = (&button.props.action, &mut button.context);
        let parsed = (!action.is_empty()).then(|| SceneAction::parse(action, &context.assets.project));
        button.state.own =
            parsed.and_then(|parsed| parsed.map_err(|why| context.report_at("action", why)).ok());
    }

    fn draw(&self, ControlState { look, .. }: &Self::State, canvas: &mut Canvas<'_>) {
        let (area, theme) = (look.begin(canvas), &look.theme);
        let fill = match look.status {
            Status { disabled: true, .. } => theme.button_disabled_color,
            Status { pressed: true, .. } => theme.button_pressed_color,
            Status { hovered: true, .. } => theme.button_hover_color,
            _ => theme.button_color,
        };
        let (skin, Status { disabled, pressed, focused, hovered, .. }) = (&theme.skin, look.status);
        let fitting = [
            (disabled, &skin.button_disabled),
            (!disabled && pressed, &skin.button_pressed),
            (!disabled && (focused || hovered), &skin.button_focus),
            (true, &skin.button),
        ];
        let patch = fitting.into_iter().find_map(|(fits, patch)| patch.as_ref().filter(|_| fits));
        look.draw_box(canvas, area, patch, fill);
        let sunk = if pressed { Vec2::Y * theme.texture_scale.max(1.0) } else { Vec2::ZERO };
        let corner = look.text_corner(inset(area, look.padding), self.align()) + sunk;
        canvas.text_block(&look.text, corner, look.label_ink(theme.button_text_color));
        if skin.button_focus.is_none() || look.is_bare || look.image.is_some() {
            look.draw_focus(canvas, area, theme.corner_radius);
        }
    }

    fn gizmo(&self, state: &Self::State, gizmos: &mut Gizmos<'_>) {
        state.look.outline(gizmos);
    }
}

impl Widget for Button {
    type Own = Option<SceneAction>;
    const ROLE: Role = Role::Input;

    fn control(&self) -> &ControlProps {
        &self.control
    }

    fn measure(button: &mut NodeMut<'_, Self>) -> Vec2 {
        let (look, text) =
            (&mut button.state.look, button.context.assets.languages.shown(&button.props.text));
        let size = look.set_text(text, button.props.align()) + 2.0 * look.padding;
        let blank = vec2(4.0 * look.text_size, look.text_size + 2.0 * look.padding);
        if text.is_empty() { look.image_size().unwrap_or(blank) } else { size }
    }

    fn settle(button: &mut NodeMut<'_, Self>) -> f32 {
        let (look, align) = (&mut button.state.look, button.props.align());
        // Centred text may take half of the padding.
        let margins = look.padding * if align == TextAlign::Center { 1.0 } else { 1.5 };
        let text = button.context.assets.languages.shown(&button.props.text);
        look.squeeze_text(text, align, look.status.area.size().x - margins);
        0.0
    }

    fn respond(button: &mut NodeMut<'_, Self>, gesture: Gesture) -> bool {
        let Gesture::Activate { .. } = gesture else { return false };
        button.state.look.theme.play(Cue::Press, &mut button.context);
        button.context.emit("onPressed", button.props.action.clone());
        if let Some(action) = &button.state.own {
            button.context.flow.request(action.clone());
        }
        true
    }
}

impl Button {
    fn align(&self) -> TextAlign {
        if self.text_align == TextAlign::Auto { TextAlign::Center } else { self.text_align }
    }
}
