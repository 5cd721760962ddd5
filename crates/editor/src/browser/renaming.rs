use egui::Ui;
use playfield_schema::Text;
use playfield_world::plain_path;

use super::listing::Item;
use super::names::stem_and_ending;
use crate::Requests;
use crate::desk::Desk;
use crate::look;
use crate::model::{Workspace, folder_of};
use crate::requests::Dialog;

pub(super) fn move_file(desk: &mut Desk, from: &str, to: &str) {
    match desk.workspace.move_file(from, to, (desk.host.registry)()) {
        Ok(path) => {
            desk.panels.browser.reveal(&path, desk.workspace.files().folder().join(path.as_str()).is_dir())
        }
        Err(problem) => desk.workspace.complain(&problem),
    }
}

pub(super) struct Rename {
    from: Text,
    to: String,
    /// The characters to select when the dialog first shows.
    stem: Option<std::ops::Range<usize>>,
}

impl Rename {
    pub fn of(item: &Item) -> Self {
        let folder = folder_of(&item.path);
        let start = folder.chars().count() + usize::from(!folder.is_empty());
        let stem = Some(start..start + stem_and_ending(&item.path).0.chars().count());
        Self { from: item.path.clone(), to: item.path.to_string(), stem }
    }
}

impl Dialog for Rename {
    fn title(&self) -> String {
        "Rename or Move".into()
    }

    fn show(&mut self, ui: &mut Ui, _workspace: &Workspace, out: &mut Requests) {
        look::dialog_field(ui, "New path", &mut self.to, &mut self.stem);
        ui.weak("Everything is saved first, and each reference to it is rewritten.");
        let to = plain_path(&self.to).filter(|to| !to.is_empty() && *to != self.from);
        if let (true, Some(to)) = (look::confirm_or_cancel(ui, "Move", to.is_some()), to) {
            let from = self.from.clone();
            out.later(move |desk, _| move_file(desk, &from, &to));
        }
    }
}
