//! Closing a tab or the project, which asks first if work would be lost.

use egui::Ui;
use playfield_schema::Text;

use crate::Requests;
use crate::desk::Desk;
use crate::look;
use crate::model::Workspace;
use crate::requests::Dialog;

const MAX_LISTED: usize = 8;

/// Where the user goes from a project.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    ForWelcome,
    ForNewProject,
    Quit,
}

pub fn leave(desk: &mut Desk, leaving: Leaving) {
    Closing::Project(leaving).ask_first(desk);
}

pub(super) fn close_tab(desk: &mut Desk, path: Text) {
    Closing::Tab(path).ask_first(desk);
}

#[derive(Clone)]
enum Closing {
    Tab(Text),
    Project(Leaving),
}

impl Closing {
    fn unsaved(&self, workspace: &Workspace) -> Vec<Text> {
        let is_closing = |path: &&Text| if let Self::Tab(own) = self { own == *path } else { true };
        workspace.files().changed().map(|(path, _)| path).filter(is_closing).cloned().collect()
    }

    fn ask_first(self, desk: &mut Desk) {
        desk.workspace.end_gesture();
        if self.unsaved(&desk.workspace).is_empty() { self.go_on(desk) } else { desk.ask(self) }
    }

    fn go_on(self, desk: &mut Desk) {
        match self {
            Self::Tab(path) => {
                if desk.workspace.files().is_changed(&path) {
                    desk.workspace.revert(&path);
                }
                desk.workspace.close(&path);
            }
            Self::Project(leaving) => desk.leaving = Some(leaving),
        }
    }
}

impl Dialog for Closing {
    fn title(&self) -> String {
        "Save your changes?".into()
    }

    fn show(&mut self, ui: &mut Ui, workspace: &Workspace, out: &mut Requests) {
        let (closing, unsaved) = (self.clone(), self.unsaved(workspace));
        look::file_list(ui, &unsaved, MAX_LISTED);
        let [saves, cancels, discards] = look::button_row(ui, |ui| {
            [
                look::main_button(ui, "Save", true),
                look::side_button(ui, "Cancel"),
                look::side_button(ui, "Don't Save"),
            ]
        });
        if saves || discards {
            out.later(move |desk, _| {
                if discards || desk.workspace.save_files(unsaved) {
                    closing.go_on(desk);
                }
            });
        }
        if saves || cancels || discards {
            ui.close();
        }
    }
}
