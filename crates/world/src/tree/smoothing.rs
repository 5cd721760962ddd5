//! Where nodes are between two steps.

use glam::Affine2;
use playfield_schema::NodeId;

use super::{Transform, Tree, Watch};

impl Tree {
    /// Notes where every node is before a step, so that frames between steps can be drawn.
    pub fn remember_transforms(&mut self) {
        self.earlier.clone_from(&self.transforms);
        self.records.iter_mut().for_each(|record| record.jumped = false);
    }

    /// Marks this step's move as a jump, so that the node is not drawn along the way.
    pub fn mark_jump(&mut self, node: NodeId) {
        self.record_mut(node).jumped = true;
        self.notice(node, Watch::Jumped);
    }

    /// Whether a node's move in this step is drawn as a jump. The simulation must not ask, since a
    /// run without a window never forgets one.
    pub fn has_jumped(&self, node: NodeId) -> bool {
        self.lineage(node).any(|above| self.record(above).jumped)
    }

    /// Draws a node's move in this step as a jump if another's is one.
    pub fn jump_with(&mut self, node: NodeId, leader: NodeId) {
        self.record_mut(node).jumped |= self.has_jumped(leader);
    }

    pub(crate) fn world_transform_during(&self, node: NodeId, part: f32) -> Affine2 {
        self.lineage(node)
            .fold(Affine2::IDENTITY, |inner, above| self.transform_during(above, part).to_affine() * inner)
    }

    /// From a node's space to another node's. What is above both does not count, so it may be far
    /// away or scaled to nothing.
    pub fn transform_between(&self, from: NodeId, to: NodeId) -> Affine2 {
        self.transform_between_during(from, to, 1.0)
    }

    pub(crate) fn transform_between_during(&self, from: NodeId, to: NodeId, part: f32) -> Affine2 {
        let mut ends = [from, to].map(|node| (self.lineage(node).count(), Some(node), Affine2::IDENTITY));
        while ends[0].1 != ends[1].1 {
            let (depth, next, inner) = &mut ends[usize::from(ends[0].0 < ends[1].0)];
            let Some(node) = *next else { break };
            *inner = self.transform_during(node, part).to_affine() * *inner;
            (*depth, *next) = (*depth - 1, self.parent(node));
        }
        ends[1].2.inverse() * ends[0].2
    }

    /// A node's transform part of the way through the last step.
    #[inline]
    pub(crate) fn transform_during(&self, node: NodeId, part: f32) -> Transform {
        let now = *self.transform(node);
        let own = match self.earlier.get(node.slot()) {
            Some(&earlier) if part < 1.0 && earlier != now && !self.record(node).jumped => {
                earlier.toward(now, part)
            }
            _ => now,
        };
        self.shifted(node, own)
    }
}
