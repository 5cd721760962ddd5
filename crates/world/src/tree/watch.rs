//! Noticing which nodes have moved, without looking at those that have not.

use playfield_schema::NodeId;

use super::Tree;

/// What has happened to a node since [`Tree::take_moved`] was last called.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Watch {
    Off,
    Still,
    Moved,
    Jumped,
}

impl Tree {
    /// Has [`Tree::take_moved`] tell of a node, and of each node that is above it now.
    pub fn watch(&mut self, node: NodeId) {
        let mut next = Some(node);
        while let Some(node) = next {
            let record = self.record_mut(node);
            record.watch = record.watch.max(Watch::Still);
            next = self.parent(node);
        }
    }

    /// The watched nodes whose transforms may have changed since this was last called, each with
    /// whether it jumped. Getting another parent is a jump.
    pub fn take_moved(&mut self) -> Vec<(NodeId, bool)> {
        let mut moved = std::mem::take(&mut self.moved);
        moved.retain(|&node| self.is_alive(node));
        let jumped =
            |node| std::mem::replace(&mut self.record_mut(node).watch, Watch::Still) == Watch::Jumped;
        moved.iter().copied().zip(moved.iter().copied().map(jumped)).collect()
    }

    #[inline]
    pub(super) fn notice(&mut self, node: NodeId, what: Watch) {
        let watch = &mut self.records[node.slot()].watch;
        if *watch != Watch::Off {
            self.moved.extend((*watch == Watch::Still).then_some(node));
            *watch = what.max(*watch);
        }
    }
}
