//! The page that shows while no project is open.

use std::path::{Path, PathBuf};

use egui::{
    Align, Button, CentralPanel, Frame, Layout, Margin, Response, RichText, Role, ScrollArea, Sense,
    TextEdit, Ui, UiBuilder, WidgetInfo, vec2,
};
use playfield_document::Diagnostic;

use super::Settings;
use crate::Host;
use crate::app::find_project;
use crate::look::{self, Icon, Palette};
use crate::model::refusal;

const WIDTH: f32 = 560.0;

#[derive(Default)]
pub struct Welcome {
    is_making: bool,
    /// The project to open, or the folder that a new one goes in.
    folder: String,
    name: String,
    template: usize,
    problem: Option<Diagnostic>,
}

impl Welcome {
    pub fn on_new_project() -> Self {
        let folder = dirs::document_dir().or_else(dirs::home_dir).unwrap_or_default().display().to_string();
        Self { is_making: true, folder, name: "My Game".into(), ..Self::default() }
    }

    /// Gives the folder of the project that the user has chosen or made.
    pub fn show(&mut self, ui: &mut Ui, host: &Host, settings: &mut Settings) -> Option<PathBuf> {
        let (palette, mut chosen) = (Palette::of(ui), None);
        CentralPanel::default().frame(Frame::NONE.fill(palette.backdrop)).show(ui, |ui| {
            let room = ui.max_rect();
            let column = room.shrink2(vec2(
                (room.width() - WIDTH).max(0.0) / 2.0,
                (room.height() - 600.0).max(24.0) / 2.5,
            ));
            ui.scope_builder(UiBuilder::new().max_rect(column), |ui| {
                ui.horizontal(|ui| {
                    ui.label(look::glyph(Icon::Gamepad2).size(34.0).color(palette.accent));
                    ui.label(look::bold("Playfield").size(30.0).color(palette.strong_text));
                });
                ui.weak("A game is a folder of plain files.");
                ui.add_space(16.0);
                Frame::NONE.fill(palette.panel).corner_radius(8).inner_margin(18).show(ui, |ui| {
                    ScrollArea::vertical().auto_shrink([false, true]).show(ui, |ui| {
                        chosen = if self.is_making {
                            self.show_new_project(ui, host)
                        } else {
                            self.show_projects(ui, settings)
                        };
                    });
                });
            });
        });
        let found = chosen?.and_then(|path| find_project(&path));
        self.problem = found.as_ref().err().cloned();
        found.ok().map(|(folder, _)| folder)
    }

    fn show_projects(&mut self, ui: &mut Ui, settings: &mut Settings) -> Option<Result<PathBuf, Diagnostic>> {
        let mut chosen = None;
        ui.horizontal(|ui| {
            ui.heading("Projects");
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let new = Button::new(look::labelled(Icon::Plus, "New Project")).min_size(vec2(0.0, 26.0));
                if ui.add(new).accessible_name("New Project").clicked() {
                    *self = Self::on_new_project();
                }
            });
        });
        ui.add_space(8.0);
        for project in settings.recent.clone() {
            let icon = if project.folder.is_dir() { Icon::Folder } else { Icon::FolderX };
            let row = card(ui, icon, &project.name, &project.folder.display().to_string(), false);
            row.context_menu(|ui| {
                if look::button(ui, Icon::X, "Remove from List").clicked() {
                    settings.forget(&project.folder);
                }
            });
            chosen = chosen.or(row.clicked().then_some(project.folder));
        }
        if settings.recent.is_empty() {
            ui.weak("Projects that you open are listed here.");
        }
        ui.add_space(12.0);
        let was_picked = self.show_folder_field(ui, "Open a project's folder");
        self.show_problem(ui);
        let is_asked =
            look::button_row(ui, |ui| look::main_button(ui, "Open", !self.folder.trim().is_empty()));
        chosen.or_else(|| (was_picked || is_asked).then(|| self.typed_folder())).map(Ok)
    }

    fn show_new_project(&mut self, ui: &mut Ui, host: &Host) -> Option<Result<PathBuf, Diagnostic>> {
        ui.heading("New Project");
        ui.add_space(8.0);
        let label = ui.label("Name");
        ui.add(field(&mut self.name).desired_width(f32::INFINITY)).labelled_by(label.id);
        ui.add_space(6.0);
        self.show_folder_field(ui, "Location");
        let folder = self.typed_folder().join(self.name.trim());
        ui.label(RichText::new(format!("It will be in {}", folder.display())).small().weak());
        ui.add_space(6.0);
        ui.label("Start from");
        for (index, (name, description)) in host.templates.iter().enumerate() {
            let icon = if index == 0 { Icon::File } else { Icon::Gamepad2 };
            if card(ui, icon, name, description, index == self.template).clicked() {
                self.template = index;
            }
        }
        self.show_problem(ui);
        let is_named = !self.name.trim().is_empty();
        let [creates, cancels] = look::button_row(ui, |ui| {
            [look::main_button(ui, "Create", is_named), look::side_button(ui, "Cancel")]
        });
        if cancels {
            *self = Self::default();
        }
        creates.then(|| {
            let (template, _) =
                host.templates.get(self.template).ok_or_else(|| refusal("there are no templates"))?;
            (host.create_project)(&folder, template).map(|()| folder)
        })
    }

    /// Says whether a folder was just picked in the system's dialog.
    fn show_folder_field(&mut self, ui: &mut Ui, name: &str) -> bool {
        let label = ui.label(name);
        let row = ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 26.0),
            Layout::right_to_left(Align::Center),
            |ui| {
                let browses = look::side_button(ui, "Browse…");
                ui.add(field(&mut self.folder).desired_width(f32::INFINITY)).labelled_by(label.id);
                browses
            },
        );
        let picked = row.inner.then(|| rfd::FileDialog::new().set_title(name).pick_folder()).flatten();
        picked.map(|folder| self.folder = folder.display().to_string()).is_some()
    }

    fn typed_folder(&self) -> PathBuf {
        let typed = Path::new(self.folder.trim());
        typed
            .strip_prefix("~")
            .ok()
            .zip(dirs::home_dir())
            .map_or(typed.into(), |(rest, home)| home.join(rest))
    }

    fn show_problem(&self, ui: &mut Ui) {
        if let Some(problem) = &self.problem {
            ui.colored_label(Palette::of(ui).error, crate::model::sentence_of(problem));
        }
    }
}

fn field(text: &mut String) -> TextEdit<'_> {
    TextEdit::singleline(text).margin(Margin::symmetric(6, 4))
}

/// A row with a name, and a line about it.
fn card(ui: &mut Ui, icon: Icon, name: &str, about: &str, is_chosen: bool) -> Response {
    let palette = Palette::of(ui);
    let id = egui::Id::unique(("card", about));
    let is_hovered = ui.ctx().read_response(id).is_some_and(|card| card.hovered());
    let card = ui.scope(|ui| {
        let resting = if is_hovered { palette.hovered } else { palette.raised };
        let frame = Frame::NONE.fill(if is_chosen { palette.selected } else { resting }).corner_radius(6);
        frame.inner_margin(Margin::symmetric(12, 7)).show(ui, |ui| {
            ui.take_available_width();
            ui.horizontal(|ui| {
                ui.add_sized(
                    [28.0, 36.0],
                    egui::Label::new(look::glyph(icon).size(19.0).color(palette.accent)),
                );
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ui.label(look::bold(name));
                    ui.add(egui::Label::new(RichText::new(about).weak()).wrap());
                });
            });
        });
    });
    let response = ui.interact(card.response.rect, id, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, format!("Choose {name}")));
    response
}
