//! Nodes joining, leaving and moving. All three are queued, and happen at the start of a step.

use playfield_schema::{NodeId, Text};
use rustc_hash::FxHashSet;

use crate::kinds::KindId;
use crate::tree::Presence;
use crate::{Emitter, Result, Scene, ScriptId, Turn, World};

#[derive(Default)]
pub(crate) struct Queue {
    /// The tops of new branches, each with the parent that it will go under; none for one that is in
    /// its place already.
    joining: Vec<(NodeId, Option<NodeId>)>,
    leaving: Vec<NodeId>,
    /// Nodes and their new parents.
    moving: Vec<(NodeId, NodeId)>,
    /// The node whose kind is making nodes just now.
    pub generator: Option<NodeId>,
}

impl Queue {
    pub fn unlinked(&self) -> impl Iterator<Item = NodeId> {
        self.joining.iter().filter(|(_, parent)| parent.is_some()).map(|(top, _)| *top)
    }
}

impl World {
    pub(crate) fn queue_branch(&mut self, top: NodeId, parent: NodeId) {
        self.tree.record_mut(top).generated = self.queue.generator == Some(parent);
        match self.tree.record(parent).presence {
            // It joins with the branch that it is now part of.
            Presence::Waiting => self.tree.link(top, parent),
            Presence::Present => self.queue.joining.push((top, Some(parent))),
        }
    }

    /// [`World::queue_branch`] for a node that paths lead to at once.
    pub(crate) fn link_waiting(&mut self, node: NodeId, parent: NodeId) {
        self.tree.link(node, parent);
        self.queue.joining.extend(self.tree.has_joined(parent).then_some((node, None)));
    }

    /// Puts the branches that wait to go under a node in their places. They still join at the next step.
    pub(crate) fn link_waiting_under(&mut self, parent: NodeId) {
        for (top, under) in &mut self.queue.joining {
            under.take_if(|under| *under == parent).into_iter().for_each(|under| self.tree.link(*top, under));
        }
    }

    /// Has a node and everything under it leave at the next step.
    pub fn remove(&mut self, node: NodeId) -> Result<()> {
        self.expect_alive(node)?;
        self.tree.parent(node).ok_or("a scene's root cannot be removed")?;
        if !std::mem::replace(&mut self.tree.record_mut(node).leaving, true) {
            self.queue.leaving.push(node);
        }
        Ok(())
    }

    /// [`World::remove`], for the root of a component instance and nothing else.
    pub fn remove_instance(&mut self, root: NodeId) -> Result<()> {
        self.expect_alive(root)?;
        self.tree
            .component(root)
            .ok_or_else(|| format!("{:?} is not the root of a component instance", self.tree.path(root)))?;
        self.remove(root)
    }

    /// Has a node move under another at the next step, keeping its place in the world.
    pub fn reparent(&mut self, node: NodeId, parent: Option<NodeId>) -> Result<()> {
        self.expect_alive(node)?;
        let parent = parent.unwrap_or(self.tree.root_of(node));
        self.check_move(node, parent)?;
        self.queue.moving.push((node, parent));
        Ok(())
    }

    /// Moves the nodes that have joined. The others wait until they have.
    fn make_moves(&mut self) {
        for (node, parent) in std::mem::take(&mut self.queue.moving) {
            // An earlier move, or a removal, may have made this one impossible.
            match self.check_move(node, parent) {
                Ok(()) if !self.tree.has_joined(node) => self.queue.moving.push((node, parent)),
                // A waiting branch that is removed goes without a word, which a joined node must not.
                Ok(()) if self.tree.has_joined(parent) || !self.tree.is_leaving(parent) => {
                    self.tree.move_under(node, parent)
                }
                _ => {}
            }
        }
    }

    pub(crate) fn check_move(&self, node: NodeId, parent: NodeId) -> Result<()> {
        self.expect_alive(node)?;
        let depth_of = |node| self.tree.lineage(node).count();
        let levels = self.tree.subtree(node).map(depth_of).max().unwrap_or(0) + 1 - depth_of(node);
        self.room_under(Some(parent), 0, levels)?;
        if self.tree.lineage(parent).any(|above| above == node) {
            return Err("a node cannot move under itself".into());
        }
        if self.tree.root_of(parent) != self.tree.root_of(node) {
            return Err("a node cannot move to another scene".into());
        }
        Ok(())
    }

    pub(crate) fn open_vacant_scene(&mut self) {
        let root = self.create_node(KindId::PLAIN, None, None);
        self.tree.common_mut(root).name = Text::default();
        self.queue.joining.push((root, None));
        self.scenes.push(Scene::vacant(root));
    }

    /// Opens a scene with no nodes over the current one, and gives its root.
    pub fn open_empty_scene(&mut self, name: &str) -> NodeId {
        if !self.scene().vacant {
            self.open_vacant_scene();
        }
        let scene = self.scene_mut();
        (scene.name, scene.vacant) = (name.into(), false);
        scene.root
    }

    /// Has the open scenes leave, all but the bottom `keep`.
    pub fn close_scenes(&mut self, keep: usize) {
        for scene in self.scenes.iter().skip(keep).rev() {
            self.tree.record_mut(scene.root).leaving = true;
            self.queue.leaving.push(scene.root);
        }
    }

    /// The branches that leave now, with `onExit` sent for each node in them, parents first.
    /// Follow with [`World::free`].
    pub fn take_leaving(&mut self) -> Vec<NodeId> {
        // Moves come first, so that a node can step out of a branch that is removed.
        self.make_moves();
        let mut tops = std::mem::take(&mut self.queue.leaving);
        let tree = &self.tree;
        tops.retain(|&top| {
            tree.is_alive(top) && tree.parent(top).is_none_or(|parent| !tree.is_leaving(parent))
        });
        let nodes = tops.iter().flat_map(|&top| tree.subtree(top)).filter(|&node| tree.has_joined(node));
        let registry = self.registry.clone();
        for node in Vec::from_iter(nodes) {
            self.events.emit(Emitter::Node(node), "onExit", ().into());
            registry.info(self.tree.record(node).kind).on_leave.iter().for_each(|hook| hook(self, node));
        }
        tops
    }

    /// Ends the branches that [`World::take_leaving`] gave, and any that waited to join them.
    /// `last_look` sees each node just before it goes, children first.
    pub fn free(&mut self, tops: &[NodeId], mut last_look: impl FnMut(&Self, NodeId)) {
        if tops.is_empty() {
            return;
        }
        let mut nodes: Vec<_> = tops.iter().flat_map(|&top| self.tree.subtree(top)).collect();
        let going: FxHashSet<_> = nodes.iter().copied().collect();
        let waited = self.queue.joining.extract_if(.., |(top, parent)| {
            going.contains(top) || parent.is_some_and(|parent| going.contains(&parent))
        });
        nodes.extend(
            waited.filter(|(top, _)| !going.contains(top)).flat_map(|(top, _)| self.tree.subtree(top)),
        );
        for &node in nodes.iter().rev() {
            last_look(self, node);
            self.free_node(node);
        }
        self.scenes.retain(|scene| self.tree.is_alive(scene.root));
        if self.scenes.is_empty() {
            self.open_vacant_scene();
        }
        for index in 0..self.scenes.len() {
            let Scene { root, camera, .. } = self.scenes[index];
            if camera.is_some_and(|camera| !self.tree.is_alive(camera)) {
                self.scenes[index].camera = self.tree.subtree(root).find(|&node| self.lens(node).is_some());
            }
            self.scenes[index].agenda.retain(|turn| self.tree.is_alive(turn.node));
        }
    }

    pub(crate) fn free_node(&mut self, node: NodeId) {
        self.ledger.iter_mut().for_each(|ledger| ledger.forget(node));
        let record = *self.tree.record(node);
        if let Some(moved) = self.tables.of_mut(record.kind).swap_remove(record.row) {
            self.tree.record_mut(moved).row = record.row;
        }
        self.tree.scripts(node).iter().for_each(|&script| self.scripts.end(script));
        self.events.forget(Emitter::Node(node));
        self.tree.free(node);
    }

    /// Whether any node or script is waiting to start.
    #[doc(hidden)]
    pub fn has_newcomers(&self) -> bool {
        !self.queue.joining.is_empty() || self.scripts.has_latecomers()
    }

    /// Joins the waiting branches to the tree, then makes the queued moves. Returns the nodes that
    /// joined, parents first.
    pub fn admit(&mut self) -> Vec<NodeId> {
        let mut joined = Vec::new();
        for (top, parent) in std::mem::take(&mut self.queue.joining) {
            if let Some(parent) = parent {
                self.tree.link(top, parent);
            }
            let (first, scene) = (joined.len(), self.scene_index_of(top));
            joined.extend(self.tree.subtree(top).filter(|&node| !self.tree.has_joined(node)));
            self.scenes[scene].vacant = false;
            if self.scenes[scene].camera.is_none() {
                self.scenes[scene].camera =
                    joined[first..].iter().copied().find(|&node| self.lens(node).is_some());
            }
            for &node in &joined[first..] {
                self.tree.record_mut(node).presence = Presence::Present;
                self.tree.mark_jump(node);
            }
        }
        self.make_moves();
        let registry = self.registry.clone();
        for &node in &joined {
            registry.info(self.tree.record(node).kind).on_join.iter().for_each(|hook| hook(self, node));
        }
        joined
    }

    /// Puts a node that has joined, and then its loaded scripts, at the end of its scene's agenda.
    pub fn schedule(&mut self, node: NodeId) {
        if self.kind_of(node).updates() {
            self.add_turn(Turn { node, script: None });
        }
        for index in 0..self.tree.scripts(node).len() {
            self.schedule_script(self.tree.scripts(node)[index]);
        }
    }

    /// Puts a node's loaded script at the end of its scene's agenda, if it has anything to do there.
    pub fn schedule_script(&mut self, script: ScriptId) {
        let node = self.scripts.get(script).and_then(|attached| attached.node);
        if let Some(node) = node.filter(|_| self.scripts.class(script).is_some_and(|class| class.updates)) {
            self.add_turn(Turn { node, script: Some(script) });
        }
    }

    fn add_turn(&mut self, turn: Turn) {
        let scene = self.scene_index_of(turn.node);
        self.scenes[scene].agenda.push(turn);
    }
}
