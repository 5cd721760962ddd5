//! The tables that scripts know as `self`, and those of data files.

use std::ffi::{c_int, c_void};
use std::rc::Rc;

use mlua::{IntoLua, Lua, RegistryKey, Table};
use playfield_document::{Code, Diagnostic};
use playfield_schema::{AssetKind, Prop, Text, Type, Value};
use playfield_world::{DataFile, Found, ScriptId, Stage, World};
use rustc_hash::FxHashMap;
use slotmap::SecondaryMap;

use crate::class::Class;
use crate::host::Host;

struct Instance {
    table: RegistryKey,
    address: *const c_void,
    /// Where its node's handle is, if it has one.
    handle: *const c_void,
    /// `None` for the table that stands for a Rust script.
    class: Option<Rc<Class>>,
}

#[derive(Default)]
pub(crate) struct Instances {
    by_script: SecondaryMap<ScriptId, Instance>,
    by_address: FxHashMap<*const c_void, ScriptId>,
}

impl Instances {
    #[inline]
    pub fn registry_index(&self, script: ScriptId) -> Option<c_int> {
        self.by_script.get(script).map(|instance| instance.table.id())
    }

    /// Where a script's table and its node's handle are.
    #[inline]
    pub fn addresses(&self, script: ScriptId) -> Option<[*const c_void; 2]> {
        self.by_script.get(script).map(|instance| [instance.address, instance.handle])
    }

    /// A script's `self`, if it is loaded.
    pub fn table(&self, lua: &Lua, script: ScriptId) -> Option<Table> {
        lua.registry_value(&self.by_script.get(script)?.table).ok()
    }

    /// The script that a table is the `self` of, while it lives.
    pub fn script_of(&self, table: &Table) -> Option<ScriptId> {
        self.by_address.get(&table.to_pointer()).copied()
    }

    /// `None` for a Rust script.
    pub fn class_of(&self, script: ScriptId) -> Option<Rc<Class>> {
        self.by_script.get(script)?.class.clone()
    }

    /// Gives the class that a Luau script had.
    pub fn replace_class(&mut self, script: ScriptId, class: Rc<Class>) -> Option<Rc<Class>> {
        self.by_script.get_mut(script)?.class.replace(class)
    }

    pub fn remove(&mut self, script: ScriptId) {
        if let Some(instance) = self.by_script.remove(script) {
            self.by_address.remove(&instance.address);
        }
    }
}

impl Host {
    pub fn load(&self, lua: &Lua, script: ScriptId) {
        let Some(path) = self.world_mut().load_script(script) else { return };
        let made = self.class(lua, &path).and_then(|class| {
            self.instantiate(lua, script, &class).map_err(|error| self.diagnose_file(&path, &error))
        });
        let mut world = self.world_mut();
        if let Err(problem) = made {
            world.stop_script(script, problem);
        }
        world.place_problems_at_script(script);
    }

    fn instantiate(&self, lua: &Lua, script: ScriptId, class: &Rc<Class>) -> mlua::Result<()> {
        let Some(mut values) = self.world_mut().adopt_class(script, &class.declared) else { return Ok(()) };
        refuse_wrong_kinds(&mut self.world_mut(), class, &mut values);
        let node = self.world().scripts.get(script).and_then(|attached| attached.node);
        let table = lua.create_table_with_capacity(0, values.len() + 1)?;
        table.raw_set("node", self.to_luau(lua, &node.into())?)?;
        self.fill(lua, &table, class, &values)?;
        self.keep(lua, script, &table, Some(class.clone()))
    }

    /// A data prop holds the file's values, not its path.
    pub fn prop_value(&self, lua: &Lua, prop: &Prop, value: &Value) -> mlua::Result<mlua::Value> {
        match (&prop.ty, value.as_text()) {
            (Type::Asset(AssetKind::Data), Some("")) => Ok(mlua::Nil),
            (Type::Asset(AssetKind::Data), Some(path)) => self.data_prop(lua, prop, path).into_lua(lua),
            _ => self.to_luau(lua, value),
        }
    }

    /// Gives a table a class's props and methods.
    fn fill(&self, lua: &Lua, table: &Table, class: &Class, values: &[Value]) -> mlua::Result<()> {
        for (prop, value) in class.declared.props.iter().zip(values) {
            table.raw_set(prop.name.as_str(), self.prop_value(lua, prop, value)?)?;
        }
        for (name, default) in &class.table_props {
            if !table.contains_key(name.as_str())? {
                table.raw_set(name.as_str(), self.prelude().copy.call::<mlua::Value>(default)?)?;
            }
        }
        table.set_metatable(Some(class.metatable.clone()))
    }

    fn data_prop(&self, lua: &Lua, prop: &Prop, path: &str) -> Option<Table> {
        // A path from a file was checked as it was read; a default has not been.
        let is_news = |problem: &Diagnostic| problem.is_placed() || prop.default.as_text() == Some(path);
        self.data(lua, path)
            .map_err(|problem| is_news(&problem).then(|| self.world_mut().report.add(problem)))
            .ok()
    }

    fn keep(&self, lua: &Lua, script: ScriptId, table: &Table, class: Option<Rc<Class>>) -> mlua::Result<()> {
        let (address, handle) = (table.to_pointer(), table.raw_get::<mlua::Value>("node")?.to_pointer());
        let instance = Instance { table: lua.create_registry_value(table)?, address, handle, class };
        let mut instances = self.instances.borrow_mut();
        instances.by_address.insert(instance.address, script);
        instances.by_script.insert(script, instance);
        Ok(())
    }

    /// A script's `self`, loading the script if it has not been. `None` if it could not load.
    pub fn instance(&self, lua: &Lua, script: ScriptId) -> mlua::Result<Option<Table>> {
        self.load(lua, script);
        if let Some(instance) = self.instances.borrow().by_script.get(script) {
            return lua.registry_value(&instance.table);
        }
        if !self.world().scripts.get(script).is_some_and(|attached| attached.is_native()) {
            return Ok(None);
        }
        let proxy = self.prelude().proxy.call(())?;
        self.keep(lua, script, &proxy, None)?;
        Ok(Some(proxy))
    }

    /// The second time that a file loops for ever, all its instances stop: each would freeze the
    /// game for seconds.
    pub fn note_endless_loop(&self, script: ScriptId) {
        let instances = self.instances.borrow();
        let Some(class) = instances.by_script.get(script).and_then(|instance| instance.class.as_ref()) else {
            return;
        };
        if class.endless_loops.replace(class.endless_loops.get() + 1) > 0 {
            let same = instances
                .by_script
                .iter()
                .filter(|(_, other)| other.class.as_ref().is_some_and(|other| Rc::ptr_eq(other, class)));
            same.for_each(|(other, _)| self.world_mut().scripts.set_stage(other, Stage::Stopped));
        }
    }

    /// A data file's values, as one table that every script shares. The problem may have no place.
    pub fn data(&self, lua: &Lua, path: &str) -> Result<Table, Diagnostic> {
        let path = self.world_mut().assets.folder.locate(path)?;
        let is_stale = self.modules.borrow_mut().history.stale.remove(&path);
        if is_stale || !self.modules.borrow().data.contains_key(&path) {
            self.world_mut().assets.folder.begin_reading();
            let filled = self.read_data(lua, &path);
            let history = &mut self.modules.borrow_mut().history;
            history.end_reading(&path, &mut self.world_mut());
            filled.inspect_err(|_| history.recall(&path, &mut self.world_mut()))?;
        }
        let modules = self.modules.borrow();
        modules.history.recall(&path, &mut self.world_mut());
        lua.registry_value(&modules.data[&path]).map_err(failed)
    }

    fn read_data(&self, lua: &Lua, path: &Text) -> Result<(), Diagnostic> {
        let file = {
            let World { assets, report, .. } = &mut *self.world_mut();
            assets.load::<DataFile>(path, report)?
        };
        let declaring_script = self.world_mut().find_script(&file.type_name);
        let class = if let Ok(Found::Luau(script)) = declaring_script {
            Some(self.class(lua, &script)?)
        } else {
            None
        };
        // Kept before it is filled, so that data files may name each other.
        let table = lua.create_table().map_err(failed)?;
        let key = lua.create_registry_value(&table).map_err(failed)?;
        self.modules.borrow_mut().data.entry(path.clone()).or_insert(key);
        let filled = match class {
            Some(class) => {
                let values = file.values_for(&class.declared.props, &mut self.world_mut().reader());
                self.fill(lua, &table, &class, &values)
            }
            None => file
                .plain_values()
                .iter()
                .try_for_each(|(name, value)| table.raw_set(name.as_str(), self.to_luau(lua, value)?)),
        };
        filled.map_err(failed)?;
        // In a reload, the table that scripts already hold takes on what has changed.
        self.settle(lua, path, mlua::Value::Table(table), None).map(drop)
    }
}

fn failed(error: mlua::Error) -> Diagnostic {
    Diagnostic::new(Code::ScriptError, error.to_string())
}

pub(crate) fn refuse_wrong_kinds(world: &mut World, class: &Class, values: &mut [Value]) {
    for (prop, value) in class.declared.props.iter().zip(values) {
        let wanted = class.node_kinds.iter().find(|(name, _)| *name == prop.name);
        let (Some((name, kind)), &Value::Node(node)) = (wanted, &*value) else { continue };
        if !world.is_a(node, kind) {
            let message = format!(
                "{name} must be a {kind}, and {:?} is a {}; using nil",
                world.tree.path(node),
                world.kind_name(node)
            );
            world.report.add(Diagnostic::new(Code::BadValue, message));
            *value = Value::Nil;
        }
    }
}
