//! Applying an edit of a scene or a component to the nodes that were built from it.
//!
//! The files are built twice more, as they were and as they are, and only what differs between the two
//! drafts is done to the living nodes. Whatever play has changed, and the edit has not, stays.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use playfield_schema::{NodeId, Text};
use rustc_hash::{FxHashMap, FxHashSet};

use super::draft::Draft;
use super::ledger::{Blueprint, Build};
use super::pairing::pair;
use super::patch::{Versions, patch_values};
use crate::{Changes, World, open_document};

/// Stands for a node that an edit has added under one that is gone.
const NEVER_MADE: NodeId = NodeId::new(u32::MAX, 0);

/// The builds that a reload touches, with drafts of their files as they were.
#[derive(Default)]
pub(super) struct Outdated {
    /// Each build's root, and the index of its draft.
    builds: Vec<(NodeId, usize)>,
    drafts: Vec<Draft>,
}

impl World {
    pub(super) fn draft_outdated(&mut self, changes: &Changes) -> Outdated {
        let mut outdated = Outdated::default();
        let mut shared = BTreeMap::<Text, usize>::new();
        for root in Vec::from_iter(self.ledger().builds.keys().copied()) {
            let Build { blueprint, needs, .. } = &self.ledger().builds[&root];
            let (is_due, blueprint) = (needs.call_for_work(changes), blueprint.clone());
            if !is_due
                && !changes.has(&self.assets.project_file)
                && self.changed_file(&blueprint, changes).is_none()
            {
                continue;
            }
            let component = if let Blueprint::Component(path) = &blueprint { Some(path) } else { None };
            let index = component.and_then(|path| shared.get(path).copied()).or_else(|| {
                outdated.drafts.push(self.draft(&blueprint).ok()?);
                Some(outdated.drafts.len() - 1)
            });
            shared.extend(component.cloned().zip(index));
            outdated.builds.extend(index.map(|index| (root, index)));
        }
        outdated
    }

    /// A scene's path, if it is among the changes.
    pub(super) fn changed_file(&self, blueprint: &Blueprint, changes: &Changes) -> Option<Text> {
        let Blueprint::Scene(document) = blueprint else { return None };
        changes.paths().find(|path| self.assets.folder.shown_name(path) == document.source().file()).cloned()
    }

    /// Where the project now has an open scene whose file has gone; else the path that it had.
    fn follow_move(&mut self, root: NodeId, path: Text) -> Text {
        let project = self.assets.project.clone();
        let listed = project.scene(&self.scene_of(root).name).ok();
        let folder = &mut self.assets.folder;
        let moved = listed.filter(|_| folder.locate(&path).is_err());
        moved.and_then(|scene| folder.locate(&scene.path).ok()).unwrap_or(path)
    }

    /// The nodes whose kinds have a change to follow are added to `stale`.
    pub(super) fn rebuild(&mut self, outdated: Outdated, changes: &Changes, stale: &mut BTreeSet<NodeId>) {
        for (root, index) in outdated.builds {
            let Some(mut build) = self.ledger().builds.remove(&root) else { continue };
            let path = self.changed_file(&build.blueprint, changes).or(build.refused.take());
            let path = path.map(|path| self.follow_move(root, path));
            let (drafted, needs) = self.noting(|world| {
                if let Some(path) = path {
                    let opened = open_document(&path, "scene", &mut world.assets);
                    let blueprint = opened.map(|document| Blueprint::Scene(Rc::new(document)));
                    match blueprint.and_then(|blueprint| Ok((world.draft(&blueprint)?, blueprint))) {
                        Ok(drafted) => return Ok(drafted),
                        Err(problem) => {
                            let problem = problem.in_file(world.assets.folder.shown_name(&path));
                            world.report.add(problem);
                            build.refused = Some(path);
                        }
                    }
                }
                world.draft(&build.blueprint).map(|draft| (draft, build.blueprint.clone()))
            });
            // Past a limit, the nodes stay as they are, and no longer follow their files.
            let Some((new, blueprint)) = self.report.ok(drafted) else { continue };
            let (old, is_scene) = (&outdated.drafts[index], new.settings.is_some());
            let nodes = self.apply_edit(root, &build.nodes, old, new, stale);
            let root = if is_scene { root } else { nodes[0] };
            self.ledger().builds.insert(root, Build { blueprint, nodes, needs, ..build });
        }
        outdated.drafts.into_iter().for_each(|draft| self.discard(draft, |_| false));
    }

    /// Gives the living node for each of the new draft's.
    fn apply_edit(
        &mut self,
        root: NodeId,
        living: &[NodeId],
        old: &Draft,
        new: Draft,
        stale: &mut BTreeSet<NodeId>,
    ) -> Vec<NodeId> {
        let top = self.tree.parent(root).unwrap_or(root);
        if let Some((before, after)) = old.settings.as_ref().zip(new.settings.as_ref()) {
            patch_values(&mut self.scene_of_mut(root).settings, before, after);
        }
        let earlier = pair(self, old, &new);
        // From either draft's nodes to the game's.
        let mut live: FxHashMap<_, _> = old.nodes.iter().copied().zip(living.iter().copied()).collect();
        live.extend([(old.top, top), (new.top, top)]);
        let parents: Vec<_> =
            new.nodes.iter().map(|&node| self.tree.parent(node).unwrap_or(new.top)).collect();
        new.nodes.iter().for_each(|&node| self.tree.unlink(node));

        let mut added = FxHashSet::default();
        let mut families = BTreeMap::<_, Vec<_>>::new();
        for (&node, parent) in new.nodes.iter().zip(parents) {
            let parent = live[&parent];
            let before = earlier.get(&node).and_then(|old| Some((*old, *live.get(old)?)));
            let own = match before.filter(|&(old, own)| self.goes_on(own, old, node, parent, &live)) {
                Some((old, own)) => {
                    if self.is_in_play(own) {
                        let was_under = self.tree.parent(old).and_then(|above| live.get(&above));
                        if was_under != Some(&parent) {
                            self.move_as_edited(own, parent);
                        }
                        stale.extend(self.patch(own, Versions { old, new: node }).then_some(own));
                    }
                    own
                }
                None if self.is_in_play(parent) && self.room_under(Some(parent), 0, 1).is_ok() => {
                    if let Some((_, replaced)) = before.filter(|&(_, own)| own == root) {
                        *self.tree.transform_mut(node) = *self.tree.transform(replaced);
                    }
                    self.adopt(node, parent);
                    added.insert(node);
                    node
                }
                None => NEVER_MADE,
            };
            live.insert(node, own);
            families.entry(parent).or_default().push(own);
        }

        let nodes: Vec<_> = new.nodes.iter().map(|node| live[node]).collect();
        self.discard(new, |node| added.contains(&node));
        let staying: FxHashSet<_> = nodes.iter().collect();
        living.iter().filter(|node| !staying.contains(node)).for_each(|&node| _ = self.remove(node));
        families.into_iter().for_each(|(parent, children)| self.put_in_order(parent, &children));
        nodes
    }

    fn is_in_play(&self, node: NodeId) -> bool {
        self.tree.is_alive(node) && !self.tree.is_leaving(node)
    }

    /// Whether a node, or its absence, stands for the new draft's too.
    fn goes_on(
        &self,
        own: NodeId,
        old: NodeId,
        new: NodeId,
        parent: NodeId,
        live: &FxHashMap<NodeId, NodeId>,
    ) -> bool {
        if self.is_in_play(own) {
            return [own, old].iter().all(|&node| self.tree.record(node).kind == self.tree.record(new).kind);
        }
        // One that only went with its parent is wanted again under another.
        let was_under = self.tree.parent(old).and_then(|above| live.get(&above));
        was_under.is_none_or(|&above| above == parent || self.is_in_play(above))
    }

    /// Puts a node under another with the transform that it has, as moving its element does.
    fn move_as_edited(&mut self, node: NodeId, parent: NodeId) {
        if !self.is_in_play(parent) {
            _ = self.remove(node);
        } else if self.check_move(node, parent).is_ok() {
            let transform = *self.tree.transform(node);
            self.tree.move_under(node, parent);
            *self.tree.transform_mut(node) = transform;
        }
    }

    fn adopt(&mut self, node: NodeId, parent: NodeId) {
        self.link_waiting(node, parent);
        self.prepare(node, true);
    }
}
