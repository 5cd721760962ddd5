//! The nodes of the current scene or component.

use egui::Ui;

use crate::Requests;
use crate::commands::Group;
use crate::model::Workspace;

pub const COMMANDS: &[Group] = &[];

#[derive(Default)]
pub struct Tree;

impl Tree {
    pub fn follow(&mut self, _context: &egui::Context, _workspace: &Workspace, _out: &mut Requests) {}

    pub fn show(&mut self, _ui: &mut Ui, _workspace: &Workspace, _out: &mut Requests) {}
}

/// Adds a node as the last child of `parent`, and selects it. `xml` is one `<node>`, whose name is made
/// unique among its siblings. `place` is in the world as the viewport shows it.
pub fn add_node(
    _workspace: &Workspace,
    _parent: crate::model::NodeKey,
    _xml: &str,
    _place: Option<glam::Vec2>,
) -> crate::model::Outcome {
    Ok(crate::model::Change::default())
}

/// [`add_node`], with the right node for a file: a Sprite for an image, an instance for a component.
/// A script is attached to `parent` instead.
pub fn add_file(
    _workspace: &Workspace,
    _parent: crate::model::NodeKey,
    _path: &str,
    _place: Option<glam::Vec2>,
) -> crate::model::Outcome {
    Ok(crate::model::Change::default())
}
