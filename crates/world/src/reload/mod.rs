//! Following changes to the project's files while a game runs.
//!
//! Each asset, scene, instance and node remembers the files that it read, and is worked on again when
//! one of them changes. So is whatever reported a problem: the report starts empty at each reload, and
//! ends up with the problems that still stand.

mod builds;
mod draft;
mod holding;
mod ledger;
mod listeners;
mod pairing;
mod patch;
mod project;

use std::collections::BTreeSet;

use playfield_document::Report;
use playfield_schema::NodeId;

use crate::{Changes, Project, Registry, World};
pub(crate) use ledger::{Blueprint, Ledger};
pub(crate) use patch::Versions;
pub use patch::patch_values;

#[derive(Default)]
struct Followers(Vec<fn(&mut World, &Project)>);

impl Registry {
    /// Has `follow` called at each reload, with the project's settings as they were before, once the
    /// assets are up to date. It is for what a feature keeps outside its nodes: they follow through
    /// [`Kind::prepare`](crate::Kind::prepare).
    pub fn on_reload(&mut self, follow: fn(&mut World, &Project)) -> &mut Self {
        self.extension_mut::<Followers>().0.push(follow);
        self
    }
}

impl World {
    /// Brings the settings, assets and nodes in line with files that have changed, and gives the
    /// report as it was. `None` if the game uses none of them. Scripts are left to the caller.
    #[doc(hidden)]
    pub fn reload<'a>(&mut self, paths: impl Iterator<Item = &'a str>) -> Option<(Changes, Report)> {
        let mut changes = self.assets.folder.changes(paths)?;
        self.assets.folder.held_back.keys().for_each(|path| changes.add(path.clone()));
        let earlier_report = std::mem::take(&mut self.report);
        // These need the assets as they still are.
        let outdated = self.draft_outdated(&changes);
        let in_play = self.versions_in_play(&changes);
        self.report = Report::default();

        self.assets.folder.forget_searches();
        self.index_scripts_again();
        let earlier_project = self.assets.project.clone();
        self.hold_back_bad_saves("project", &in_play, &changes);
        let is_new_project = self.reload_project(&changes);
        let are_all_stale = project::affects_assets(&earlier_project, &self.assets.project);
        self.assets.refresh(|reads| are_all_stale || changes.touch(reads));
        self.hold_back_bad_saves("component", &in_play, &changes);
        self.hold_back_bad_saves("scene", &in_play, &changes);
        self.assets.report_problems(&mut self.report);
        self.reload_languages();
        let registry = self.registry.clone();
        for follow in registry.extension::<Followers>().iter().flat_map(|followers| &followers.0) {
            follow(self, &earlier_project);
        }

        #[expect(clippy::disallowed_methods, reason = "they go into a sorted set")]
        let needs = self.ledger().needs.iter();
        let mut stale: BTreeSet<_> =
            needs.filter(|(_, needs)| needs.call_for_work(&changes)).map(|(node, _)| *node).collect();
        for root in Vec::from_iter(self.scenes.iter().map(|scene| scene.root)) {
            for node in Vec::from_iter(self.tree.subtree(root).chain(self.waiting_under(root))) {
                self.renew_shader(node, &changes);
                stale.extend(is_new_project.then_some(node));
            }
        }
        self.rebuild(outdated, &changes, &mut stale);
        stale.into_iter().for_each(|node| self.prepare_again(node));
        Some((changes, earlier_report))
    }

    fn waiting_under(&self, root: NodeId) -> impl Iterator<Item = NodeId> {
        let tops = self.queue.unlinked().filter(move |&top| self.tree.root_of(top) == root);
        tops.flat_map(|top| self.tree.subtree(top))
    }

    fn prepare_again(&mut self, node: NodeId) {
        if self.tree.is_alive(node) && !self.tree.is_leaving(node) {
            self.ledger().needs.remove(&node);
            self.work_for(node, |world| world.follow_props(node, true, true));
            if self.tree.has_joined(node) {
                self.ledger().to_connect.push(node);
            }
            if let Some(origin) = self.tree.origin(node) {
                self.report.place_rest(|problem| origin.element().place("", problem));
            }
        }
    }

    /// Ends a reload, once its new nodes have joined and its scripts are loaded.
    #[doc(hidden)]
    pub fn reconnect(&mut self) {
        self.rebind_listeners();
        for node in std::mem::take(&mut self.ledger().to_connect) {
            if self.tree.is_alive(node) {
                self.connect(node);
            }
        }
        self.reschedule_scripts();
    }
}
