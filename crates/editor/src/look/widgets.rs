//! Each has a name, which screen readers speak and tests click.

use egui::{Align, Button, Color32, Frame, Key, Layout, Margin, Response, RichText, TextEdit, Ui, vec2};

use super::{Icon, Palette};

/// An icon and a text, as one text.
pub fn labelled(icon: Icon, text: &str) -> String {
    format!("{}  {text}", icon.unicode())
}

/// An icon as text, to give it a colour or a size.
pub fn glyph(icon: Icon) -> RichText {
    RichText::new(icon.unicode())
}

/// The look of [`icon_button`] and [`icon_toggle`].
pub fn icon_only(icon: Icon, is_on: bool) -> Button<'static> {
    Button::selectable(is_on, glyph(icon)).small().min_size(vec2(24.0, 22.0))
}

/// An icon whose name shows on hover.
pub fn icon_button(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    icon_toggle(ui, icon, name, false)
}

/// An [`icon_button`] that is lit if `is_on`.
pub fn icon_toggle(ui: &mut Ui, icon: Icon, name: &str, is_on: bool) -> Response {
    ui.add(icon_only(icon, is_on)).accessible_name(name).on_hover_text(name)
}

/// A button, or a row of a menu, with an icon before its name.
pub fn button(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    ui.button(labelled(icon, name)).accessible_name(name)
}

/// The button that a dialog expects. Enter presses it.
pub fn main_button(ui: &mut Ui, name: &str, is_enabled: bool) -> bool {
    let palette = Palette::of(ui);
    let text =
        super::bold(name).color(if ui.visuals().dark_mode { palette.backdrop } else { Color32::WHITE });
    let button = Button::new(text).fill(palette.accent).min_size(vec2(76.0, 26.0));
    ui.add_enabled(is_enabled, button).clicked()
        || is_enabled && ui.input(|input| input.key_pressed(Key::Enter))
}

/// One of a dialog's other buttons.
pub fn side_button(ui: &mut Ui, name: &str) -> bool {
    ui.add(Button::new(name).min_size(vec2(76.0, 26.0))).clicked()
}

/// A dialog's last row. Its buttons go from the right to the left.
pub fn button_row<T>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> T) -> T {
    ui.add_space(12.0);
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 26.0),
        Layout::right_to_left(Align::Center),
        buttons,
    )
    .inner
}

/// A dialog's usual last row. Either button closes it; true if that was the main one.
pub fn confirm_or_cancel(ui: &mut Ui, name: &str, is_enabled: bool) -> bool {
    let (is_confirmed, is_cancelled) =
        button_row(ui, |ui| (main_button(ui, name, is_enabled), side_button(ui, "Cancel")));
    if is_confirmed || is_cancelled {
        ui.close();
    }
    is_confirmed
}

/// A field that fills the row, and filters a list as one types.
pub fn search_field(ui: &mut Ui, text: &mut String, name: &str) -> Response {
    let field =
        TextEdit::singleline(text).hint_text(labelled(Icon::Search, name)).margin(Margin::symmetric(6, 3));
    ui.add(field.desired_width(f32::INFINITY)).accessible_name(name)
}

/// A dialog's text field under its name. It takes the keyboard, with `first_selection` selected, when it first shows.
pub fn dialog_field(
    ui: &mut Ui,
    name: &str,
    text: &mut String,
    first_selection: &mut Option<std::ops::Range<usize>>,
) -> Response {
    let label = ui.label(name);
    let mut field =
        TextEdit::singleline(text).margin(Margin::symmetric(6, 4)).desired_width(f32::INFINITY).show(ui);
    if let Some(range) = first_selection.take_if(|_| !ui.is_sizing_pass()) {
        let [start, end] = [range.start, range.end].map(egui::text::CCursor::new);
        field.state.cursor.set_char_range(Some(egui::text::CCursorRange::two(start, end)));
        field.state.store(ui.ctx(), field.response.id);
        field.response.request_focus();
    }
    field.response.response.labelled_by(label.id)
}

/// The first of some files, and how many more there are.
pub fn file_list(ui: &mut Ui, paths: &[playfield_schema::Text], most: usize) {
    paths.iter().take(most).for_each(|path| _ = ui.label(labelled(super::icon_of_file(path), path)));
    if paths.len() > most {
        ui.weak(format!("and {} more", paths.len() - most));
    }
}

/// `1 node`, `2 nodes`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Whether each word that was typed is somewhere in a text, in any letter case.
pub fn matches_search(text: &str, typed: &str) -> bool {
    let text = text.to_lowercase();
    typed.to_lowercase().split_whitespace().all(|word| text.contains(word))
}

/// The row of buttons at the top of a panel.
pub fn toolbar<T>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> T) -> T {
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        buttons(ui)
    };
    Frame::NONE.inner_margin(Margin::symmetric(6, 4)).show(ui, |ui| ui.horizontal(row).inner).inner
}

/// Fills a panel that has nothing to show, and says how to give it something.
pub fn empty_panel(ui: &mut Ui, icon: Icon, hint: &str) {
    ui.add_space(((ui.available_height() - 70.0) * 0.42).max(6.0));
    Frame::NONE.inner_margin(Margin::symmetric(16, 0)).show(ui, |ui| {
        ui.vertical_centered(|ui| {
            ui.label(glyph(icon).size(24.0).weak());
            ui.weak(hint);
        });
    });
}
