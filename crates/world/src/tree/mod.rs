//! The hierarchy of nodes, and the columns that they all have.

mod columns;
mod commons;
mod links;
mod origin;
mod paths;
mod placement;
mod shaders;
mod smoothing;
mod watch;

use std::cell::RefCell;

use glam::{Affine2, Vec2};
use playfield_schema::{NodeId, Text};

pub use columns::{Common, ProcessMode, Transform};
use commons::Commons;
pub use origin::Origin;
pub use placement::Placement;
use watch::Watch;

use crate::ScriptId;
use crate::kinds::KindId;
use crate::shading::Shading;

/// The most nodes that can be alive at once.
pub const MAX_NODES: usize = 1_500_000;
/// How deep the tree can go.
pub const MAX_TREE_DEPTH: usize = 2048;

/// The end of a chain of links.
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Presence {
    /// Built, and joining its scene at the next step.
    Waiting,
    Present,
}

#[derive(Clone, Copy)]
pub(crate) struct Record {
    generation: u32,
    parent: u32,
    first_child: u32,
    last_child: u32,
    next: u32,
    previous: u32,
    pub row: u32,
    /// Its entry in [`Commons`], and whether it has that to itself.
    common: u32,
    owns_common: bool,
    pub kind: KindId,
    pub presence: Presence,
    /// It leaves at the next step.
    pub leaving: bool,
    /// Its parent's kind made it.
    pub generated: bool,
    /// It is drawn where it is, not on its way from where it was.
    jumped: bool,
    /// Its extras hold a shader.
    shaded: bool,
    /// Its [`Extras::placement`] counts.
    is_placed: bool,
    watch: Watch,
}

/// What few nodes have.
#[derive(Default)]
pub(crate) struct Extras {
    placement: Placement,
    pub scripts: Vec<ScriptId>,
    /// `<listener>` elements, until they are bound.
    pub listeners: Vec<Origin>,
    /// The component that it is the root of an instance of.
    pub component: Option<Text>,
    /// The outermost `<node kind="Component">` that it stands for.
    pub instance: Option<Origin>,
    pub custom_kind: Option<Text>,
    shading: Option<Box<Shading>>,
    /// The `<override>` elements that changed it, innermost first.
    pub overrides: Vec<Origin>,
}

/// Every node's links, transform and common properties.
///
/// Methods that take an id expect a living node, and panic otherwise; ask [`Tree::is_alive`] of an
/// id that was kept from an earlier step.
#[derive(Default)]
pub struct Tree {
    records: Vec<Record>,
    transforms: Vec<Transform>,
    /// The transforms as the previous step left them; empty unless drawing is smoothed.
    earlier: Vec<Transform>,
    commons: Commons,
    origins: Vec<Option<Origin>>,
    extras: Vec<Option<Box<Extras>>>,
    free_slots: Vec<u32>,
    long_searches: RefCell<paths::Searches>,
    /// The watched nodes that are not still.
    moved: Vec<NodeId>,
}

impl Tree {
    /// Whether an id still names a node.
    #[inline]
    pub fn is_alive(&self, node: NodeId) -> bool {
        self.records.get(node.slot()).is_some_and(|record| record.generation == node.generation())
    }

    /// How many nodes are alive.
    pub fn count(&self) -> usize {
        self.records.len() - self.free_slots.len()
    }

    #[inline]
    #[track_caller]
    fn slot(&self, node: NodeId) -> usize {
        assert!(self.is_alive(node), "the node was removed");
        node.slot()
    }

    #[inline]
    fn id_at(&self, slot: u32) -> Option<NodeId> {
        self.records.get(slot as usize).map(|record| NodeId::new(slot, record.generation))
    }

    #[inline]
    pub(crate) fn record(&self, node: NodeId) -> &Record {
        &self.records[self.slot(node)]
    }

    pub(crate) fn record_mut(&mut self, node: NodeId) -> &mut Record {
        let slot = self.slot(node);
        &mut self.records[slot]
    }

    /// Where a node is, relative to its parent.
    #[inline]
    pub fn transform(&self, node: NodeId) -> &Transform {
        &self.transforms[self.slot(node)]
    }

    /// Where a node is, to change it.
    #[inline]
    pub fn transform_mut(&mut self, node: NodeId) -> &mut Transform {
        let slot = self.slot(node);
        self.notice(node, Watch::Moved);
        &mut self.transforms[slot]
    }

    /// A node's name, layer and other common properties.
    #[inline]
    pub fn common(&self, node: NodeId) -> &Common {
        self.commons.of(self.record(node))
    }

    /// A node's common properties, to change them.
    #[inline]
    pub fn common_mut(&mut self, node: NodeId) -> &mut Common {
        let slot = self.slot(node);
        self.commons.of_mut(&mut self.records[slot])
    }

    /// The element that a node was built from; `None` for one made by code.
    #[inline]
    pub fn origin(&self, node: NodeId) -> Option<&Origin> {
        self.origins[self.slot(node)].as_ref()
    }

    /// The element that gave a node one of its properties: the last override to, or else its own.
    pub fn origin_of(&self, node: NodeId, property: &str) -> Option<&Origin> {
        let mut overrides = self.extras(node).into_iter().flat_map(|extras| &extras.overrides);
        overrides.rfind(|origin| origin.element().get(property).is_some()).or_else(|| self.origin(node))
    }

    /// The element that placed a node: for the root of an instance, the outermost instance's own.
    #[doc(hidden)]
    pub fn placed_by(&self, node: NodeId) -> Option<&Origin> {
        self.extras(node).and_then(|extras| extras.instance.as_ref()).or_else(|| self.origin(node))
    }

    /// The component that a node is the root of an instance of.
    pub fn component(&self, node: NodeId) -> Option<&Text> {
        self.extras(node)?.component.as_ref()
    }

    /// The scripts on a node, in the order they run.
    #[inline]
    pub fn scripts(&self, node: NodeId) -> &[ScriptId] {
        self.extras(node).map_or(&[], |extras| &extras.scripts)
    }

    /// False for a node that waits to join its scene at the next step.
    #[inline]
    pub fn has_joined(&self, node: NodeId) -> bool {
        self.record(node).presence == Presence::Present
    }

    /// Whether a node, or one above it, leaves at the next step.
    pub fn is_leaving(&self, node: NodeId) -> bool {
        self.lineage(node).any(|node| self.record(node).leaving)
    }

    #[inline]
    pub(crate) fn extras(&self, node: NodeId) -> Option<&Extras> {
        self.extras[self.slot(node)].as_deref()
    }

    pub(crate) fn extras_mut(&mut self, node: NodeId) -> &mut Extras {
        let slot = self.slot(node);
        self.extras[slot].get_or_insert_default()
    }

    /// The node above. A scene's root has none.
    #[inline]
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.id_at(self.record(node).parent)
    }

    /// A node, then each node above it.
    #[inline]
    pub fn lineage(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| self.parent(node))
    }

    /// The root of a node's scene.
    #[inline]
    pub fn root_of(&self, node: NodeId) -> NodeId {
        self.lineage(node).last().unwrap_or(node)
    }

    /// The nodes directly under one, in order.
    #[inline]
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.id_at(self.record(node).first_child), |&child| {
            self.id_at(self.record(child).next)
        })
    }

    /// A node and everything under it, parents first.
    pub fn subtree(&self, top: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(top), move |&node| {
            let onward = || {
                self.lineage(node)
                    .take_while(|&above| above != top)
                    .find_map(|above| self.id_at(self.record(above).next))
            };
            self.id_at(self.record(node).first_child).or_else(onward)
        })
    }

    /// From a node's space to the world's.
    pub fn world_transform(&self, node: NodeId) -> Affine2 {
        self.lineage(node).skip(1).fold(self.to_parent(node), |inner, above| self.to_parent(above) * inner)
    }

    /// From a node's space to that of a node above it.
    pub fn transform_within(&self, above: NodeId, node: NodeId) -> Affine2 {
        let between = self.lineage(node).take_while(|&other| other != above);
        between.fold(Affine2::IDENTITY, |inner, other| self.to_parent(other) * inner)
    }

    /// Where a node is in the world.
    pub fn world_position(&self, node: NodeId) -> Vec2 {
        self.world_transform(node).translation
    }

    /// Moves a node to a place in the world. Under a parent scaled to nothing it stays put.
    pub fn set_world_position(&mut self, node: NodeId, position: Vec2) {
        let local = self
            .parent(node)
            .map_or(position, |parent| self.world_transform(parent).inverse().transform_point2(position));
        if local.is_finite() {
            self.transform_mut(node).position = local - self.shift(node);
        }
    }

    /// Whether a node and all those above it are visible.
    pub fn is_shown(&self, node: NodeId) -> bool {
        self.lineage(node).all(|node| self.common(node).visible)
    }

    /// Whether a node updates, given whether its scene is paused.
    #[inline]
    pub fn updates(&self, node: NodeId, paused: bool) -> bool {
        let mut modes = self.lineage(node).map(|node| self.common(node).process_mode);
        match modes.find(|mode| *mode != ProcessMode::Inherit) {
            Some(ProcessMode::Always) => true,
            Some(ProcessMode::Disabled) => false,
            Some(ProcessMode::WhenPaused) => paused,
            _ => !paused,
        }
    }
}
