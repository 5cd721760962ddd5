//! A text field whose text is taken once: on Enter, or on leaving it.

use egui::text::CCursorRange;
use egui::{Align2, Id, Key, KeyboardShortcut, Margin, Modifiers, Response, TextEdit, Ui};

use super::HEIGHT;
use crate::look::Palette;

pub struct TextBox<'a> {
    pub id: Id,
    pub shown: &'a str,
    pub hint: &'static str,
    /// It has several lines, and Shift+Enter starts one.
    pub is_prose: bool,
    pub accepts: &'a dyn Fn(&str) -> bool,
}

/// What has been typed and not yet taken.
#[derive(Clone)]
struct Draft {
    text: String,
    /// When its field last showed.
    pass: u64,
}

pub fn draft(ui: &Ui, id: Id) -> Option<String> {
    let pass = ui.ctx().cumulative_pass_nr();
    ui.data(|data| data.get_temp::<Draft>(id)).filter(|draft| draft.pass + 1 >= pass).map(|draft| draft.text)
}

pub fn select_all(ui: &Ui, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::select_all_str(text)));
    state.store(ui.ctx(), id);
}

impl TextBox<'_> {
    pub fn show(self, ui: &mut Ui, width: f32) -> (Response, Option<String>) {
        let draft = draft(ui, self.id);
        let is_wrong = draft.as_deref().is_some_and(|draft| !(self.accepts)(draft));
        let (had_draft, mut text) = (draft.is_some(), draft.unwrap_or_else(|| self.shown.into()));
        let edit = if self.is_prose {
            let new_line = KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter);
            TextEdit::multiline(&mut text).desired_rows(2).return_key(new_line)
        } else {
            TextEdit::singleline(&mut text).align(Align2::LEFT_CENTER)
        };
        let edit = edit.id(self.id).hint_text(self.hint).margin(Margin::symmetric(6, 2)).desired_width(width);
        let edit = edit.text_color_opt(is_wrong.then_some(Palette::of(ui).error));
        let response = ui.add_sized([width, HEIGHT], edit);

        // A press elsewhere may change the selection, so the text cannot wait for the click.
        let is_elsewhere = !response.contains_pointer();
        let (is_left, is_cancelled) = ui.input(|input| {
            let is_entered = input.key_pressed(Key::Enter) && !input.modifiers.shift;
            (is_entered || is_elsewhere && input.pointer.any_pressed(), input.key_pressed(Key::Escape))
        });
        if is_left {
            response.surrender_focus();
        }
        if !had_draft && !response.changed() {
            return (response, None);
        }
        if ui.memory(|memory| memory.has_focus(self.id)) {
            let pass = ui.ctx().cumulative_pass_nr();
            ui.data_mut(|data| _ = data.insert_temp(self.id, Draft { text, pass }));
            return (response, None);
        }
        ui.data_mut(|data| data.remove::<Draft>(self.id));
        ui.ctx().request_repaint();
        (response, (!is_cancelled).then_some(text))
    }
}
