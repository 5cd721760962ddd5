//! Between the world's values and Luau's.

use glam::vec2;
use mlua::{IntoLua, Lua, Table, Vector};
use playfield_schema::Value;
use playfield_world::Delivery;

use crate::host::Host;
use crate::raw::Binding;
use crate::repeatable;

/// How much of a table is copied for Rust to see. Tables may be vast, or hold themselves.
const MAX_DEPTH: usize = 8;
const MAX_ENTRIES: usize = 10_000;

impl Host {
    /// Colours become `#rrggbb` text, and a node that is gone becomes nil.
    pub fn to_luau(&self, lua: &Lua, value: &Value) -> mlua::Result<mlua::Value> {
        match value {
            Value::Bool(flag) => flag.into_lua(lua),
            Value::Number(number) => number.into_lua(lua),
            Value::Text(text) => text.as_str().into_lua(lua),
            Value::Vector(vector) => Vector::new(vector.x, vector.y, 0.0).into_lua(lua),
            Value::Color(color) => color.to_string().into_lua(lua),
            Value::Node(node) if self.world().tree.is_alive(*node) => {
                self.prelude().binding.handle(lua, *node)?.into_lua(lua)
            }
            Value::Nil | Value::Node(_) => Ok(mlua::Nil),
            Value::List(items) => {
                let list = lua.create_table_with_capacity(items.len(), 0)?;
                items.iter().try_for_each(|item| list.raw_push(self.to_luau(lua, item)?))?;
                list.into_lua(lua)
            }
            Value::Map(entries) => {
                let map = lua.create_table_with_capacity(0, entries.len())?;
                entries
                    .iter()
                    .try_for_each(|(name, item)| map.raw_set(name.as_str(), self.to_luau(lua, item)?))?;
                map.into_lua(lua)
            }
        }
    }

    /// What a handler is called with: the source node and the data.
    pub fn event_arguments(&self, lua: &Lua, event: &Delivery) -> mlua::Result<(mlua::Value, mlua::Value)> {
        let original = event.original.as_ref().and_then(|original| original.downcast_ref());
        let data = original.map_or_else(|| self.to_luau(lua, &event.data), |key| lua.registry_value(key))?;
        Ok((self.to_luau(lua, &event.source.into())?, data))
    }
}

/// Functions and coroutines become nil.
pub(crate) fn from_luau(lua: &Lua, value: &mlua::Value) -> Value {
    Copier { lua, entries_left: MAX_ENTRIES }.copy(value, 0)
}

struct Copier<'a> {
    lua: &'a Lua,
    entries_left: usize,
}

impl Copier<'_> {
    fn copy(&mut self, value: &mlua::Value, depth: usize) -> Value {
        match value {
            mlua::Value::Boolean(flag) => Value::Bool(*flag),
            mlua::Value::Integer(number) => Value::Number(*number as f64),
            mlua::Value::Number(number) => Value::Number(*number),
            mlua::Value::Vector(vector) => Value::Vector(vec2(vector.x(), vector.y())),
            mlua::Value::String(text) => String::from_utf8_lossy(&text.as_bytes()).as_ref().into(),
            mlua::Value::UserData(userdata) => Binding::node_of(self.lua, userdata).into(),
            mlua::Value::Table(table) if depth < MAX_DEPTH => self.copy_table(table, depth + 1),
            _ => Value::Nil,
        }
    }

    fn copy_table(&mut self, table: &Table, depth: usize) -> Value {
        let (mut items, mut entries) = (Vec::new(), Vec::new());
        for (key, value) in repeatable::entries(self.lua, table) {
            let Some(left) = self.entries_left.checked_sub(1) else { break };
            self.entries_left = left;
            match (self.copy(&key, MAX_DEPTH), self.copy(&value, depth)) {
                (Value::Text(name), value) => entries.push((name, value)),
                (_, value) => items.push(value),
            }
        }
        entries.sort_by(|(a, _), (b, _)| a.cmp(b));
        if entries.is_empty() { Value::List(items) } else { Value::Map(entries) }
    }
}
