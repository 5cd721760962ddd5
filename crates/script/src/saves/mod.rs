//! Saving the globals, in either language, and loading them again.

mod capture;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use mlua::{IntoLua, Lua, Table, Vector};
use playfield_document::{Code, Diagnostic};
use playfield_schema::{AssetKind, Prop, Text, Type};
use playfield_world::{Call, Generation, SaveFile, Saved, SavedFields, ScriptId, Stage};

use crate::class::Class;
use crate::host::Host;
use capture::Capture;

/// What is left to do of loading a save.
#[derive(Default)]
pub(crate) struct Loading {
    /// The globals that had not started. Their `ready` would undo the load, so it is done again after.
    unstarted: RefCell<Vec<(ScriptId, SavedFields)>>,
    is_in_hooks: Cell<bool>,
}

impl Class {
    fn prop(&self, name: &str) -> Option<&Prop> {
        self.declared.props.iter().find(|prop| prop.name == name)
    }

    /// Unless its `saved` says otherwise, a script saves the fields that no file can set.
    fn saves(&self, field: &str) -> bool {
        let chosen = self.saved.iter().find(|(name, _)| name == field).map(|(_, saved)| *saved);
        // An old save's field must not hide a function that has since taken its name.
        let is_own = field != "node" && !self.declared.handlers.iter().any(|name| name == field);
        is_own && chosen.unwrap_or_else(|| self.prop(field).is_none_or(|prop| !prop.in_files))
    }
}

impl Host {
    /// Writes the globals with these names, or all of them, to a slot. The problem may have no place.
    pub fn save(&self, lua: &Lua, slot: &str, only: Option<&[Text]>) -> Result<(), Diagnostic> {
        let globals = match only {
            Some(names) => {
                names.iter().map(|name| self.world().scripts.expect_global(name)).collect::<Result<_, _>>()?
            }
            None => self.world().scripts.globals().to_vec(),
        };
        let (mut file, mut capture) = (SaveFile::default(), Capture::new(self, lua));
        for global in globals {
            let name = self.name_of(global);
            let fields = match self.luau_global(lua, global) {
                Some((table, class)) => Some(capture.fields(&name, &table, &class)?),
                None => self.world_mut().native_fields(global),
            };
            file.globals.extend(fields.map(|fields| (name, fields)));
        }
        self.world_mut().saves.write(slot, &file)
    }

    /// Gives the globals a save's fields, then calls `loaded` on each that the save has. False if
    /// there is no such save. The problem may have no place.
    pub fn load_save(&self, lua: &Lua, slot: &str, generation: Generation) -> Result<bool, Diagnostic> {
        if self.loading.is_in_hooks.get() {
            return Err(Diagnostic::new(Code::ScriptError, "a save cannot be loaded from a global's loaded"));
        }
        let Some(mut file) = self.world().saves.read(slot, generation)? else { return Ok(false) };
        let mut started = Vec::new();
        let globals = self.world().scripts.globals().to_vec();
        for global in globals {
            let name = self.name_of(global);
            let Some((_, fields)) = file.globals.extract_if(.., |(saved, _)| *saved == name).next() else {
                continue;
            };
            self.restore(lua, global, &fields)?;
            self.place_problems(lua);
            if self.world().scripts.stage(global) == Stage::Loaded {
                self.loading.unstarted.borrow_mut().push((global, fields));
            } else {
                started.push(global);
            }
        }
        started.into_iter().for_each(|global| self.call_loaded(lua, global));
        Ok(true)
    }

    /// Gives a global that has just started what was loaded before it did.
    pub fn catch_up(&self, lua: &Lua, global: ScriptId) -> Result<(), Diagnostic> {
        let missed: Vec<_> =
            self.loading.unstarted.borrow_mut().extract_if(.., |(other, _)| *other == global).collect();
        missed.iter().try_for_each(|(_, fields)| {
            self.restore(lua, global, fields).map(|()| self.call_loaded(lua, global))
        })
    }

    fn name_of(&self, global: ScriptId) -> Text {
        self.world().scripts.get(global).map(|attached| attached.name.clone()).unwrap_or_default()
    }

    fn luau_global(&self, lua: &Lua, global: ScriptId) -> Option<(Table, Rc<Class>)> {
        let table = self.instance(lua, global).ok()??;
        Some((table, self.instances.borrow().class_of(global)?))
    }

    fn restore(&self, lua: &Lua, global: ScriptId, fields: &SavedFields) -> Result<(), Diagnostic> {
        let Some((table, class)) = self.luau_global(lua, global) else {
            self.world_mut().restore_native_fields(global, fields);
            return Ok(());
        };
        let is_typed = |prop: &&Prop| !matches!(prop.ty, Type::Any | Type::Asset(AssetKind::Data));
        for (name, saved) in fields.iter().filter(|(name, _)| class.saves(name)) {
            let value = match class.prop(name).filter(is_typed) {
                Some(prop) => {
                    let Some(value) = self.world_mut().report.ok(saved.for_prop(prop)) else { continue };
                    self.to_luau(lua, &value)
                }
                None => table.raw_get(name.as_str()).and_then(|current: mlua::Value| {
                    Ok(self.saved_to_luau(lua, name, saved, &current)?.unwrap_or(current))
                }),
            };
            value.and_then(|value| table.raw_set(name.as_str(), value)).map_err(|error| {
                Diagnostic::new(Code::ScriptError, format!("cannot load {name}: {error}"))
            })?;
        }
        Ok(())
    }

    fn call_loaded(&self, lua: &Lua, global: ScriptId) {
        self.world_mut().place_problems_at_script(global);
        if self.world().scripts.stage(global) != Stage::Running {
            return;
        }
        self.loading.is_in_hooks.set(true);
        match self.luau_global(lua, global) {
            Some((table, _)) if self.world().scripts.has_handler(global, "loaded") => {
                self.resume(global, lua.create_thread(self.prelude().invoke.clone()), (table, "loaded"))
            }
            Some(_) => {}
            None => self.world_mut().call_native(global, Call::Loaded),
        }
        self.loading.is_in_hooks.set(false);
    }

    /// A field's value, or a part of it. `None`, with a warning, for a data file that cannot be loaded:
    /// a list closes up, and a table keeps what `current` has under that key.
    pub fn saved_to_luau(
        &self,
        lua: &Lua,
        field: &str,
        saved: &Saved,
        current: &mlua::Value,
    ) -> mlua::Result<Option<mlua::Value>> {
        Ok(Some(match saved {
            Saved::Nil => mlua::Nil,
            Saved::Bool(flag) => flag.into_lua(lua)?,
            Saved::Number(number) => number.into_lua(lua)?,
            Saved::Text(text) => text.as_str().into_lua(lua)?,
            Saved::Vector([x, y, z]) => Vector::new(*x, *y, *z).into_lua(lua)?,
            Saved::DataFile(path) => return Ok(self.saved_data(lua, field, path).map(mlua::Value::Table)),
            Saved::List(items) => {
                let (list, mut length) = (lua.create_table_with_capacity(items.len(), 0)?, 0);
                for item in items {
                    if let Some(value) = self.saved_to_luau(lua, field, item, &mlua::Nil)? {
                        length += 1;
                        list.raw_set(length, value)?;
                    }
                }
                list.into_lua(lua)?
            }
            Saved::Table(entries) => {
                let table = lua.create_table_with_capacity(0, entries.len())?;
                for (key, value) in entries {
                    let Some(key) = self.saved_to_luau(lua, field, key, &mlua::Nil)? else { continue };
                    let held = current.as_table().map_or(Ok(mlua::Nil), |current| current.raw_get(&key))?;
                    table.raw_set(key, self.saved_to_luau(lua, field, value, &held)?.unwrap_or(held))?;
                }
                table.into_lua(lua)?
            }
        }))
    }

    fn saved_data(&self, lua: &Lua, field: &str, path: &str) -> Option<Table> {
        let loaded = self.data(lua, path).map_err(|cause| {
            let message = format!(
                "in the save, {field} holds the data file {path:?}, which is left out: {}",
                cause.message()
            );
            Diagnostic::new(Code::BrokenReference, message)
                .help("keep a data file at each path that players' saves name, or the next save loses it")
        });
        self.world_mut().report.ok(loaded)
    }
}
