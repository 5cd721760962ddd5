//! Calls to the engine whose arguments are all plain values.

use std::ffi::c_int;
use std::ptr;
use std::rc::Rc;

use mlua::ffi::{self, lua_State};
use mlua::{Function, LightUserData, Lua};
use playfield_schema::Value;
use playfield_world::MAX_ARGUMENTS;

use super::take_slow_path;
use super::values::{give, plain_at};
use crate::api::Outcome;
use crate::host::Host;

const HOST: c_int = ffi::lua_upvalueindex(2);
const NUMBER: c_int = ffi::lua_upvalueindex(3);

/// A function of the API that needs nothing of Luau.
pub(crate) type PlainBody = Rc<dyn Fn(&Host, &mut [Value]) -> Outcome<Value>>;

/// A function that calls the plain body with this number in the host's prelude, or else `slow`.
/// `host` must outlive `lua`.
pub(crate) fn shortcut(lua: &Lua, host: &Host, number: usize, slow: Function) -> mlua::Result<Function> {
    let upvalues = (slow, LightUserData(ptr::from_ref(host).cast_mut().cast()), number);
    // SAFETY: `exec_raw` protects the call and pushes the arguments that the closure takes as upvalues.
    unsafe { lua.exec_raw(upvalues, |l| ffi::lua_pushcclosure(l, call, 3)) }
}

unsafe extern "C-unwind" fn call(l: *mut lua_State) -> c_int {
    // A method's node comes first.
    let mut room: [Value; 1 + MAX_ARGUMENTS] = Default::default();
    // SAFETY: Luau calls this on a closure made by `shortcut`, with room for the values that are pushed.
    unsafe {
        let arguments = room.get_mut(..ffi::lua_gettop(l) as usize).and_then(|arguments| {
            for (argument, index) in arguments.iter_mut().zip(1..) {
                *argument = plain_at(l, index)?;
            }
            Some(arguments)
        });
        match arguments {
            Some(arguments) => {
                let host = &*ffi::lua_tolightuserdata(l, HOST).cast::<Host>();
                let body = &host.prelude().plain_bodies[ffi::lua_tonumber(l, NUMBER) as usize];
                give(l, host, body(host, arguments));
            }
            None => take_slow_path(l),
        }
    }
    1
}
