//! Running script files again when they change, and giving the scripts in play their new code and props.

mod carry;
mod upvalues;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use mlua::{Lua, Table};
use playfield_document::{Code, Diagnostic};
use playfield_schema::{AssetKind, Text, Type, Value};
use playfield_world::{Changes, Found, Reads, ScriptId, Stage, World};

use crate::budget;
use crate::class::Class;
use crate::convert::from_luau;
use crate::host::{Host, Luau};
use crate::instances::refuse_wrong_kinds;
pub(crate) use carry::Carrier;

/// What is remembered about script and data files, in a game that can be reloaded.
#[derive(Default)]
pub(crate) struct History {
    reads: BTreeMap<Text, Reads>,
    /// The files to run, or to fill a table from, when they are next asked for.
    pub stale: BTreeSet<Text>,
    /// Why the latest version of a file is not the one in use.
    pub refusals: BTreeMap<Text, Diagnostic>,
}

impl History {
    /// Notes what a file's run has read.
    pub fn end_reading(&mut self, path: &str, world: &mut World) {
        if world.assets.folder.keeps_trail() {
            self.reads.insert(path.into(), world.assets.folder.end_reading());
        }
    }

    /// Has the work under way depend on a file that has run, and hear what is wrong with it.
    pub fn recall(&self, path: &str, world: &mut World) {
        self.reads.get(path).into_iter().for_each(|reads| world.assets.folder.note_all(reads));
        self.refusals.get(path).into_iter().for_each(|problem| world.report.add(problem.clone()));
    }
}

/// The defaults of each class's props that are tables, as they were before a reload.
type TableDefaults = BTreeMap<(*const Class, Text), Value>;

impl Luau {
    /// Follows a reload of the world. Scripts that had stopped go on; those that had not finished
    /// starting are left [`Stage::Loaded`], for the caller to start.
    pub fn reload(&self, changes: &Changes) {
        let (lua, host) = (&self.lua, &*self.host);
        host.reported.borrow_mut().clear();
        let unready = host.world_mut().scripts.resume_all();
        host.cancel_tasks_of(&unready);
        let defaults = host.table_defaults(lua);
        let outcome = host.run_stale_files(lua, changes);
        host.world_mut()
            .report
            .ok(outcome.map_err(|error| Diagnostic::new(Code::ScriptError, error.to_string())));

        host.modules.borrow_mut().classes.clear();
        let scripts = host.world().scripts.all();
        for script in scripts {
            let world = host.world();
            let Some(attached) = world.scripts.get(script) else { continue };
            let is_due = attached.node.is_none_or(|node| world.tree.has_joined(node));
            let (stage, is_native) = (attached.stage, attached.is_native());
            drop(world);
            match stage {
                Stage::Attached if is_due => host.load(lua, script),
                Stage::Attached | Stage::Stopped => {}
                _ if is_native => host.world_mut().renew_native(script),
                _ => host.renew(lua, script, &defaults),
            }
        }
    }

    /// Lets go of a script that is about to be detached from its node.
    pub fn forget_script(&self, script: ScriptId) {
        self.host.instances.borrow_mut().remove(script);
    }
}

impl Host {
    #[expect(clippy::disallowed_methods, reason = "they go into a map for look-ups")]
    fn table_defaults(&self, lua: &Lua) -> TableDefaults {
        let mut defaults = TableDefaults::new();
        for class in self.modules.borrow().classes.values().flatten() {
            for (name, default) in &class.table_props {
                defaults.insert((Rc::as_ptr(class), name.clone()), from_luau(lua, default));
            }
        }
        defaults
    }

    fn run_stale_files(&self, lua: &Lua, changes: &Changes) -> mlua::Result<()> {
        let Some(carrier) = self.carrier.get() else { return Ok(()) };
        let stale = {
            let modules = &mut *self.modules.borrow_mut();
            let touched = modules.history.reads.iter().filter(|(_, reads)| changes.touch(reads));
            let mut stale = BTreeSet::from_iter(touched.map(|(path, _)| path.clone()));
            // Any file might mend one that failed.
            stale.extend(modules.failed().chain(modules.history.refusals.keys()).cloned());
            modules.history.stale.clone_from(&stale);
            stale
        };
        if stale.is_empty() {
            return Ok(());
        }
        upvalues::without_collector(lua, || {
            for path in stale {
                // A file that is gone is left for whoever still needs it to report.
                let report = std::mem::take(&mut self.world_mut().report);
                let is_data = !self.modules.borrow().is_script(&path);
                let failure =
                    if is_data { self.data(lua, &path).err() } else { self.module(lua, &path).err() };
                let world = &mut *self.world_mut();
                let mut own = std::mem::replace(&mut world.report, report);
                if world.assets.folder.locate(&path).is_ok() {
                    let (name, unplaced) = (world.assets.folder.shown_name(&path), own.take_unplaced());
                    let problems = own.problems().iter().cloned().chain(unplaced).chain(failure);
                    problems.for_each(|problem| world.report.add(problem.in_file(&name)));
                }
            }
            let scripts = self.world().scripts.all();
            let selves = scripts.into_iter().filter_map(|script| self.instances.borrow().table(lua, script));
            let selves = lua.create_sequence_from(selves)?;
            self.replace_task_codes(lua, |codes| {
                budget::limited(|| carrier.rewire.call(lua.create_sequence_from([&selves, codes])?))
            })
        })
    }

    /// What stands for the result of a file's run from now on. The problem may have no place.
    pub(crate) fn settle(
        &self,
        lua: &Lua,
        path: &str,
        result: mlua::Value,
        globals: Option<Table>,
    ) -> Result<mlua::Value, Diagnostic> {
        let Some(carrier) = self.carrier.get() else { return Ok(result) };
        if self.modules.borrow().classes.get(path).is_some_and(Result::is_ok) {
            self.class_of(lua, path, result.clone())?;
        }
        self.modules.borrow_mut().classes.remove(path);
        carrier.settle.call((path, result, globals)).map_err(|error| self.diagnose_file(path, &error))
    }

    /// Gives a loaded script its class as it now is.
    fn renew(&self, lua: &Lua, script: ScriptId, defaults: &TableDefaults) {
        let name = self.world().scripts.get(script).map(|attached| attached.name.clone()).unwrap_or_default();
        let Ok(Found::Luau(path)) = self.world_mut().find_script(&name) else { return };
        let renewed = self.class(lua, &path).and_then(|class| {
            self.change_class(lua, script, class, defaults).map_err(|error| self.diagnose_file(&path, &error))
        });
        let mut world = self.world_mut();
        world.report.ok(renewed);
        world.place_problems_at_script(script);
    }

    fn change_class(
        &self,
        lua: &Lua,
        script: ScriptId,
        class: Rc<Class>,
        defaults: &TableDefaults,
    ) -> mlua::Result<()> {
        let Some(table) = self.instances.borrow().table(lua, script) else { return Ok(()) };
        let Some(earlier) = self.instances.borrow_mut().replace_class(script, class.clone()) else {
            return Ok(());
        };
        let edits = self.world_mut().renew_class(script, &class.declared);
        if table.is_readonly() {
            return Ok(());
        }
        let is_usable =
            |value: &Value| !matches!(value, Value::Node(node) if !self.world().tree.is_alive(*node));
        let mut values =
            Vec::from_iter(edits.iter().map(|edit| edit.clone().filter(is_usable).unwrap_or_default()));
        refuse_wrong_kinds(&mut self.world_mut(), &class, &mut values);
        for ((prop, edit), value) in class.declared.props.iter().zip(edits).zip(values) {
            let name = prop.name.as_str();
            if edit.is_some() {
                table.raw_set(name, self.prop_value(lua, prop, &value)?)?;
            } else if prop.ty == Type::Asset(AssetKind::Data) && table.raw_get::<mlua::Value>(name)?.is_nil()
            {
                // Its file may have been missing.
                let path = self.world().scripts.written_value(script, name);
                table.raw_set(name, self.prop_value(lua, prop, &path)?)?;
            }
        }
        for (name, default) in &class.table_props {
            let before = defaults.get(&(Rc::as_ptr(&earlier), name.clone()));
            let is_edited = before != Some(&from_luau(lua, default));
            if is_edited && self.world().scripts.written_value(script, name) == Value::Nil {
                table.raw_set(name.as_str(), self.prelude().copy.call::<mlua::Value>(default)?)?;
            }
        }
        if table.metatable().as_ref() == Some(&earlier.metatable) {
            table.set_metatable(Some(class.metatable.clone()))?;
        }
        Ok(())
    }
}
