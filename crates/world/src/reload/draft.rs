//! Nodes that are built only to learn what their files say. They join no scene and their kinds never
//! see them, so building them changes nothing in the game.

use glam::Vec2;
use playfield_document::{Code, Diagnostic};
use playfield_schema::NodeId;

use super::Blueprint;
use crate::build::{Builder, Extent, Template};
use crate::kinds::KindId;
use crate::{SceneSettings, World};

pub(super) struct Draft {
    /// Stands for the scene's root, or for the instance's parent.
    pub top: NodeId,
    /// The rest, in the order they were made, so parents come first.
    pub nodes: Vec<NodeId>,
    /// `None` for a component.
    pub settings: Option<SceneSettings>,
}

impl World {
    /// The problem may have no place.
    pub(super) fn draft(&mut self, blueprint: &Blueprint) -> Result<Draft, Diagnostic> {
        let top = self.create_node(KindId::PLAIN, None, None);
        self.ledger().is_drafting = true;
        let drafted = self.draft_under(top, blueprint);
        self.ledger().is_drafting = false;
        drafted.inspect_err(|_| self.free_node(top))
    }

    fn draft_under(&mut self, top: NodeId, blueprint: &Blueprint) -> Result<Draft, Diagnostic> {
        match blueprint {
            Blueprint::Scene(document) => {
                self.expect_room_for_scene(document.root())?;
                let settings = self.read_settings(document.root());
                let nodes = self.build_scene(top, document);
                Ok(Draft { top, nodes, settings: Some(settings) })
            }
            Blueprint::Component(path) => {
                let template = Template::load_path(path, &mut self.assets, &mut self.report)?;
                let Extent { nodes, levels, .. } = template.extent;
                self.room_under(Some(top), nodes, levels)
                    .map_err(|why| Diagnostic::new(Code::Limit, why.to_string()))?;
                let mut builder = Builder::new(self);
                let root = builder.build_component(&template, top, Vec::new());
                let nodes = builder.finish();
                // Whoever spawns an instance places it.
                self.tree.transform_mut(root).position = Vec2::ZERO;
                self.tree.link(root, top);
                Ok(Draft { top, nodes, settings: None })
            }
        }
    }

    /// Ends a draft's nodes, but for those that have become part of the game.
    pub(super) fn discard(&mut self, draft: Draft, is_kept: impl Fn(NodeId) -> bool) {
        draft.nodes.into_iter().rev().filter(|&node| !is_kept(node)).for_each(|node| self.free_node(node));
        self.free_node(draft.top);
    }
}
