//! The properties of what is selected, from their declarations.

use egui::Ui;

use crate::Requests;
use crate::commands::Group;
use crate::model::Workspace;

pub const COMMANDS: &[Group] = &[];

#[derive(Default)]
pub struct Inspector;

impl Inspector {
    pub fn show(
        &mut self,
        _ui: &mut Ui,
        _timeline: &crate::timeline::Timeline,
        _workspace: &Workspace,
        _out: &mut Requests,
    ) {
    }

    /// Shows the current tab when it is XML that holds no nodes, such as the project's settings.
    pub fn show_file(&mut self, _ui: &mut Ui, _workspace: &Workspace, _out: &mut Requests) {}
}
