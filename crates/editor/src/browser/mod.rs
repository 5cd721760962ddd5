//! The project's files.

use egui::Ui;

use crate::Requests;
use crate::commands::Group;
use crate::model::Workspace;

pub const COMMANDS: &[Group] = &[];

#[derive(Default)]
pub struct Browser;

impl Browser {
    pub fn follow(&mut self, _context: &egui::Context, _workspace: &Workspace, _out: &mut Requests) {}

    pub fn show(&mut self, _ui: &mut Ui, _workspace: &Workspace, _out: &mut Requests) {}
}

/// What a drag from the Files panel carries.
pub struct DraggedFile {
    pub path: playfield_schema::Text,
}

/// Opens a file as a double click does: in a tab, or in the user's own program, at a line if that can be.
pub fn open_file(desk: &mut crate::desk::Desk, path: &str, _line: Option<usize>) {
    desk.workspace.open(path);
}
