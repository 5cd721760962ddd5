use std::ops::Range;

use glam::{Vec2, vec2};
use playfield_render::{Rect, TextAlign};
use playfield_schema::{Props, Text};
use playfield_world::{Canvas, Declaration, EditCommand, Gizmos, Key, Kind, NodeMut, Stroke};

use super::editing::Line;
use super::look::{faded, inset};
use super::{ControlProps, ControlState, Gesture, Look, Role, Widget};

const CARET_WIDTH: f32 = 2.0;
/// The caret shows for this many steps of every 60.
const CARET_STEPS: u32 = 36;
/// A second press this soon, at the same letter, selects the word.
const DOUBLE_CLICK_STEPS: u32 = 24;

/// A box to type one line of text in.
#[derive(Props, Clone, Debug)]
pub struct TextField {
    /// What it holds.
    pub text: Text,
    /// What it says while it is empty and does not have the focus.
    pub placeholder: Text,
    /// The most code points that the player can put in it; 0 for any number.
    pub max_length: u32,
    /// Where the text lies while it fits.
    pub text_align: TextAlign,
    /// What every control has.
    #[prop(flatten)]
    pub control: ControlProps,
}

/// Where the editing stands.
#[derive(Default)]
pub struct Editing {
    line: Line,
    /// Where in the shown text an input method's unfinished letters are.
    composing: Range<usize>,
    /// How far text that does not fit is moved to the left.
    scrolled: f32,
    /// Steps with the focus since the player last did anything.
    idle_steps: u32,
    /// Where the last press was, until a key is struck.
    pressed_at: Option<usize>,
}

impl Kind for TextField {
    type State = ControlState<Editing>;

    fn declare(kind: &mut Declaration<'_, Self>) {
        super::declare(kind);
        kind.event("onChanged", "The player changed its text. Carries the text.").carries("string");
        kind.event("onSubmitted", "The player pressed Enter. Carries the text.").carries("string");
        kind.read_only("selectedText", "The part of its text that is selected.", |_, state| {
            Text::from(state.own.line.selected())
        });
        kind.read_only("caret", "How many code points are before the caret.", |_, state| {
            state.own.line.text[..state.own.line.caret].chars().count()
        });
        kind.method("selectAll", [], "Selects all its text.", |field, ()| {
            field.state.own.line.select_all();
            Ok(())
        });
    }

    fn prepare(field: &mut NodeMut<'_, Self>) {
        super::prepare(field);
        if field.state.own.line.text != field.props.text {
            field.state.own.line = Line::new(&field.props.text);
            field.props.text = field.state.own.line.text.as_str().into();
        }
    }

    fn draw(&self, ControlState { look, own: editing }: &Self::State, canvas: &mut Canvas<'_>) {
        let (area, theme, focused) = (look.begin(canvas), &look.theme, look.status.focused);
        look.draw_box(canvas, area, theme.skin.field.as_ref(), theme.field_color);
        let corner = self.text_corner(look, editing);
        let color = if self.text.is_empty() && !focused { theme.placeholder_color } else { theme.text_color };
        let window =
            Rect::new(vec2(look.padding - 1.0, 0.0), vec2(room(look) + CARET_WIDTH + 1.0, area.max.y));
        canvas.clipped(window, |canvas| {
            let selection =
                if focused && editing.composing.is_empty() { editing.line.selection() } else { 0..0 };
            for stretch in look.text.stretches(selection) {
                canvas.fill_rect(band(look, corner.x, stretch), 2.0, faded(theme.button_hover_color, 0.9));
            }
            canvas.text_block(&look.text, corner, look.ink(color));
            for stretch in look.text.stretches(editing.composing.clone()) {
                let letters = band(look, corner.x, stretch);
                canvas.fill_rect(
                    Rect { min: letters.min.with_y(letters.max.y - 1.0), ..letters },
                    0.0,
                    color,
                );
            }
            if focused && editing.idle_steps % 60 < CARET_STEPS {
                canvas.fill_rect(self.caret(look, editing), 0.0, theme.caret_color);
            }
        });
        look.draw_focus(canvas, area, theme.corner_radius);
    }

    fn gizmo(&self, state: &Self::State, gizmos: &mut Gizmos<'_>) {
        state.look.outline(gizmos);
    }
}

impl Widget for TextField {
    type Own = Editing;
    const ROLE: Role = Role::Editor;

    fn control(&self) -> &ControlProps {
        &self.control
    }

    fn measure(field: &mut NodeMut<'_, Self>) -> Vec2 {
        let look = &field.state.look;
        vec2(10.0 * look.text_size, (1.3 * look.text_size).round() + 2.0 * look.padding)
    }

    fn settle(field: &mut NodeMut<'_, Self>) -> f32 {
        let (ControlState { look, own: editing }, context) = (&mut *field.state, &mut field.context);
        let (focused, Line { text, .. }, selection) =
            (look.status.focused, &editing.line, editing.line.selection());
        let unfinished = if focused { context.input.typing.preedit() } else { "" };
        editing.composing = selection.start..selection.start + unfinished.len();
        if !unfinished.is_empty() {
            look.set_text(
                &[&text[..selection.start], unfinished, &text[selection.end..]].concat(),
                TextAlign::Left,
            );
        } else if text.is_empty() && !focused {
            look.set_text(context.assets.languages.shown(&field.props.placeholder), TextAlign::Left);
        } else {
            look.set_text(text, TextAlign::Left);
        }

        let caret = look.text.caret_at(if focused { editing.shown_caret() } else { 0 });
        editing.scrolled =
            editing.scrolled.min(caret).max(caret - room(look)).min(look.text.size().x - room(look)).max(0.0);
        if focused {
            let caret = field.props.caret(look, editing);
            context.input.typing.caret = Some(Rect::new(look.status.area.min + caret.min, caret.size()));
        } else {
            (editing.idle_steps, editing.pressed_at) = (0, None);
        }
        0.0
    }

    fn respond(field: &mut NodeMut<'_, Self>, gesture: Gesture) -> bool {
        let ControlState { look, own: editing } = &mut *field.state;
        match gesture {
            Gesture::Press(point) | Gesture::Drag(point) => {
                let byte = look.text.byte_at(point.x - field.props.text_corner(look, editing).x);
                match gesture {
                    Gesture::Press(_) => editing.press_at(byte, field.context.input.typing.is_shifted()),
                    _ if editing.pressed_at == Some(byte) => {}
                    _ => editing.drag_to(byte),
                }
            }
            Gesture::Activate { by_pointer: false } => {
                field.context.emit("onSubmitted", field.props.text.clone())
            }
            Gesture::Type => {
                editing.idle_steps = editing.idle_steps.wrapping_add(1);
                for stroke in field.context.input.typing.strokes().to_vec() {
                    strike(field, stroke);
                }
            }
            _ => return false,
        }
        true
    }
}

impl TextField {
    fn text_corner(&self, look: &Look, editing: &Editing) -> Vec2 {
        let inside = inset(Rect::new(Vec2::ZERO, look.status.area.size().round()), look.padding);
        let align = if look.text.size().x > room(look) { TextAlign::Left } else { self.text_align };
        look.text_corner(inside, align) - Vec2::X * editing.scrolled
    }

    fn caret(&self, look: &Look, editing: &Editing) -> Rect {
        let x = (self.text_corner(look, editing).x + look.text.caret_at(editing.shown_caret())).round();
        band(look, x, 0.0..CARET_WIDTH)
    }
}

impl Editing {
    fn shown_caret(&self) -> usize {
        if self.composing.is_empty() { self.line.caret } else { self.composing.end }
    }

    fn press_at(&mut self, byte: usize, selecting: bool) {
        self.line.move_to(byte, selecting);
        if self.pressed_at.replace(byte) == Some(byte) && self.idle_steps <= DOUBLE_CLICK_STEPS {
            self.line.select_word();
        }
        self.idle_steps = 0;
    }

    fn drag_to(&mut self, byte: usize) {
        self.line.move_to(byte, true);
        (self.idle_steps, self.pressed_at) = (0, None);
    }
}

/// The width that text has.
fn room(look: &Look) -> f32 {
    (look.status.area.size().x - 2.0 * look.padding).max(0.0)
}

/// A stretch of the line, as tall as the caret.
fn band(look: &Look, left: f32, stretch: Range<f32>) -> Rect {
    let height = (1.2 * look.text_size).round();
    let top = ((look.status.area.size().y - height) / 2.0).round();
    Rect { min: vec2(left + stretch.start, top), max: vec2(left + stretch.end, top + height) }
}

fn strike(field: &mut NodeMut<'_, TextField>, stroke: Stroke) {
    let (ControlState { look, own: editing }, context) = (&mut *field.state, &mut field.context);
    let line = &mut editing.line;
    match stroke {
        Stroke::Text(text) => line.insert(&text, field.props.max_length as usize),
        Stroke::Key { key: Key::Enter | Key::KeypadEnter, .. } => {
            context.emit("onSubmitted", field.props.text.clone())
        }
        Stroke::Key { key, shifted, by_word } => {
            let key = match key {
                Key::Left if look.text.is_right_to_left() => Key::Right,
                Key::Right if look.text.is_right_to_left() => Key::Left,
                _ => key,
            };
            line.press(key, shifted, by_word);
        }
        Stroke::Edit(EditCommand::SelectAll) => line.select_all(),
        Stroke::Edit(command) if !line.selected().is_empty() => {
            context.input.typing.copied = Some(line.selected().into());
            if command == EditCommand::Cut {
                line.insert("", 0);
            }
        }
        _ => {}
    }
    (editing.idle_steps, editing.pressed_at) = (0, None);
    if line.text != field.props.text {
        field.props.text = line.text.as_str().into();
        context.emit("onChanged", field.props.text.clone());
    }
}
