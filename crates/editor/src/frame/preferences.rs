use egui::{ComboBox, Grid, TextEdit, ThemePreference, Ui};

use super::Settings;
use crate::Requests;
use crate::look;
use crate::model::Workspace;
use crate::requests::Dialog;

const SIZES: [f32; 7] = [0.8, 0.9, 1.0, 1.1, 1.25, 1.5, 2.0];

/// The user's own settings. Each takes effect as it is changed.
pub(super) struct Preferences {
    text_editor: String,
}

impl Preferences {
    pub fn of(settings: &Settings) -> Self {
        Self { text_editor: settings.text_editor.clone() }
    }
}

impl Dialog for Preferences {
    fn title(&self) -> String {
        "Preferences".into()
    }

    fn show(&mut self, ui: &mut Ui, _workspace: &Workspace, out: &mut Requests) {
        let context = ui.ctx().clone();
        Grid::new("preferences").num_columns(2).spacing([16.0, 8.0]).show(ui, |ui| {
            ui.label("Look");
            ui.horizontal(|ui| {
                let current = context.options(|options| options.theme_preference);
                let looks = [
                    (ThemePreference::Dark, "Dark"),
                    (ThemePreference::Light, "Light"),
                    (ThemePreference::System, "System"),
                ];
                for (theme, name) in looks {
                    if ui.selectable_label(theme == current, name).clicked() {
                        context.set_theme(theme);
                    }
                }
            });
            ui.end_row();

            let (label, percent) = (ui.label("Size"), |size: f32| format!("{:.0}%", size * 100.0));
            let sizes = ComboBox::from_id_salt("size").selected_text(percent(context.zoom_factor())).show_ui(
                ui,
                |ui| {
                    for size in SIZES {
                        if ui.selectable_label(size == context.zoom_factor(), percent(size)).clicked() {
                            context.set_zoom_factor(size);
                        }
                    }
                },
            );
            sizes.response.labelled_by(label.id);
            ui.end_row();

            let label = ui.label("Text editor");
            let field = TextEdit::singleline(&mut self.text_editor).hint_text("code --goto {file}:{line}");
            if ui.add(field.desired_width(f32::INFINITY)).labelled_by(label.id).changed() {
                let command = self.text_editor.clone();
                out.later(|desk, _| desk.settings.text_editor = command);
            }
            ui.end_row();
        });
        ui.weak("With no text editor given, scripts open in the program that the system has for them.");
        if look::button_row(ui, |ui| look::main_button(ui, "Done", true)) {
            ui.close();
        }
    }
}
