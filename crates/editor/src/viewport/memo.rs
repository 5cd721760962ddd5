//! Keeps work from being done again in a frame where nothing has changed.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::model::Workspace;

/// A value, and what it was worked out from.
pub(super) struct Memo<K, V>(Option<(K, V)>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, V> Memo<K, V> {
    pub fn get(&mut self, key: K, make: impl FnOnce() -> V) -> &V {
        self.0.take_if(|(known, _)| *known != key);
        &self.0.get_or_insert_with(|| (key, make())).1
    }
}

/// Tells one state of the stage and the selection from another.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Moment {
    pub stage: u64,
    pub selection: u64,
}

impl Moment {
    pub fn of(workspace: &Workspace) -> Self {
        Self { stage: workspace.stage().revision(), selection: FxBuildHasher.hash_one(workspace.selection()) }
    }
}
