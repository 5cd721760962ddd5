//! A StateMachine's states and transitions.

use egui::Ui;

use crate::Requests;
use crate::commands::Group;
use crate::model::Workspace;

pub const COMMANDS: &[Group] = &[];

#[derive(Default)]
pub struct StateGraph;

impl StateGraph {
    pub fn follow(&mut self, _context: &egui::Context, _workspace: &Workspace, _out: &mut Requests) {}

    pub fn show(&mut self, _ui: &mut Ui, _workspace: &Workspace, _out: &mut Requests) {}
}
