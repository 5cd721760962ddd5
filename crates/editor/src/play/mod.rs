//! Playing the game, and what it and `check` have to say.

use egui::Ui;

use crate::Requests;
use crate::commands::Group;
use crate::model::Workspace;

pub const COMMANDS: &[Group] = &[];

#[derive(Default)]
pub struct Console;

impl Console {
    pub fn follow(&mut self, _context: &egui::Context, _workspace: &Workspace, _out: &mut Requests) {}

    pub fn show(&mut self, _ui: &mut Ui, _workspace: &Workspace, _out: &mut Requests) {}

    /// The buttons in the menu bar that play and stop the game.
    pub fn show_buttons(&self, _ui: &mut Ui, _workspace: &Workspace, _out: &mut Requests) {}
}

#[derive(Default)]
pub struct Problems;

impl Problems {
    pub fn follow(
        &mut self,
        _context: &egui::Context,
        _host: &crate::Host,
        _workspace: &Workspace,
        _out: &mut Requests,
    ) {
    }

    pub fn show(&mut self, _ui: &mut Ui, _workspace: &Workspace, _out: &mut Requests) {}

    /// How many there are, for the panel's tab.
    pub fn count(&self) -> usize {
        0
    }
}
