//! What a reload does to scripts: to which are attached, to their props, and to those that have stopped.

use std::rc::Rc;

use playfield_schema::{NodeId, Prop, Text, Type, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{ScriptClass, ScriptId, Scripts, Stage};
use crate::reload::Versions;
use crate::{Origin, World};

/// The value that a prop was last given by files and defaults, whatever play has made of it since.
#[derive(Clone)]
pub(super) struct Written {
    name: Text,
    value: Value,
    /// For a node, the path that led to it.
    path: Text,
}

impl Scripts {
    /// Whether a script is running, or may be after a reload. Its timers and listeners last as long.
    pub fn may_run(&self, script: ScriptId) -> bool {
        self.get(script).is_some_and(|attached| self.can_resume || attached.stage != Stage::Stopped)
    }

    /// Notes that a script's `ready` is over, unless it failed.
    #[doc(hidden)]
    pub fn note_ready(&mut self, script: ScriptId) {
        if let Some(attached) = self.attached.get_mut(script) {
            attached.is_ready = attached.stage == Stage::Running;
        }
    }

    /// Every script, in an order that is the same in every run.
    #[doc(hidden)]
    pub fn all(&self) -> Vec<ScriptId> {
        self.attached.keys().collect()
    }

    /// Takes each stopped script back to where it was. Gives those whose `ready` is to run again.
    #[doc(hidden)]
    pub fn resume_all(&mut self) -> Vec<ScriptId> {
        let mut unready = Vec::new();
        for (script, attached) in self.attached.iter_mut().filter(|(_, one)| one.stage == Stage::Stopped) {
            attached.stage = match attached.class {
                None => Stage::Attached,
                Some(_) if attached.is_ready => Stage::Running,
                Some(_) => Stage::Loaded,
            };
            unready.extend((attached.stage == Stage::Loaded).then_some(script));
        }
        unready
    }

    /// What files and defaults last gave one of a script's props.
    #[doc(hidden)]
    pub fn written_value(&self, script: ScriptId, prop: &str) -> Value {
        let mut all = self.get(script).into_iter().flat_map(|attached| &attached.written);
        all.find(|written| written.name == prop).map(|written| written.value.clone()).unwrap_or_default()
    }

    /// The scripts that an edit has taken out of their files. Follow with [`World::detach_script`].
    #[doc(hidden)]
    pub fn take_dropped(&mut self) -> Vec<ScriptId> {
        std::mem::take(&mut self.dropped)
    }
}

impl World {
    /// Ends a script, and leaves its node.
    #[doc(hidden)]
    pub fn detach_script(&mut self, script: ScriptId) {
        let Some(attached) = self.scripts.attached.remove(script) else { return };
        let siblings = attached.node.map(|node| &mut self.tree.extras_mut(node).scripts);
        siblings.unwrap_or(&mut self.scripts.globals).retain(|other| *other != script);
    }

    pub(crate) fn patch_scripts(&mut self, node: NodeId, Versions { old, new }: Versions) {
        let Self { tree, scripts, .. } = self;
        for &before in tree.scripts(old) {
            let name = &scripts.attached[before].name;
            if scripts.named(tree.scripts(new), name).is_none() {
                scripts.dropped.extend(scripts.named(tree.scripts(node), name));
            }
        }
        for after in tree.scripts(new).to_vec() {
            match scripts.named(tree.scripts(node), &scripts.attached[after].name) {
                Some(own) => {
                    let draft = &mut scripts.attached[after];
                    let holders = (draft.origin.take(), std::mem::take(&mut draft.overrides));
                    let own = &mut scripts.attached[own];
                    (own.origin, own.overrides) = holders;
                }
                None => {
                    scripts.attached[after].node = Some(node);
                    tree.extras_mut(new).scripts.retain(|other| *other != after);
                    tree.extras_mut(node).scripts.push(after);
                }
            }
        }
    }

    /// Reports each script that has no file, and the mistakes in the props of those that `running` has too.
    pub(crate) fn check_scripts(&mut self, running: Option<&Scripts>) {
        let running = running.into_iter().flat_map(|scripts| scripts.attached.values());
        let classes: FxHashMap<_, _> =
            running.filter_map(|one| Some((&one.name, one.class.as_ref()?))).collect();
        for script in self.scripts.all() {
            let name = self.scripts.attached[script].name.clone();
            if let Err(problem) = self.find_script(&name) {
                self.stop_script(script, problem);
            } else if let Some(class) = classes.get(&name) {
                self.adopt_class(script, class);
            }
        }
    }

    /// Makes the globals those that the project now lists, in its order.
    pub(crate) fn patch_globals(&mut self) {
        let mut earlier = std::mem::take(&mut self.scripts.globals);
        self.attach_globals();
        let scripts = &mut self.scripts;
        for index in 0..scripts.globals.len() {
            let listed = scripts.globals[index];
            if let Some(own) = scripts.named(&earlier, &scripts.attached[listed].name) {
                scripts.attached[own].origin = scripts.attached.remove(listed).and_then(|new| new.origin);
                scripts.globals[index] = own;
                earlier.retain(|other| *other != own);
            }
        }
        scripts.dropped.extend(earlier);
    }

    /// Gives a loaded script its class as it now is. For each of the class's props, it returns a value
    /// if files or defaults now give another than they did.
    #[doc(hidden)]
    pub fn renew_class(&mut self, script: ScriptId, class: &Rc<ScriptClass>) -> Vec<Option<Value>> {
        let before = self.scripts.get(script).map(|attached| attached.written.clone()).unwrap_or_default();
        let values = self.adopt_class(script, class).unwrap_or_default();
        self.place_problems_at_script(script);
        let is_new = |prop: &Prop, value: &Value| {
            before.iter().all(|written| written.name != prop.name || written.value != *value)
        };
        class.props.iter().zip(values).map(|(prop, value)| is_new(prop, &value).then_some(value)).collect()
    }

    /// Gives a Rust script the props that have changed in its files.
    #[doc(hidden)]
    pub fn renew_native(&mut self, script: ScriptId) {
        let Some(class) = self.scripts.get(script).and_then(|attached| attached.class.clone()) else {
            return;
        };
        for (index, value) in self.renew_class(script, &class).into_iter().enumerate() {
            if let Some((props, value)) = self.native_props(script).zip(value) {
                props.set(index, value);
            }
        }
    }

    pub(super) fn note_written(&mut self, script: ScriptId, class: &ScriptClass, values: &[Value]) {
        if self.scripts.can_resume {
            let written = |(prop, value): (&Prop, &Value)| Written {
                name: prop.name.clone(),
                value: value.clone(),
                path: self.path_for(script, prop),
            };
            self.scripts.attached[script].written = class.props.iter().zip(values).map(written).collect();
        }
    }

    /// The node that a prop's path led to before. Play may since have moved or removed it, so the same
    /// path is not followed twice.
    pub(super) fn followed_before(&self, script: ScriptId, prop: &Prop) -> Option<Value> {
        let written = self.scripts.attached[script].written.iter().find(|own| own.name == prop.name)?;
        let is_same = matches!(written.value, Value::Node(_)) && prop.ty == Type::Node;
        (is_same && written.path == self.path_for(script, prop)).then(|| written.value.clone())
    }

    fn path_for(&self, script: ScriptId, prop: &Prop) -> Text {
        if prop.ty != Type::Node {
            return Text::default();
        }
        let attached = &self.scripts.attached[script];
        let holders = attached.origin.iter().map(|(origin, _)| origin).chain(&attached.overrides);
        let elements = holders.map(Origin::element).flat_map(|holder| holder.children_named("prop"));
        let own = elements.filter(|element| element.get("name").is_some_and(|name| name.trim() == prop.name));
        own.filter_map(|element| element.get("value"))
            .last()
            .or(prop.default.as_text())
            .unwrap_or_default()
            .into()
    }

    /// Gives a turn to each script that now has an `update`, and takes it from each that no longer does.
    pub(crate) fn reschedule_scripts(&mut self) {
        let mut scheduled = FxHashSet::default();
        let updates = |script| self.scripts.class(script).is_some_and(|class| class.updates);
        for scene in &mut self.scenes {
            scene
                .agenda
                .retain(|turn| turn.script.is_none_or(|script| updates(script) && scheduled.insert(script)));
        }
        for script in self.scripts.all().into_iter().filter(|script| !scheduled.contains(script)) {
            let is_present =
                self.scripts.attached[script].node.is_some_and(|node| self.tree.has_joined(node));
            if is_present && !self.scripts.latecomers.contains(&script) {
                self.schedule_script(script);
            }
        }
    }
}
