use std::path::Path;

use egui::Ui;
use playfield_document::Edit;
use playfield_player::Location;
use playfield_player::references::References;
use playfield_schema::Text;
use playfield_world::{PROJECT_FILE, plain_path};

use super::listing::Item;
use crate::Requests;
use crate::desk::Desk;
use crate::look::{self, Palette};
use crate::model::{Change, Content, Outcome, Workspace, name_of};
use crate::requests::Dialog;

const MAX_LISTED: usize = 6;

pub(super) fn ask(desk: &mut Desk, item: Item) {
    let Ok(project) = Location::new(desk.workspace.files().snapshot(), PROJECT_FILE) else { return };
    let references = References::of(project, (desk.host.registry)());
    let mut users = Vec::from_iter(
        references.to(&item.path).map(|it| it.file.clone()).filter(|it| !lies_in(it, &item.path)),
    );
    users.dedup();
    if item.path != PROJECT_FILE {
        desk.ask(Delete { item, users });
    }
}

fn lies_in(path: &str, top: &str) -> bool {
    Path::new(path).starts_with(top)
}

struct Delete {
    item: Item,
    /// The files that name it.
    users: Vec<Text>,
}

impl Dialog for Delete {
    fn title(&self) -> String {
        format!("Delete {}?", name_of(&self.item.path))
    }

    fn show(&mut self, ui: &mut Ui, _workspace: &Workspace, out: &mut Requests) {
        if self.users.is_empty() {
            ui.label("No other file names it. Undo brings it back.");
        } else {
            ui.colored_label(
                Palette::of(ui).warning,
                format!("It is used by {}:", look::count(self.users.len(), "file")),
            );
            look::file_list(ui, &self.users, MAX_LISTED);
        }
        if look::confirm_or_cancel(ui, "Delete", true) {
            let path = self.item.path.clone();
            out.later(move |desk, _| delete(desk, &path));
        }
    }
}

fn delete(desk: &mut Desk, path: &str) {
    let place = desk.workspace.files().folder().join(path);
    if !desk.workspace.change("Delete File", |workspace| removal(workspace, path)) {
        return;
    }
    // The step holds the files by now. Where there is no trash, ending it removes them.
    if desk.host.uses_trash {
        _ = trash::delete(&place);
    }
    desk.workspace.end_gesture();
    remove_empty_folders(&place);
    desk.panels.browser.listing.forget();
}

/// Removes the files, and the project's entries for them.
fn removal(workspace: &Workspace, top: &str) -> Outcome {
    let files = workspace.all_files().into_iter().filter(|path| lies_in(path, top));
    let change =
        files.fold(Change::default(), |change, path| change.put(&path, Content::Missing)).saved_at_once();
    let project = workspace.document_at(PROJECT_FILE)?;
    let entries = project
        .root()
        .children()
        .filter(|it| it.get("path").and_then(plain_path).is_some_and(|it| lies_in(&it, top)));
    let edit: Edit = entries.map(Edit::remove_element).collect();
    Ok(if edit.is_empty() { change } else { change.edit(PROJECT_FILE, edit) })
}

fn remove_empty_folders(top: &Path) {
    let entries = top.read_dir().into_iter().flatten().flatten();
    entries
        .filter(|it| it.file_type().is_ok_and(|it| it.is_dir()))
        .for_each(|it| remove_empty_folders(&it.path()));
    _ = std::fs::remove_dir(top);
}
