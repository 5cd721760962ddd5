//! Scripts' fields, for the hash that a recording checks. Changing what counts needs a new version of it.

use std::ffi::c_void;

use mlua::{Lua, Table, Value};
use playfield_world::{Digest, ScriptId, World};
use rustc_hash::FxHashMap;

use crate::host::Host;
use crate::instances::Instances;
use crate::raw::Binding;

/// The most entries that count in `self`, in a table that it holds, and so on inward.
const MOST_ENTRIES: [usize; 4] = [usize::MAX, 1024, 64, 16];

struct Digester<'a> {
    lua: &'a Lua,
    world: &'a World,
    instances: &'a Instances,
    /// By address and depth, since many scripts may hold one table.
    known: FxHashMap<(*const c_void, usize), Digest>,
}

impl Host {
    pub fn digest_fields(&self, lua: &Lua, scripts: &[ScriptId]) -> Digest {
        let (world, instances) = (&*self.world(), &*self.instances.borrow());
        let mut digester = Digester { lua, world, instances, known: FxHashMap::default() };
        let tables = scripts.iter().filter_map(|&script| instances.table(lua, script));
        tables.fold(Digest::default(), |digest, table| digest.then(digester.entries(&table, 0)))
    }
}

impl Digester<'_> {
    /// `None` for what is not data.
    fn value(&mut self, value: &Value, depth: usize) -> Option<Digest> {
        let digest = Digest::default();
        Some(match value {
            Value::Boolean(flag) => digest.flag(*flag),
            Value::Integer(number) => digest.number(*number as f64),
            Value::Number(number) => digest.number(*number),
            Value::Vector(vector) => {
                digest.number(vector.x().into()).number(vector.y().into()).number(vector.z().into())
            }
            Value::String(text) => digest.bytes(&text.as_bytes()),
            Value::UserData(handle) => digest.node(self.world, Binding::node_of(self.lua, handle)?),
            Value::Table(table)
                if depth < MOST_ENTRIES.len() && self.instances.script_of(table).is_none() =>
            {
                let key = (table.to_pointer(), depth);
                let known = self.known.get(&key).copied();
                let digest = known.unwrap_or_else(|| self.entries(table, depth));
                self.known.insert(key, digest);
                digest
            }
            _ => return None,
        })
    }

    fn entries(&mut self, table: &Table, depth: usize) -> Digest {
        // A weak table's entries are up to the collector, and a locked one is the engine's.
        let holds = |metatable: &Table, name| metatable.raw_get(name).is_ok_and(|held: Value| !held.is_nil());
        if depth > 0
            && table.metatable().is_some_and(|own| holds(&own, "__mode") || holds(&own, "__metatable"))
        {
            return Digest::default();
        }
        // The table's length is no guide: where there are holes it goes by the layout, and asking can change it.
        let (mut sum, mut count, mut is_list) = (Digest::default(), 0, true);
        let mut add = |key: Value, value: Value| {
            count += 1;
            if count > MOST_ENTRIES[depth] {
                return Err(mlua::Error::StackError);
            }
            is_list &= key.as_usize() == Some(count);
            let key = self.value(&key, MOST_ENTRIES.len()).unwrap_or_default();
            sum = self.value(&value, depth + 1).map_or(sum, |value| sum.beside(key.then(value)));
            Ok(())
        };
        // A list comes first, in order. Which other entries come first is no part of the game's state.
        let is_whole = table.for_each(&mut add).is_ok();
        if is_whole || is_list { sum } else { Digest::default() }
    }
}
