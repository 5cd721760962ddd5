//! Visiting a table in the order of its keys.
#![allow(unsafe_code, reason = "every `for` loop starts here, and the safe API would slow them all")]

use std::ffi::{CStr, c_int};

use mlua::ffi::{self, lua_State};
use mlua::{Function, Lua, Table, Value};

use super::keys::{is_list, push_entry, push_keys};
use super::loops::{ANY_KEY, IN_ORDER, NEXT};
use super::next::{any_key, next};

// The upvalues of the functions that `install` makes.
/// Tables' keys, as they were last sorted.
pub(super) const SORTED: c_int = ffi::lua_upvalueindex(1);
/// How far `next` has come in each table.
pub(super) const WALKS: c_int = ffi::lua_upvalueindex(2);
/// A metatable.
pub(super) const WEAK_VALUES: c_int = ffi::lua_upvalueindex(3);
const OWN_NEXT: c_int = ffi::lua_upvalueindex(4);

/// The name of [`keys_unless_list`] in the registry.
const KEYS_OF: &str = "playfield.keysOf";

pub(super) fn install(lua: &Lua) -> mlua::Result<()> {
    let weak = |mode| lua.create_table_from([("__mode", mode)]);
    let (sorted, walks, weak_values) = (lua.create_table()?, lua.create_table()?, weak("v")?);
    sorted.set_metatable(Some(weak("kvs")?))?;
    walks.set_metatable(Some(weak("k")?))?;
    let make = |function: ffi::lua_CFunction, name: &'static CStr, next: Option<&Function>| {
        let upvalues = (&sorted, &walks, &weak_values, next);
        // SAFETY: `exec_raw` protects the call and pushes the arguments that the closure takes as upvalues.
        unsafe {
            lua.exec_raw::<Function>(upvalues, |l| ffi::lua_pushcclosured(l, function, name.as_ptr(), 4))
        }
    };
    let (globals, next) = (lua.globals(), make(next, c"next", None)?);
    globals.raw_set("next", &next)?;
    globals.raw_set(NEXT, &next)?;
    globals.raw_set(ANY_KEY, make(any_key, c"next", None)?)?;
    globals.raw_set("pairs", make(pairs, c"pairs", Some(&next))?)?;
    globals.raw_set(IN_ORDER, make(in_order, c"for", Some(&next))?)?;
    lua.set_named_registry_value(KEYS_OF, make(keys_unless_list, c"keys", None)?)
}

/// A table's entries, as a script's loop finds them.
pub(crate) fn entries<'a>(lua: &Lua, table: &'a Table) -> impl Iterator<Item = (Value, Value)> + use<'a> {
    let keys_of = lua.named_registry_value::<Function>(KEYS_OF);
    let keys: Option<Table> = keys_of.and_then(|keys_of| keys_of.call(table)).unwrap_or_default();
    let items = keys.is_none().then(|| table.pairs().map_while(Result::ok));
    let others = keys.map(|keys| {
        (1..=keys.raw_len()).filter_map(move |index| {
            let key: Value = keys.raw_get(index).ok()?;
            table.raw_get(&key).ok().map(|value| (key, value))
        })
    });
    items.into_iter().flatten().chain(others.into_iter().flatten())
}

unsafe extern "C-unwind" fn keys_unless_list(l: *mut lua_State) -> c_int {
    // SAFETY: only `entries` calls this, with a table.
    unsafe {
        if is_list(l, 1) {
            return 0;
        }
        push_keys(l, 1, SORTED);
    }
    1
}

/// Takes what follows a loop's `in`, and gives what the loop is to use instead.
unsafe extern "C-unwind" fn in_order(l: *mut lua_State) -> c_int {
    // SAFETY: Luau calls this on a closure made by `install`, with room for the values that are pushed.
    unsafe {
        let given = ffi::lua_gettop(l);
        let is_pairs = ffi::lua_type(l, 2) == ffi::LUA_TTABLE
            && ffi::lua_type(l, 3) <= ffi::LUA_TNIL
            && ffi::lua_rawequal(l, 1, OWN_NEXT) != 0;
        let table = if is_pairs { 2 } else { 1 };
        if ffi::lua_type(l, table) != ffi::LUA_TTABLE {
            return given;
        }
        let is_own_iterator = ffi::luaL_getmetafield_(l, table, c"__iter".as_ptr()) != 0
            || ffi::luaL_getmetafield_(l, table, c"__call".as_ptr()) != 0;
        if is_own_iterator && !is_pairs {
            ffi::lua_settop(l, given);
            return given;
        }
        ffi::lua_pushvalue(l, table);
        if is_own_iterator || !is_list(l, table) {
            push_keys(l, table, SORTED);
            ffi::lua_pushnumber(l, 0.0);
            ffi::lua_pushcclosure(l, visit, 3);
        }
    }
    1
}

/// An iterator over the keys that a table had. As with Luau's own, an entry may be cleared on the way.
unsafe extern "C-unwind" fn visit(l: *mut lua_State) -> c_int {
    const TABLE: c_int = ffi::lua_upvalueindex(1);
    const KEYS: c_int = ffi::lua_upvalueindex(2);
    const VISITED: c_int = ffi::lua_upvalueindex(3);
    // SAFETY: Luau calls this on a closure made by `in_order`, with room for the values that are pushed.
    unsafe {
        let mut rest = ffi::lua_tonumber(l, VISITED) as c_int + 1..=ffi::lua_objlen_(l, KEYS);
        let Some(found) = rest.find(|&index| push_entry(l, TABLE, KEYS, index)) else { return 0 };
        ffi::lua_pushnumber(l, found.into());
        ffi::lua_replace(l, VISITED);
    }
    2
}

unsafe extern "C-unwind" fn pairs(l: *mut lua_State) -> c_int {
    // SAFETY: Luau calls this on a closure made by `install`, with room for the values that are pushed.
    unsafe {
        ffi::luaL_checktype(l, 1, ffi::LUA_TTABLE);
        ffi::lua_pushvalue(l, OWN_NEXT);
        ffi::lua_pushvalue(l, 1);
        ffi::lua_pushnil(l);
    }
    3
}
