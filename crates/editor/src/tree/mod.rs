//! The nodes of the current scene or component. `plans` says what each change does to the files, and
//! `panel` shows the tree.

mod choices;
mod chooser;
mod clipboard;
mod commands;
mod panel;
mod plans;
mod save_branch;

use egui::Ui;

use crate::Requests;
use crate::model::Workspace;
use clipboard::Clipboard;
pub use commands::{COMMANDS, focus_of, show_menu};
use panel::Panel;
use plans::KindName;
pub use plans::{add_file, add_node, add_node_at_each, delete, instance_of};

#[derive(Default)]
pub struct Tree {
    panel: Panel,
    clipboard: Clipboard,
    /// The kinds that were added last, the latest first.
    recent_kinds: Vec<KindName>,
}

impl Tree {
    pub fn follow(&mut self, context: &egui::Context, workspace: &Workspace, out: &mut Requests) {
        self.panel.follow(workspace);
        self.clipboard.follow(context, out);
    }

    pub fn show(&mut self, ui: &mut Ui, workspace: &Workspace, out: &mut Requests) {
        self.panel.show(ui, workspace, out);
    }
}

/// Asks which kind of node to add at a point of the world.
pub fn add_node_at(place: glam::Vec2, out: &mut Requests) {
    out.later(move |desk, _| {
        desk.ask(choices::add_node(&desk.workspace, &desk.panels.tree.recent_kinds, Some(place)))
    });
}
