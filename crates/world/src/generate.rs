//! Nodes that a kind makes under its own, such as a level's layers.

use playfield_document::{Code, Diagnostic};
use playfield_schema::NodeId;
use rustc_hash::FxHashSet;

use crate::World;

/// A level may spawn a component that holds a level, but not without end.
const MAX_NESTING: usize = 8;

impl World {
    /// Replaces the nodes that a node's kind made, if it makes any.
    pub(crate) fn generate(&mut self, node: NodeId, building: bool, reloading: bool) {
        let Some(generate) = self.kind_of(node).generate else { return };
        if self.kind_of(node).keeps_generated.is_some_and(|are_current| are_current(self, node)) {
            return;
        }
        if !(reloading && self.kind_of(node).renews_generated) {
            let waiting = self.queue.unlinked().filter(|&top| self.tree.parent(top) == Some(node));
            let earlier =
                self.tree.children(node).chain(waiting).filter(|&child| self.tree.record(child).generated);
            earlier.collect::<Vec<_>>().into_iter().for_each(|child| _ = self.remove(child));
        }

        let nesting = self.tree.lineage(node).filter(|&above| self.kind_of(above).generate.is_some()).count();
        let outer = self.queue.generator.replace(node);
        let outcome = if nesting > MAX_NESTING {
            Err(format!("levels and maps lie inside one another deeper than the limit of {MAX_NESTING}")
                .into())
        } else {
            generate(self, node)
        };
        self.queue.generator = outer;
        self.report.ok(outcome.map_err(|why| Diagnostic::new(Code::Limit, why.to_string())));
        if let Some(origin) = self.tree.origin(node).filter(|_| building) {
            self.report.place_rest(|problem| origin.element().place("", problem));
        }
    }

    /// Puts some of a node's children in this order, in the places that they take among the rest.
    /// Those that wait to join take their places now, and any that are not its children are passed over.
    pub fn arrange(&mut self, parent: NodeId, order: &[NodeId]) {
        self.link_waiting_under(parent);
        self.put_in_order(parent, order);
    }

    /// [`World::arrange`] for children that are all in their places.
    pub(crate) fn put_in_order(&mut self, parent: NodeId, order: &[NodeId]) {
        let is_child =
            |child: &NodeId| self.tree.is_alive(*child) && self.tree.parent(*child) == Some(parent);
        let order: Vec<_> = order.iter().copied().filter(is_child).collect();
        if order.len() < 2 {
            return;
        }
        let chosen: FxHashSet<_> = order.iter().copied().collect();
        let (before, mut next): (Vec<_>, _) = (self.tree.children(parent).collect(), order.into_iter());
        let place = |&child: &NodeId| if chosen.contains(&child) { next.next() } else { Some(child) };
        let after: Vec<_> = before.iter().filter_map(place).collect();
        if after != before {
            before.into_iter().for_each(|child| self.tree.unlink(child));
            after.into_iter().for_each(|child| self.tree.link(child, parent));
            self.tree.forget_searches();
        }
    }
}
