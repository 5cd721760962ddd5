//! Which of the outline's rows are listed.

use std::collections::BTreeMap;

use playfield_schema::Text;
use rustc_hash::FxHashMap;

use crate::look;
use crate::model::{Home, NodeKey, Row, Workspace};
use crate::tree::plans::name_of;

#[derive(Default)]
pub struct Listing {
    /// By file, the nodes that have been folded or unfolded.
    folds: BTreeMap<Option<Text>, FxHashMap<NodeKey, bool>>,
    /// Indexes in the outline, ascending.
    lines: Vec<usize>,
    /// The workspace's revision and the filter that the lines are for.
    made_for: Option<(u64, String)>,
}

impl Listing {
    pub fn lines(&self) -> &[usize] {
        &self.lines
    }

    pub fn line_of(&self, workspace: &Workspace, node: NodeKey) -> Option<usize> {
        self.lines.binary_search(&workspace.outline().index_of(node)?).ok()
    }

    pub fn row<'w>(&self, workspace: &'w Workspace, line: usize) -> Option<&'w Row> {
        workspace.outline().rows().get(*self.lines.get(line)?)
    }

    /// Whether a line's children are listed under it.
    pub fn is_open(&self, workspace: &Workspace, line: usize) -> bool {
        let depth = |line| self.row(workspace, line).map(|row| row.depth);
        depth(line + 1) > depth(line)
    }

    /// Instances, and what levels make, start folded.
    fn is_folded(&self, workspace: &Workspace, row: &Row) -> bool {
        let chosen =
            self.folds.get(&workspace.path().cloned()).and_then(|folds| folds.get(&row.key)).copied();
        chosen.unwrap_or_else(|| {
            row.home == Home::Generated || workspace.world().tree.component(row.node).is_some()
        })
    }

    fn folds_mut(&mut self, workspace: &Workspace) -> &mut FxHashMap<NodeKey, bool> {
        self.made_for = None;
        self.folds.entry(workspace.path().cloned()).or_default()
    }

    pub fn fold(&mut self, workspace: &Workspace, node: NodeKey, is_folded: bool) {
        self.folds_mut(workspace).insert(node, is_folded && node != NodeKey::TOP);
    }

    pub fn unfold_down_to(&mut self, workspace: &Workspace, node: NodeKey) {
        self.folds_mut(workspace)
            .extend(workspace.outline().lineage(node).skip(1).map(|row| (row.key, false)));
    }

    /// Keeps a node folded or unfolded when it has been renamed or moved.
    pub fn hand_on(&mut self, workspace: &Workspace, old: NodeKey, new: NodeKey) {
        let folds = self.folds_mut(workspace);
        let chosen = folds.remove(&old);
        folds.extend(chosen.map(|is_folded| (new, is_folded)));
    }

    /// With a filter, lists the nodes whose name or kind matches and those above them, folded or not.
    pub fn update(&mut self, workspace: &Workspace, filter: &str) {
        if self
            .made_for
            .as_ref()
            .is_some_and(|(revision, it)| *revision == workspace.revision() && it == filter)
        {
            return;
        }
        self.made_for = Some((workspace.revision(), filter.into()));
        let rows = workspace.outline().rows();
        self.lines = if filter.trim().is_empty() {
            let step = |row: &Row| if self.is_folded(workspace, row) { row.descendants + 1 } else { 1 };
            std::iter::successors(Some(0), |&at| Some(at + step(&rows[at])).filter(|&next| next < rows.len()))
                .collect()
        } else {
            let mut next_match = usize::MAX;
            let leads_to_match = |&index: &usize| {
                let (row, world) = (&rows[index], workspace.world());
                let text = format!("{} {}", name_of(workspace, row.key), world.kind_name(row.node));
                if index == 0 || look::matches_search(&text, filter) {
                    next_match = index;
                }
                next_match <= index + row.descendants
            };
            let mut lines = Vec::from_iter((0..rows.len()).rev().filter(leads_to_match));
            lines.reverse();
            lines
        };
    }
}
