//! Nodes that a layout puts somewhere other than at their own `x` and `y`.

use glam::Vec2;
use playfield_render::Rect;
use playfield_schema::NodeId;

use super::{Common, Transform, Tree};

/// What a layout has decided about a node.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Placement {
    /// Added to its `x` and `y`, which stay as they were set.
    pub shift: Vec2,
    /// Each node under it is drawn on no lower layer than its parent, and counts its `zIndex` from it.
    pub carries_children: bool,
    /// The nodes under it are cut off outside this, in upright game pixels from its place. Those
    /// under another placed node go by that one's instead.
    pub clip: Option<Rect>,
}

impl Common {
    /// Its layer and zIndex, when it lies on something that has these.
    #[doc(hidden)]
    pub fn depth_on(&self, (layer, z_index): (u8, i32)) -> (u8, i32) {
        (layer.max(self.layer), z_index.saturating_add(self.z_index))
    }
}

impl Tree {
    /// The layer and zIndex that a node is drawn at: its own, unless a layout carries it.
    #[doc(hidden)]
    pub fn drawn_depth(&self, node: NodeId) -> (u8, i32) {
        let mut depth = self.common(node).depth_on((0, 0));
        let mut so_far = depth;
        for above in self.lineage(node).skip(1) {
            so_far = self.common(above).depth_on(so_far);
            if self.placement(above).is_some_and(|placement| placement.carries_children) {
                depth = so_far;
            }
        }
        depth
    }

    /// The layer that a node is drawn on.
    #[doc(hidden)]
    pub fn drawn_layer(&self, node: NodeId) -> u8 {
        self.drawn_depth(node).0
    }

    /// Places a node, until this is called again.
    pub fn set_placement(&mut self, node: NodeId, placement: Placement) {
        if self.placement(node) != Some(&placement) {
            self.record_mut(node).is_placed = true;
            self.extras_mut(node).placement = placement;
            self.notice(node, super::Watch::Moved);
        }
    }

    #[inline]
    pub(crate) fn placement(&self, node: NodeId) -> Option<&Placement> {
        if self.record(node).is_placed { self.extras(node).map(|extras| &extras.placement) } else { None }
    }

    /// What a layout adds to a node's position.
    #[inline]
    pub(super) fn shift(&self, node: NodeId) -> Vec2 {
        self.placement(node).map_or(Vec2::ZERO, |placement| placement.shift)
    }

    /// One of a node's transforms, as a layout has moved it.
    #[inline]
    pub(super) fn shifted(&self, node: NodeId, mut transform: Transform) -> Transform {
        if let Some(placement) = self.placement(node) {
            transform.position += placement.shift;
        }
        transform
    }

    /// From a node's space to its parent's.
    #[inline]
    pub(super) fn to_parent(&self, node: NodeId) -> glam::Affine2 {
        self.shifted(node, *self.transform(node)).to_affine()
    }
}
