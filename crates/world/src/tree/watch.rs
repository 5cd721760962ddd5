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
        self.drain_moved().collect()
    }

    /// [`Tree::take_moved`], which takes no memory. It must be read to its end.
    #[doc(hidden)]
    pub fn drain_moved(&mut self) -> impl Iterator<Item = (NodeId, bool)> {
        self.moved.drain(..).filter_map(|node| {
            let record =
                Some(&mut self.records[node.slot()]).filter(|it| it.generation == node.generation())?;
            Some((node, std::mem::replace(&mut record.watch, Watch::Still) == Watch::Jumped))
        })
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
