//! An Animator's clips.

use egui::Ui;

use crate::Requests;
use crate::commands::Group;
use crate::model::Workspace;

pub const COMMANDS: &[Group] = &[];

#[derive(Default)]
pub struct Timeline;

impl Timeline {
    pub fn follow(&mut self, _context: &egui::Context, _workspace: &Workspace, _out: &mut Requests) {}

    pub fn show(&mut self, _ui: &mut Ui, _workspace: &Workspace, _out: &mut Requests) {}

    /// The button that keys a property, for the end of its row in the inspector. It shows only while a clip is open.
    pub fn key_button(
        &self,
        _ui: &mut Ui,
        _node: crate::model::NodeKey,
        _property: &str,
        _workspace: &Workspace,
        _out: &mut Requests,
    ) {
    }
}
