//! Making changes, and taking them back. One gesture is one step: until the pointer and the keys are let
//! go, changes of the same name join.

use std::collections::BTreeMap;

use playfield_document::{Diagnostic, Document};
use playfield_schema::{Text, Value};
use playfield_world::PLACEMENT;

use super::change::Part;
use super::content::Patch;
use super::history::{Step, Steps};
use super::{Change, Content, NodeKey, Outcome, Setting, Workspace, refusal, upgrade_for_placing};

#[derive(Default)]
pub(super) struct Undoing {
    pub past: Steps,
    pub future: Steps,
    gesture: Option<Gesture>,
}

/// The step that is being made.
struct Gesture {
    name: Text,
    tab: Option<Text>,
    /// Each file that it has changed, as it was.
    before: BTreeMap<Text, Content>,
    selection: Vec<NodeKey>,
    /// Shown on the stage and not yet written, so that a drag costs the same in a file of any size.
    settings: BTreeMap<(NodeKey, Text), Value>,
    saves: bool,
}

impl Workspace {
    /// Makes the change that `plan` gives, or tells the user why not. `name` is what Undo calls it.
    pub fn change(&mut self, name: &str, plan: impl FnOnce(&Self) -> Outcome) -> bool {
        self.gesture(name);
        self.write_pending();
        let made = plan(self).and_then(|change| self.make(name, change));
        made.inspect_err(|problem| self.complain(problem)).is_ok()
    }

    /// Makes a change as a step of its own, in the history of one file's tab.
    pub fn change_apart(&mut self, tab: &Text, name: &str, change: Change) -> bool {
        self.end_gesture();
        self.gesture(name).tab = Some(tab.clone());
        let is_made = self.change(name, |_| Ok(change));
        self.end_gesture();
        is_made
    }

    /// Sets properties. The stage shows them now, and the file takes them when the gesture ends.
    pub fn set(&mut self, name: &str, settings: Vec<Setting>) {
        self.gesture(name);
        self.stage.show_settings(&settings);
        self.gesture(name).settings.extend(settings.into_iter().map(|it| ((it.node, it.property), it.value)));
    }

    fn gesture(&mut self, name: &str) -> &mut Gesture {
        if self.undoing.gesture.as_ref().is_some_and(|gesture| gesture.name != name) {
            self.end_gesture();
        }
        let selection = if self.undoing.gesture.is_none() { self.selection().to_vec() } else { Vec::new() };
        let (tab, before, settings) = (self.path().cloned(), BTreeMap::new(), BTreeMap::new());
        self.undoing.gesture.get_or_insert(Gesture {
            name: name.into(),
            tab,
            before,
            selection,
            settings,
            saves: false,
        })
    }

    fn write_pending(&mut self) {
        let Some(gesture) = self.undoing.gesture.as_mut().filter(|it| !it.settings.is_empty()) else {
            return;
        };
        let (name, pending) = (gesture.name.clone(), std::mem::take(&mut gesture.settings));
        let settings = pending.into_iter().map(|((node, property), value)| Setting { node, property, value });
        let made = self.make_settings(&name, &Vec::from_iter(settings));
        if let Err(problem) = made {
            self.complain(&problem);
            self.refresh();
        }
    }

    fn make_settings(&mut self, name: &str, settings: &[Setting]) -> Result<(), Diagnostic> {
        let places = settings.iter().any(|setting| PLACEMENT.contains(&setting.property.as_str()));
        let upgrade = self.document().filter(|_| places).map(upgrade_for_placing).transpose()?;
        if let Some(upgrade) = upgrade.filter(|edit| !edit.is_empty()) {
            self.make(name, upgrade.into())?;
        }
        self.make(name, self.write_settings(settings)?.into())
    }

    fn make(&mut self, name: &str, change: Change) -> Result<(), Diagnostic> {
        let mut after = BTreeMap::<Text, Content>::new();
        for (path, part) in change.parts {
            let path = path.or_else(|| self.path().cloned()).ok_or_else(|| refusal("no file is open"))?;
            let so_far = after.remove(&path).map_or_else(|| self.files.open(&path), Ok)?;
            let content = match part {
                Part::Put(content) => content,
                Part::Edit(edit) if edit.is_empty() => so_far,
                Part::Edit(edit) => {
                    let mut document = Document::clone(&*so_far.into_document(&path)?);
                    document.apply(edit)?;
                    Content::Xml(document.into())
                }
            };
            after.insert(path, content);
        }
        for (path, content) in after {
            let before = self.files.content(&path)?;
            self.gesture(name).before.entry(path.clone()).or_insert(before);
            self.put(&path, content);
        }
        self.gesture(name).saves |= change.saves;
        self.refresh();
        change.selection.into_iter().for_each(|selection| self.select(selection));
        Ok(())
    }

    /// Whether a step is being made.
    pub fn is_in_gesture(&self) -> bool {
        self.undoing.gesture.is_some()
    }

    /// Ends the step that is being made. One that has changed nothing vanishes.
    pub fn end_gesture(&mut self) {
        self.write_pending();
        let Some(Gesture { name, tab, before, selection, saves, .. }) = self.undoing.gesture.take() else {
            return;
        };
        let patches = before.into_iter().filter_map(|(path, before)| {
            let now = self.files.opened(&path).filter(|now| **now != before)?;
            Some((path, Patch::between(now, &before)))
        });
        let step = Step { name, tab, patches: patches.collect(), selection, saves, route: None };
        if !step.patches.is_empty() {
            self.undoing.future.forget(step.patches.keys());
            self.save_step(&step);
            self.undoing.past.push(step);
        }
    }

    /// Takes back the step that is being made, as if it had not been begun.
    pub fn cancel_gesture(&mut self) {
        let Some(gesture) = self.undoing.gesture.take() else { return };
        gesture.before.into_iter().for_each(|(path, content)| self.put(&path, content));
        self.refresh();
        self.select(gesture.selection);
    }

    /// The name of the step that [`Workspace::undo`] would take back.
    pub fn undo_name(&self) -> Option<&str> {
        let gesture = self.undoing.gesture.as_ref().map(|gesture| gesture.name.as_str());
        gesture.or_else(|| Some(&self.undoing.past.nearest(self.is_of_current_tab())?.name))
    }

    /// The name of the step that [`Workspace::redo`] would make again.
    pub fn redo_name(&self) -> Option<&str> {
        Some(&self.undoing.future.nearest(self.is_of_current_tab())?.name)
    }

    pub fn undo(&mut self) {
        self.travel("undo", |undoing| (&mut undoing.past, &mut undoing.future));
    }

    pub fn redo(&mut self) {
        self.travel("redo", |undoing| (&mut undoing.future, &mut undoing.past));
    }

    /// A step that was written to disk belongs to every tab once its own has closed.
    fn is_of_current_tab(&self) -> impl Fn(&Step) -> bool + use<> {
        let (current, open) =
            (self.path().cloned(), Vec::from_iter(self.tabs.iter().map(|tab| tab.path.clone())));
        move |step| {
            step.tab == current
                || current.as_ref().is_some_and(|path| step.patches.contains_key(path))
                || step.saves && step.tab.as_ref().is_none_or(|tab| !open.contains(tab))
        }
    }

    fn travel(&mut self, verb: &str, sides: fn(&mut Undoing) -> (&mut Steps, &mut Steps)) {
        self.end_gesture();
        let is_wanted = self.is_of_current_tab();
        let taken = sides(&mut self.undoing).0.take(is_wanted).map_err(|nearer| {
            let place = nearer.tab.as_ref().map(|tab| format!(" in {tab}")).unwrap_or_default();
            refusal(format!("first {verb} {}{place}, which changed the same file", nearer.name))
        });
        match taken.and_then(|step| step.map(|step| self.take_step(step)).transpose()) {
            Ok(back) => back.into_iter().for_each(|back| sides(&mut self.undoing).1.push(back)),
            Err(problem) => self.complain(&problem),
        }
    }

    /// Gives the step back.
    pub(super) fn take_step(&mut self, step: Step) -> Result<Step, Diagnostic> {
        let mut versions = Vec::new();
        for (path, patch) in &step.patches {
            let now = self.files.content(path)?;
            versions.push((path.clone(), patch.applied_to(&now)?, now));
        }
        step.route.iter().try_for_each(|route| self.files.rename(route))?;
        let mut back = Step { patches: BTreeMap::new(), selection: self.selection().to_vec(), ..step };
        for (path, next, now) in versions {
            back.patches.insert(path.clone(), Patch::between(&next, &now));
            self.put(&path, next);
        }
        if let Some(route) = back.route.take() {
            self.follow_move(&route);
            back.follow(&route);
            back.route = Some(route.reversed());
        }
        self.refresh();
        if back.tab.as_ref() == self.path() {
            self.select(step.selection);
        }
        self.save_step(&back);
        Ok(back)
    }

    fn save_step(&mut self, step: &Step) {
        if step.saves {
            self.save_files(step.patches.keys().cloned().collect());
        }
    }
}
