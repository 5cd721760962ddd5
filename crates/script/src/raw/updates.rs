//! Calling one script's `update` after another, all inside one protected call.

use std::ffi::c_int;
use std::ptr;

use mlua::ffi::{self, lua_State};
use mlua::{Function, Lua, RegistryKey};

use super::string_at;

// What `run` is called with.
const NAME: c_int = 1;
const CALL_METHOD: c_int = 2;
const WORK: c_int = 3;

pub(crate) struct Updater {
    state: *mut lua_State,
    /// The error handler, `run`, and its first two arguments.
    pushed: [RegistryKey; 4],
}

struct Work<'a> {
    dt: f64,
    next: &'a mut dyn FnMut() -> Option<c_int>,
}

impl Updater {
    pub(super) fn new(lua: &Lua, state: *mut lua_State, call_method: Function) -> mlua::Result<Self> {
        // SAFETY: each is called only as `update_each` arranges.
        let (add_traceback, run) =
            unsafe { (lua.create_c_function(add_traceback)?, lua.create_c_function(run)?) };
        let pushed = [
            lua.create_registry_value(add_traceback)?,
            lua.create_registry_value(run)?,
            lua.create_registry_value("update")?,
            lua.create_registry_value(call_method)?,
        ];
        Ok(Self { state, pushed })
    }

    /// Calls `update` on each table whose index in the registry `next` gives, until one fails. Only
    /// the engine calls this, while no Luau code is running.
    pub fn update_each(&self, dt: f64, next: &mut dyn FnMut() -> Option<c_int>) -> mlua::Result<()> {
        let (l, mut work) = (self.state, Work { dt, next });
        // SAFETY: the idle main thread has room for five values, pushing them cannot raise an error,
        // and the stack is put back as it was. The handler always leaves a string.
        unsafe {
            let top = ffi::lua_gettop(l);
            for key in &self.pushed {
                ffi::lua_rawgeti_(l, ffi::LUA_REGISTRYINDEX, key.id());
            }
            ffi::lua_pushlightuserdata(l, ptr::from_mut(&mut work).cast());
            let failed = ffi::lua_pcall(l, WORK, 0, top + 1) != ffi::LUA_OK;
            let message = failed.then(|| {
                String::from_utf8_lossy(string_at(l, -1).unwrap_or(b"not enough memory")).into_owned()
            });
            ffi::lua_settop(l, top);
            message.map_or(Ok(()), |message| Err(mlua::Error::RuntimeError(message)))
        }
    }
}

unsafe extern "C-unwind" fn run(l: *mut lua_State) -> c_int {
    // SAFETY: `update_each` lends its work for the whole call, and each turn pops what it pushes.
    unsafe {
        let Work { dt, next } = &mut *ffi::lua_tolightuserdata(l, WORK).cast::<Work<'_>>();
        while let Some(script) = next() {
            ffi::lua_rawgeti_(l, ffi::LUA_REGISTRYINDEX, script);
            ffi::lua_pushvalue(l, NAME);
            if ffi::lua_gettable(l, -2) != ffi::LUA_TFUNCTION {
                // Luau's own method call says best what is wrong.
                ffi::lua_pop(l, 1);
                ffi::lua_pushvalue(l, CALL_METHOD);
            }
            ffi::lua_insert(l, -2);
            ffi::lua_pushnumber(l, *dt);
            ffi::lua_call(l, 2, 0);
        }
    }
    0
}

unsafe extern "C-unwind" fn add_traceback(l: *mut lua_State) -> c_int {
    // SAFETY: Luau calls this with the error, and with room for the values that are pushed.
    unsafe { ffi::luaL_traceback(l, l, ffi::luaL_tolstring(l, 1, ptr::null_mut()), 0) };
    1
}
