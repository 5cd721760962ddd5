//! What a world that can be reloaded remembers about how its nodes were made.

use std::collections::BTreeMap;
use std::rc::Rc;

use playfield_document::Document;
use playfield_schema::{NodeId, Text};
use rustc_hash::FxHashMap;

use super::listeners::FileListener;
use crate::{Changes, Reads, World};

#[derive(Default)]
pub(crate) struct Ledger {
    /// By the scene's root, or the instance's.
    pub(super) builds: BTreeMap<NodeId, Build>,
    /// What each node's kind has needed. Nodes that needed nothing are left out.
    pub(super) needs: FxHashMap<NodeId, Needs>,
    pub(super) listeners: BTreeMap<NodeId, Vec<FileListener>>,
    /// The nodes to introduce to those that they name, once the reload's new nodes have joined.
    pub(super) to_connect: Vec<NodeId>,
    /// The nodes being built are only to be compared, so their kinds do not see them.
    pub(super) is_drafting: bool,
}

/// What decides whether some work is done again.
#[derive(Default)]
pub(crate) struct Needs {
    reads: Reads,
    /// It reported a problem, which any file might mend.
    had_trouble: bool,
}

impl Needs {
    pub(super) fn call_for_work(&self, changes: &Changes) -> bool {
        self.had_trouble || changes.touch(&self.reads)
    }
}

/// What nodes are built from.
#[derive(Clone)]
pub(crate) enum Blueprint {
    Scene(Rc<Document>),
    Component(Text),
}

/// An open scene, or an instance that code has spawned.
pub(super) struct Build {
    pub blueprint: Blueprint,
    /// In the order they were made, which building the same files again repeats. Some may be gone.
    pub nodes: Vec<NodeId>,
    pub needs: Needs,
    /// The scene's file, if its latest version cannot be used.
    pub refused: Option<Text>,
}

impl Ledger {
    pub fn forget(&mut self, node: NodeId) {
        self.builds.remove(&node);
        self.needs.remove(&node);
        self.listeners.remove(&node);
    }
}

impl World {
    /// Does some work, and tells what it needed.
    #[inline]
    pub(crate) fn noting<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> (T, Needs) {
        let reported = self.report.additions();
        self.assets.folder.begin_reading();
        let outcome = work(self);
        let reads = self.assets.folder.end_reading();
        (outcome, Needs { reads, had_trouble: self.report.additions() != reported })
    }

    /// Does some of a kind's work for a node, which is prepared again when what it needed changes.
    #[inline]
    pub(crate) fn work_for(&mut self, node: NodeId, work: impl FnOnce(&mut Self)) {
        let Some(ledger) = &self.ledger else { return work(self) };
        if ledger.is_drafting {
            return;
        }
        let ((), Needs { reads, had_trouble }) = self.noting(work);
        if had_trouble || !reads.is_empty() {
            let needs = self.ledger().needs.entry(node).or_default();
            needs.reads.add(&reads);
            needs.had_trouble |= had_trouble;
        }
    }

    pub(crate) fn note_build(
        &mut self,
        root: NodeId,
        blueprint: Blueprint,
        nodes: Vec<NodeId>,
        needs: Needs,
    ) {
        if let Some(ledger) = &mut self.ledger {
            ledger.builds.insert(root, Build { blueprint, nodes, needs, refused: None });
        }
    }

    pub(crate) fn is_drafting(&self) -> bool {
        self.ledger.as_ref().is_some_and(|ledger| ledger.is_drafting)
    }

    pub(super) fn ledger(&mut self) -> &mut Ledger {
        self.ledger.get_or_insert_default()
    }
}
