//! What the running game prints.

use std::collections::VecDeque;

use egui::{Align, CursorIcon, Frame, Label, Layout, Margin, RichText, ScrollArea, Sense, TextStyle, Ui};

use super::place::Place;
use super::process::{Output, Process};
use super::{PLAY_PROJECT, PLAY_SCENE, STOP};
use crate::Requests;
use crate::frame::Pane;
use crate::look::{self, Icon, Palette};
use crate::model::Workspace;

const MAX_LINES: usize = 5000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tone {
    Print,
    Error,
    Warning,
    /// The rest of a diagnostic, or the editor's own words.
    Aside,
}

#[derive(Default)]
pub struct Console {
    process: Option<Process>,
    lines: VecDeque<(String, Tone)>,
    filter: String,
    /// It has come to the front in this run, which it does only once.
    has_called_out: bool,
}

impl Console {
    /// Follows a game that has just started, in place of any that is running.
    pub(super) fn watch(&mut self, process: Process) {
        *self = Self { process: Some(process), ..Self::default() };
        self.add("Playing. What you save now shows in the game at once.".into(), Tone::Aside);
    }

    pub(super) fn stop(&mut self) {
        if self.process.take().is_some() {
            self.add("The game was stopped.".into(), Tone::Aside);
        }
    }

    fn add(&mut self, text: String, tone: Tone) {
        self.lines.drain(..(self.lines.len() + 1).saturating_sub(MAX_LINES));
        self.lines.push_back((text, tone));
    }

    pub fn follow(&mut self, context: &egui::Context, out: &mut Requests) {
        let Some(mut process) = self.process.take() else { return };
        let mut has_error = false;
        let ending = process.follow(context, |Output { text, is_diagnostic }| {
            let tone = match is_diagnostic {
                false => Tone::Print,
                true if text.contains("error[") => Tone::Error,
                true if text.contains("warning[") => Tone::Warning,
                true => Tone::Aside,
            };
            has_error |= tone == Tone::Error;
            self.add(text, tone);
        });
        match ending {
            None => self.process = Some(process),
            Some(status) if status.success() => self.add("The game has ended.".into(), Tone::Aside),
            Some(status) => {
                self.add(format!("The game has ended with a failure ({status})."), Tone::Error);
                has_error = true;
            }
        }
        if has_error && !std::mem::replace(&mut self.has_called_out, true) {
            out.reveal(Pane::Console);
        }
    }

    /// The buttons in the menu bar that play and stop the game, from the right.
    pub fn show_buttons(&self, ui: &mut Ui, workspace: &Workspace, out: &mut Requests) {
        ui.add_enabled_ui(self.process.is_some(), |ui| STOP.tool_button(ui, false, workspace, out));
        PLAY_SCENE.tool_button(ui, false, workspace, out);
        let (icon, text) =
            if self.process.is_some() { (Icon::RotateCw, "Restart") } else { (Icon::Play, "Play") };
        let play = egui::Button::new(look::bold(look::labelled(icon, text)).color(Palette::of(ui).success));
        let hint = format!("{}   {}", PLAY_PROJECT.name, PLAY_PROJECT.shortcut_text(ui));
        if ui.add(play).accessible_name(PLAY_PROJECT.name).on_hover_text(hint).clicked() {
            out.run(&PLAY_PROJECT);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, _workspace: &Workspace, out: &mut Requests) {
        if self.lines.is_empty() {
            return look::empty_panel(
                ui,
                Icon::Terminal,
                "Play the game with F5. What it prints shows here.",
            );
        }
        look::toolbar(ui, |ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if look::icon_button(ui, Icon::Trash2, "Clear Console").clicked() {
                    self.lines.clear();
                }
                if look::icon_button(ui, Icon::Copy, "Copy Console").clicked() {
                    ui.ctx().copy_text(self.lines.iter().map(|(text, _)| format!("{text}\n")).collect());
                }
                look::search_field(ui, &mut self.filter, "Filter lines");
            });
        });
        let is_shown =
            |(text, _): &&(String, Tone)| self.filter.is_empty() || look::matches_search(text, &self.filter);
        let lines = Vec::from_iter(self.lines.iter().filter(is_shown));
        Frame::NONE.fill(Palette::of(ui).well).inner_margin(Margin::symmetric(8, 4)).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let (area, height) = (
                ScrollArea::both().auto_shrink(false).stick_to_bottom(true),
                ui.text_style_height(&TextStyle::Monospace),
            );
            area.show_rows(ui, height, lines.len(), |ui, shown| {
                lines[shown].iter().for_each(|(text, tone)| show_line(ui, text, *tone, out));
            });
        });
    }
}

fn show_line(ui: &mut Ui, text: &str, tone: Tone, out: &mut Requests) {
    let palette = Palette::of(ui);
    let color = match tone {
        Tone::Print => palette.text,
        Tone::Error => palette.error,
        Tone::Warning => palette.warning,
        Tone::Aside => palette.weak_text,
    };
    let label = Label::new(RichText::new(text).monospace().color(color)).extend();
    let Some(place) = Place::at_start_of(text).filter(|_| tone != Tone::Print) else {
        ui.add(label.selectable(true));
        return;
    };
    if ui.add(label.sense(Sense::click())).on_hover_cursor(CursorIcon::PointingHand).clicked() {
        out.later(move |desk, _| place.go(desk));
    }
}
