use egui::{Frame, Id, Modal, Ui};
use playfield_schema::Text;

use crate::Requests;
use crate::look;
use crate::model::Workspace;
use crate::requests::Dialog;

const USUAL_WIDTH: f32 = 420.0;

/// Shows the last dialog, unless a file is in conflict. That is asked about first, until it is answered.
pub fn show_dialogs(ui: &Ui, dialogs: &mut Vec<Box<dyn Dialog>>, workspace: &Workspace, out: &mut Requests) {
    if let Some(path) = workspace.conflicts().next() {
        show(ui, &mut Conflict(path.clone()), workspace, out);
    } else if dialogs.last_mut().is_some_and(|dialog| !show(ui, &mut **dialog, workspace, out)) {
        dialogs.pop();
        ui.ctx().request_repaint();
    }
}

/// Says whether it stays open.
fn show(ui: &Ui, dialog: &mut dyn Dialog, workspace: &Workspace, out: &mut Requests) -> bool {
    let title = dialog.title();
    let shown =
        Modal::new(Id::unique(("dialog", &title))).frame(Frame::window(ui.style())).show(ui.ctx(), |ui| {
            ui.set_width(USUAL_WIDTH);
            if !title.is_empty() {
                ui.heading(&title);
                ui.add_space(6.0);
            }
            dialog.show(ui, workspace, out);
        });
    !shown.should_close()
}

struct Conflict(Text);

impl Dialog for Conflict {
    fn title(&self) -> String {
        "Changed in another program".into()
    }

    fn show(&mut self, ui: &mut Ui, _workspace: &Workspace, out: &mut Requests) {
        ui.label(format!("{} has changed on disk, and has changes here that are not saved.", self.0));
        ui.weak("If you load it, Undo brings yours back. If you keep yours, the next save replaces it.");
        let path = self.0.clone();
        look::button_row(ui, |ui| {
            if look::side_button(ui, "Keep Mine") {
                out.later(move |desk, _| desk.workspace.keep_mine(&path));
            } else if look::side_button(ui, "Load from Disk") {
                out.later(move |desk, _| desk.workspace.revert(&path));
            }
        });
    }
}
