//! Keeping a node's `<listener>` elements and its listeners in step.

use playfield_document::Element;
use playfield_schema::NodeId;

use crate::{Emitter, Listener, Origin, World};

pub(super) struct FileListener {
    origin: Origin,
    /// `None` until it has been bound without a mistake.
    bound: Option<(Emitter, Listener)>,
}

impl World {
    pub(crate) fn note_listener(&mut self, node: NodeId, origin: Origin, bound: Option<(Emitter, Listener)>) {
        if let Some(ledger) = &mut self.ledger {
            ledger.listeners.entry(node).or_default().push(FileListener { origin, bound });
        }
    }

    /// Gives a node a draft's listeners. Those that it has already stay bound.
    pub(super) fn patch_listeners(&mut self, node: NodeId, draft: NodeId) {
        let origins = self.tree.extras(draft).map(|extras| extras.listeners.clone()).unwrap_or_default();
        if !self.tree.has_joined(node) {
            return self.tree.extras_mut(node).listeners = origins;
        }
        let mut earlier = self.ledger().listeners.remove(&node).unwrap_or_default();
        for origin in origins {
            let same = earlier.iter().position(|own| say_the_same(own.origin.element(), origin.element()));
            self.note_listener(node, origin, same.and_then(|index| earlier.remove(index).bound));
        }
        for (emitter, listener) in earlier.into_iter().filter_map(|gone| gone.bound) {
            self.events.drop_listener(emitter, &listener);
        }
    }

    /// Binds the listeners that are new, that had a mistake, or whose handler is gone.
    pub(super) fn rebind_listeners(&mut self) {
        let mut all = std::mem::take(&mut self.ledger().listeners);
        for (&node, listeners) in &mut all {
            for FileListener { origin, bound } in listeners {
                let handler = origin.element().get("handler").unwrap_or_default().trim();
                match bound {
                    None => *bound = self.bind_listener(node, origin.element()),
                    Some((_, listener)) if self.scripts.has_handler(listener.script, handler) => {}
                    Some((emitter, listener)) if self.scripts.get(listener.script).is_some() => {
                        self.events.drop_listener(*emitter, listener);
                        *bound = self.bind_listener(node, origin.element());
                    }
                    // Its target may have been replaced by the edit, or removed in play, which is no mistake.
                    Some(_) => {
                        let report = std::mem::take(&mut self.report);
                        *bound = self.bind_listener(node, origin.element()).or(bound.take());
                        self.report = report;
                    }
                }
            }
        }
        self.ledger().listeners = all;
    }
}

fn say_the_same(a: Element<'_>, b: Element<'_>) -> bool {
    ["event", "target", "handler", "global"].iter().all(|attribute| a.get(attribute) == b.get(attribute))
}
