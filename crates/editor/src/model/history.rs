//! The steps that can be undone and redone. Each tab has its own, but one step may reach several files.

use std::collections::{BTreeMap, BTreeSet};

use playfield_schema::Text;

use super::NodeKey;
use super::content::Patch;
use super::moving::Route;

/// The oldest steps are forgotten once all of them take more memory than this.
const MAX_BYTES: usize = 512 << 20;

/// Taking a step gives the one that takes it back.
pub(super) struct Step {
    pub name: Text,
    /// The file whose tab it was made in.
    pub tab: Option<Text>,
    pub patches: BTreeMap<Text, Patch>,
    /// What is selected once it is taken.
    pub selection: Vec<NodeKey>,
    pub saves: bool,
    /// A file or folder that it moves, once its patches are applied.
    pub route: Option<Route>,
}

impl Step {
    fn shares_file_with(&self, other: &Self) -> bool {
        self.patches.keys().any(|path| other.patches.contains_key(path))
            || self.route.is_some() && other.route.is_some()
    }

    /// Has it name its files as they are called after a move.
    pub fn follow(&mut self, route: &Route) {
        self.tab = self.tab.as_ref().map(|tab| route.after(tab));
        let patches = std::mem::take(&mut self.patches).into_iter();
        self.patches = patches.map(|(path, patch)| (route.after(&path), patch)).collect();
    }
}

/// Steps that lead away from the present, the nearest last.
#[derive(Default)]
pub(super) struct Steps(Vec<Step>);

impl Steps {
    pub fn nearest(&self, is_wanted: impl Fn(&Step) -> bool) -> Option<&Step> {
        self.0.iter().rfind(|step| is_wanted(step))
    }

    /// Takes out the nearest wanted step, unless a nearer one has one of its files. That one is the error.
    pub fn take(&mut self, is_wanted: impl Fn(&Step) -> bool) -> Result<Option<Step>, &Step> {
        let Some(index) = self.0.iter().rposition(is_wanted) else { return Ok(None) };
        match (index + 1..self.0.len()).rfind(|&nearer| self.0[nearer].shares_file_with(&self.0[index])) {
            Some(in_the_way) => Err(&self.0[in_the_way]),
            None => Ok(Some(self.0.remove(index))),
        }
    }

    pub fn follow(&mut self, route: &Route) {
        self.0.iter_mut().for_each(|step| step.follow(route));
    }

    pub fn push(&mut self, step: Step) {
        self.0.push(step);
        let size = |step: &Step| step.patches.values().map(Patch::size).sum::<usize>();
        let mut total: usize = self.0.iter().map(size).sum();
        while total > MAX_BYTES && self.0.len() > 1 {
            total -= size(&self.0.remove(0));
        }
    }

    /// Forgets the steps that have any of these files, and those that can only be reached through them.
    pub fn forget<'a>(&mut self, paths: impl IntoIterator<Item = &'a Text>) {
        let mut lost: BTreeSet<Text> = paths.into_iter().cloned().collect();
        for index in (0..self.0.len()).rev() {
            if self.0[index].patches.keys().any(|path| lost.contains(path)) {
                lost.extend(self.0.remove(index).patches.into_keys());
            }
        }
    }
}
