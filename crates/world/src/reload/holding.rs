//! Holding back a save that brings a new mistake, since following it would undo what play has done.
//!
//! The saved file is built in a world of its own. If that finds mistakes, so is the version in play, and
//! those that both have do not count. A file that is held back reads as its last good version, and is
//! tried again at each reload.

use std::collections::BTreeMap;
use std::hash::Hash;
use std::rc::Rc;

use glam::Vec2;
use playfield_document::{Code, Diagnostic, Document, Report};
use playfield_schema::Text;
use rustc_hash::FxHashMap;

use super::Blueprint;
use crate::build::Template;
use crate::{Assets, Changes, MemoryFiles, Project, World, open_document};

/// The version in play of each file that a reload may replace, by its path.
type InPlay = BTreeMap<Text, Rc<Document>>;

impl World {
    /// It needs the assets as they still are. No file is held back after it.
    pub(super) fn versions_in_play(&mut self, changes: &Changes) -> InPlay {
        let mut versions = InPlay::new();
        for path in changes.paths() {
            if *path == self.assets.project_file {
                versions.extend(self.assets.project.document.clone().map(|file| (path.clone(), file)));
            } else if self.assets.has_tried::<Template>(path)
                && let Ok(template) = self.assets.load::<Template>(path, &mut Report::default())
            {
                versions.insert(path.clone(), template.document.clone());
            }
        }
        for build in self.ledger.iter().flat_map(|ledger| ledger.builds.values()) {
            if let Blueprint::Scene(document) = &build.blueprint {
                let path = self.changed_file(&build.blueprint, changes);
                versions.extend(path.map(|path| (path, document.clone())));
            }
        }
        versions.append(&mut self.assets.folder.held_back);
        versions
    }

    /// Holds back each save with a new mistake, among the files whose root element is `root`.
    pub(super) fn hold_back_bad_saves(&mut self, root: &str, in_play: &InPlay, changes: &Changes) {
        // Scripts are run later in a reload, so the props that they now declare are not yet known.
        let checks_props = !changes.paths().any(|path| path.ends_with(".luau"));
        for (path, good) in in_play.iter().filter(|(_, good)| good.root().name() == root) {
            // One that cannot even be read is refused by whoever reads it.
            let saved = open_document(path, root, &mut self.assets);
            if !saved.is_ok_and(|saved| saved.source().text() != good.source().text()) {
                continue;
            }
            let mut mistakes = self.mistakes_in(path, root, checks_props);
            if mistakes.is_empty() {
                continue;
            }
            self.read_as(path, Some(good));
            let mut earlier = self.mistakes_in(path, root, checks_props);
            // The most alike go first, so that the one that is left is the new one.
            cancel(&mut mistakes, &mut earlier, |one| {
                (gist(one), one.excerpt().map(|(line, at)| (line.to_owned(), at.start)))
            });
            cancel(&mut mistakes, &mut earlier, |one| (gist(one), one.message().to_owned()));
            cancel(&mut mistakes, &mut earlier, gist);
            if mistakes.is_empty() {
                self.read_as(path, None);
            }
            mistakes.into_iter().for_each(|mistake| self.report.add(as_held_back(mistake)));
        }
    }

    /// Has a file read as an earlier version, or for `None` as it is saved.
    fn read_as(&mut self, path: &Text, version: Option<&Rc<Document>>) {
        match version {
            Some(version) => self.assets.folder.held_back.insert(path.clone(), version.clone()),
            None => self.assets.folder.held_back.remove(path),
        };
        let mut change = Changes::default();
        change.add(path.clone());
        self.assets.refresh(|reads| change.touch(reads));
    }

    /// Builds a file in a world that borrows this one's assets, and starts no script.
    fn mistakes_in(&mut self, path: &str, root: &str, checks_props: bool) -> Vec<Diagnostic> {
        let mut assets = std::mem::replace(&mut self.assets, Assets::new(MemoryFiles::default()));
        let (project, name) = (assets.project.clone(), assets.folder.shown_name(path));
        let mut report = Report::default();
        if root == "project"
            && let Ok(saved) = Project::read(path, &mut assets, &mut report)
        {
            assets.project = Rc::new(saved);
        }
        let mut trial = Self::new(self.registry.clone(), assets, report, 0);
        let built = match root {
            "scene" => {
                open_document(path, root, &mut trial.assets).and_then(|file| trial.open_scene("", file))
            }
            "component" => trial.open_component(path, Vec2::ZERO).map(drop),
            _ => Ok(()),
        };
        trial.report.ok(built.map_err(|problem| problem.in_file(&name)));
        let of_nodes = std::mem::take(&mut trial.report);
        trial.check_scripts(checks_props.then_some(&self.scripts));
        std::mem::swap(&mut self.assets, &mut trial.assets);
        self.assets.project = project;

        // A prop keeps its node through a rename, and may name one that play has made.
        let of_scripts = trial.report.problems().iter().filter(|problem| problem.code() != Code::UnknownNode);
        of_nodes
            .problems()
            .iter()
            .chain(of_scripts)
            .filter(|problem| spoils(&name, problem))
            .cloned()
            .collect()
    }
}

/// Whether a problem means that a file builds something else than was meant.
fn spoils(file: &str, problem: &Diagnostic) -> bool {
    match problem.code() {
        // These are placed in the file that it names.
        Code::InvalidXml | Code::InvalidFile | Code::WrongRoot | Code::UnsupportedVersion => true,
        _ if problem.file() != file => false,
        Code::BadValue | Code::UnknownKind | Code::UnknownElement | Code::UnknownAttribute => true,
        Code::UnknownName | Code::UnknownNode => true,
        _ => problem.is_error(),
    }
}

/// Takes out of both lists each pair of mistakes that have the same key.
fn cancel<K: Hash + Eq>(a: &mut Vec<Diagnostic>, b: &mut Vec<Diagnostic>, key: impl Fn(&Diagnostic) -> K) {
    let counts = [&*b, &*a].map(|others| {
        let mut counts = FxHashMap::<K, usize>::default();
        others.iter().for_each(|other| *counts.entry(key(other)).or_default() += 1);
        counts
    });
    for (own, mut counts) in [a, b].into_iter().zip(counts) {
        own.retain(|mistake| {
            let count = counts.entry(key(mistake)).or_default();
            let is_unpaired = *count == 0;
            *count = count.saturating_sub(1);
            is_unpaired
        });
    }
}

/// What stays the same when a mistake's line moves, or its node is renamed: the text that it points to.
fn gist(mistake: &Diagnostic) -> (Code, String) {
    let marked = mistake.excerpt().and_then(|(line, span)| line.get(span));
    (mistake.code(), marked.unwrap_or(mistake.message()).into())
}

/// Words a mistake without what following its file would have done.
fn as_held_back(mistake: Diagnostic) -> Diagnostic {
    const OUTCOMES: [&str; 5] = ["using ", "ignoring ", "it is ", "it stays ", "this one is "];
    let is_true = |clause: &&str| !OUTCOMES.iter().any(|start| clause.starts_with(start));
    let clauses = Vec::from_iter(mistake.message().split("; ").filter(is_true));
    let message = format!("the save is held back: {}", clauses.join("; "));
    let help = mistake.fix().filter(is_true).map(String::from);
    mistake.reworded(message, help)
}
