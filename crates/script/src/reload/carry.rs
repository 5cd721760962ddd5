//! The way to `carry.luau`, which keeps a file's state when it is run again.

use std::rc::Rc;

use mlua::{Function, Lua, Table};

use super::upvalues;
use crate::host::Host;

pub(crate) struct Carrier {
    /// `settle(path, result, globals)` gives what stands for a file's result.
    pub settle: Function,
    /// `rewire(roots)` replaces old functions with new ones, in the list and in all that it reaches.
    pub rewire: Function,
}

impl Carrier {
    /// Gives the host one, if its world can be reloaded.
    pub fn install(lua: &Lua, host: &Rc<Host>) -> mlua::Result<()> {
        if host.world().assets.folder.keeps_trail() {
            _ = host.carrier.set(Self::new(lua, host)?);
        }
        Ok(())
    }

    fn new(lua: &Lua, host: &Rc<Host>) -> mlua::Result<Self> {
        let upvalues = lua.create_function(|lua, function: Function| {
            let all = lua.create_table()?;
            while let Some((name, value)) = upvalues::get(lua, &function, all.raw_len() + 1)? {
                all.raw_push(lua.create_table_from([("name", name), ("value", value)])?)?;
            }
            Ok(all)
        })?;
        let set_upvalue = lua.create_function(|lua, (function, index, value): (Function, usize, _)| {
            upvalues::set(lua, &function, index, value)
        })?;
        let host = Rc::downgrade(host);
        let is_script = lua.create_function(move |_, table: Table| {
            Ok(host.upgrade().is_some_and(|host| host.instances.borrow().script_of(&table).is_some()))
        })?;
        let chunk = lua.load(include_str!("carry.luau")).set_name("=playfield");
        let parts: Table = chunk.call((upvalues, set_upvalue, is_script))?;
        Ok(Self { settle: parts.get("settle")?, rewire: parts.get("rewire")? })
    }
}
