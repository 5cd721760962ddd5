use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::model::Workspace;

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
