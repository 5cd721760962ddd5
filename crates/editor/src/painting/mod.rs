//! Painting tiles and placing entities.

use egui::Ui;

use crate::Requests;
use crate::commands::Group;
use crate::model::Workspace;

pub const COMMANDS: &[Group] = &[];

#[derive(Default)]
pub struct Painting;

impl Painting {
    pub fn follow(&mut self, _context: &egui::Context, _workspace: &Workspace, _out: &mut Requests) {}

    pub fn show(&mut self, _ui: &mut Ui, _workspace: &Workspace, _out: &mut Requests) {}

    /// Works a painting tool in the viewport. False if none is in hand, so the viewport's own tools act.
    pub fn use_tool(
        &mut self,
        _ui: &mut Ui,
        _surface: &crate::viewport::Surface,
        _workspace: &Workspace,
        _out: &mut Requests,
    ) -> bool {
        false
    }

    /// Puts the tool in hand away, as when one of the viewport's own is chosen.
    pub fn put_tool_away(&mut self) {}

    pub fn has_tool_in_hand(&self) -> bool {
        false
    }
}
