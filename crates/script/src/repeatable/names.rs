//! What `tostring` and interpolation call a table or a function: a count, where Luau gives its address.
#![allow(unsafe_code, reason = "all formatted text comes through here, and the safe API would slow it")]

use std::ffi::{CStr, c_int};

use mlua::ffi::{self, lua_State};
use mlua::{Function, Lua, Table};

use super::births::is_object;

const STANDARD: c_int = 1;
/// Each object's number, and at 1 how many there have been.
const NUMBERS: c_int = 2;

pub(super) fn install(lua: &Lua) -> mlua::Result<()> {
    let numbers = lua.create_sequence_from([0])?;
    numbers.set_metatable(Some(lua.create_table_from([("__mode", "k")])?))?;
    let replace = |library: Table, name: &'static CStr, function: ffi::lua_CFunction| {
        let key = name.to_string_lossy();
        let upvalues = (library.raw_get::<Function>(&*key)?, &numbers);
        // SAFETY: `exec_raw` protects the call and pushes the arguments that the closure takes as upvalues.
        let closure: Function =
            unsafe { lua.exec_raw(upvalues, |l| ffi::lua_pushcclosured(l, function, name.as_ptr(), 2)) }?;
        library.raw_set(&*key, closure)
    };
    replace(lua.globals(), c"tostring", to_string)?;
    replace(lua.globals().raw_get("string")?, c"format", format)
}

unsafe extern "C-unwind" fn to_string(l: *mut lua_State) -> c_int {
    // SAFETY: Luau calls this on a closure made by `install`.
    unsafe {
        name(l, 1);
        call_standard(l)
    }
}

unsafe extern "C-unwind" fn format(l: *mut lua_State) -> c_int {
    // SAFETY: Luau calls this on a closure made by `install`.
    unsafe {
        (2..=ffi::lua_gettop(l)).for_each(|index| name(l, index));
        call_standard(l)
    }
}

/// # Safety
/// The running closure must be one of `install`'s.
unsafe fn call_standard(l: *mut lua_State) -> c_int {
    // SAFETY: neither standard function has upvalues of its own, so it can run in this one's frame.
    unsafe { ffi::lua_tocfunction(l, ffi::lua_upvalueindex(STANDARD)).map_or(0, |standard| standard(l)) }
}

/// Replaces an argument with its name, if it is an object that has no `__tostring`.
///
/// # Safety
/// The running closure must be one of `install`'s.
unsafe fn name(l: *mut lua_State, index: c_int) {
    // SAFETY: a C function always has room for these few values, and the stack is put back as it was.
    unsafe {
        if !is_object(ffi::lua_type(l, index)) {
            return;
        }
        let (top, numbers) = (ffi::lua_gettop(l), ffi::lua_upvalueindex(NUMBERS));
        if ffi::luaL_getmetafield_(l, index, c"__tostring".as_ptr()) == 0 {
            ffi::lua_pushvalue(l, index);
            if ffi::lua_rawget(l, numbers) == ffi::LUA_TNIL {
                ffi::lua_rawgeti_(l, numbers, 1);
                ffi::lua_pushnumber(l, ffi::lua_tonumber(l, -1) + 1.0);
                ffi::lua_pushvalue(l, -1);
                ffi::lua_rawseti_(l, numbers, 1);
                ffi::lua_pushvalue(l, index);
                ffi::lua_pushvalue(l, -2);
                ffi::lua_rawset(l, numbers);
            }
            let ty = CStr::from_ptr(ffi::luaL_typename(l, index)).to_string_lossy();
            let name = format!("{ty}: {:#018x}", ffi::lua_tonumber(l, -1) as u64);
            ffi::lua_pushlstring_(l, name.as_ptr().cast(), name.len());
            ffi::lua_replace(l, index);
        }
        ffi::lua_settop(l, top);
    }
}
