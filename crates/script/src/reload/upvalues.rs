//! The variables that a function has captured, which only Luau's C API can reach.
#![allow(unsafe_code, reason = "mlua has no safe way to upvalues")]

use std::ffi::c_int;

use mlua::{Function, Lua, Value, ffi};

/// The name and the value of an upvalue, counted from 1.
pub(super) fn get(lua: &Lua, function: &Function, index: usize) -> mlua::Result<Option<(Value, Value)>> {
    // SAFETY: `exec_raw` protects the call, pushes the function and leaves room for three values.
    let (value, name): (Value, Value) = unsafe {
        lua.exec_raw(function, |l| {
            let name = ffi::lua_getupvalue(l, 1, index as c_int);
            if !name.is_null() {
                ffi::lua_pushstring(l, name);
            }
            ffi::lua_remove(l, 1);
        })?
    };
    Ok((!name.is_nil()).then_some((name, value)))
}

/// Sets an upvalue, counted from 1. It is for use inside [`without_collector`].
pub(super) fn set(lua: &Lua, function: &Function, index: usize, value: Value) -> mlua::Result<()> {
    if lua.gc_is_running() {
        return Err(mlua::Error::runtime("an upvalue cannot be set while garbage is collected"));
    }
    // SAFETY: `exec_raw` protects the call and pushes both arguments. No collection is under way.
    unsafe { lua.exec_raw((function, value), |l| _ = ffi::lua_setupvalue(l, 1, index as c_int)) }
}

/// Does some work between two collections of garbage. Luau tells a collection that is under way about a
/// new upvalue only through the one closure, though others may share it.
pub(super) fn without_collector(lua: &Lua, work: impl FnOnce() -> mlua::Result<()>) -> mlua::Result<()> {
    lua.expire_registry_values();
    lua.gc_collect()?;
    lua.gc_stop();
    let outcome = work();
    lua.gc_restart();
    outcome
}
