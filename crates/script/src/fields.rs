//! The fields of `self`, for the tracks and tweens that move them.

use std::rc::{Rc, Weak};

use mlua::{Lua, WeakLua};
use playfield_schema::Value;
use playfield_world::{ScriptFields, ScriptId};

use crate::convert::from_luau;
use crate::host::Host;

/// Both are weak, since the world holds this and they hold the world.
pub(crate) struct Fields {
    lua: WeakLua,
    host: Weak<Host>,
}

impl Fields {
    pub fn of(lua: &Lua, host: &Rc<Host>) -> Self {
        Self { lua: lua.weak(), host: Rc::downgrade(host) }
    }
}

impl ScriptFields for Fields {
    fn get(&self, script: ScriptId, name: &str) -> Value {
        let (Some(lua), Some(host)) = (self.lua.try_upgrade(), self.host.upgrade()) else {
            return Value::Nil;
        };
        let value = host.instances.borrow().table(&lua, script).and_then(|table| table.raw_get(name).ok());
        value
            .filter(|value: &mlua::Value| !value.is_table())
            .map_or(Value::Nil, |value| from_luau(&lua, &value))
    }

    fn set(&self, script: ScriptId, name: &str, value: &Value) {
        let (Some(lua), Some(host)) = (self.lua.try_upgrade(), self.host.upgrade()) else { return };
        let Some(table) = host.instances.borrow().table(&lua, script) else { return };
        // A script that has frozen its `self` keeps the value that it had.
        _ = host.to_luau(&lua, value).and_then(|value| table.raw_set(name, value));
    }
}
