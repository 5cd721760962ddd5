//! A dialog that picks one of many things, by search and by the keyboard alone.

use std::rc::Rc;

use egui::{Align, Button, Key, Modifiers, Response, RichText, ScrollArea, Ui, vec2};
use playfield_world::Category;

use crate::Requests;
use crate::desk::Desk;
use crate::look::{self, Icon};
use crate::model::Workspace;
use crate::requests::Dialog;

const WIDTH: f32 = 640.0;
const LIST_WIDTH: f32 = 280.0;
const MAX_HEIGHT: f32 = 400.0;
/// What the title, the field and the buttons leave of a low window.
const SURROUNDINGS: f32 = 200.0;
const ROW_HEIGHT: f32 = 24.0;

#[derive(Clone)]
pub struct Choice {
    pub heading: String,
    pub name: String,
    pub icon: Icon,
    /// Gives the icon its colour.
    pub category: Category,
    pub description: String,
    /// It repeats another, so a search leaves it out.
    pub is_shortcut: bool,
    pub take: Rc<dyn Fn(&mut Desk)>,
}

pub struct Chooser {
    title: String,
    /// The main button's name.
    verb: &'static str,
    /// What it says when there is nothing to choose from.
    lack: &'static str,
    choices: Vec<Choice>,
    typed: String,
    /// Among those that match.
    chosen: usize,
}

impl Chooser {
    pub fn new(title: String, verb: &'static str, lack: &'static str, choices: Vec<Choice>) -> Self {
        Self { title, verb, lack, choices, typed: String::new(), chosen: 0 }
    }

    /// The best first: those with what was typed in their names, then in what is said of them.
    fn matches(&self) -> Vec<&Choice> {
        let typed = self.typed.trim().to_lowercase();
        if typed.is_empty() {
            return self.choices.iter().collect();
        }
        let is_match = |it: &&Choice| {
            !it.is_shortcut
                && look::matches_search(&format!("{} {} {}", it.name, it.heading, it.description), &typed)
        };
        let mut matches = Vec::from_iter(self.choices.iter().filter(is_match));
        matches.sort_by_cached_key(|choice| {
            let name = choice.name.to_lowercase();
            (name != typed, !name.starts_with(&typed), !look::matches_search(&name, &typed))
        });
        matches
    }

    /// Gives the row that was clicked, with its index.
    fn show_list(&self, ui: &mut Ui, matches: &[&Choice], has_moved: bool) -> Option<(usize, Response)> {
        let (is_searching, mut clicked) = (!self.typed.trim().is_empty(), None);
        ui.spacing_mut().item_spacing.y = 1.0;
        for (index, choice) in matches.iter().enumerate() {
            let top = ui.cursor().top();
            if !is_searching && (index == 0 || matches[index - 1].heading != choice.heading) {
                ui.add_space(if index == 0 { 0.0 } else { 8.0 });
                ui.label(look::bold(&choice.heading).small().weak());
            }
            let icon = look::glyph(choice.icon).color(look::tint_of_category(ui, choice.category));
            let aside = RichText::new(if is_searching { choice.heading.as_str() } else { "" }).small().weak();
            let row =
                Button::selectable(index == self.chosen, (icon, choice.name.as_str())).right_text(aside);
            let row = ui.add(row.min_size(vec2(ui.available_width(), ROW_HEIGHT)).truncate());
            let row = row.accessible_name(choice.name.as_str());
            if index == self.chosen && has_moved {
                ui.scroll_to_rect(row.rect.with_min_y(top), None);
            }
            clicked = clicked.or(row.clicked().then_some((index, row)));
        }
        clicked
    }
}

impl Dialog for Chooser {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn show(&mut self, ui: &mut Ui, _workspace: &Workspace, out: &mut Requests) {
        ui.set_width(WIDTH);
        let [up, down] = [Key::ArrowUp, Key::ArrowDown]
            .map(|key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)));
        let field = look::search_field(ui, &mut self.typed, "Search names and descriptions");
        field.request_focus();
        let from = if field.changed() { 0 } else { self.chosen };
        self.chosen = (from + down).saturating_sub(up).min(self.matches().len().saturating_sub(1));

        let (matches, has_moved) = (self.matches(), up + down > 0 || field.changed());
        let height = MAX_HEIGHT.min(ui.ctx().content_rect().height() - SURROUNDINGS);
        ui.add_space(4.0);
        let body = |ui: &mut Ui| {
            ui.set_height(height);
            let Some(chosen) = matches.get(self.chosen) else {
                let hint = if self.choices.is_empty() { self.lack } else { "Nothing matches that." };
                ui.vertical(|ui| look::empty_panel(ui, Icon::SearchX, hint));
                return None;
            };
            let list = ui.vertical(|ui| {
                ui.set_width(LIST_WIDTH);
                ScrollArea::vertical()
                    .auto_shrink(false)
                    .show(ui, |ui| self.show_list(ui, &matches, has_moved))
            });
            ui.separator();
            ui.vertical(|ui| describe(ui, chosen));
            list.inner.inner
        };
        let clicked = ui
            .allocate_ui_with_layout(vec2(WIDTH, height), egui::Layout::left_to_right(Align::Min), body)
            .inner;
        let chosen = clicked.as_ref().map_or(self.chosen, |(index, _)| *index);
        let is_confirmed = look::confirm_or_cancel(ui, self.verb, !matches.is_empty());
        if is_confirmed || clicked.is_some_and(|(_, row)| row.double_clicked()) {
            let take = matches[chosen].take.clone();
            out.later(move |desk, _| take(desk));
            ui.close();
        }
        self.chosen = chosen;
    }
}

fn describe(ui: &mut Ui, choice: &Choice) {
    ui.label(look::glyph(choice.icon).size(28.0).color(look::tint_of_category(ui, choice.category)));
    ui.label(look::bold(&choice.name).size(15.0));
    ui.add_space(2.0);
    ui.add(egui::Label::new(&choice.description).wrap());
}
