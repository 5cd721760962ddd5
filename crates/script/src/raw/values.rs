//! Plain values on Luau's stack: those that are no table, function or node that is gone.

use std::ffi::c_int;
use std::ptr;

use glam::{Vec2, vec2};
use mlua::ffi::{self, lua_State};
use playfield_schema::Value;

use super::{LIVING_TAG, handle_at};
use crate::api::Outcome;
use crate::host::Host;

/// # Safety
/// The value at `index` must stay alive while the bytes are used.
#[inline]
pub(crate) unsafe fn string_at<'a>(l: *mut lua_State, index: c_int) -> Option<&'a [u8]> {
    let mut length = 0;
    // SAFETY: Luau gives the string's start and length, or null for any other value.
    unsafe {
        let start = ffi::lua_tolstringatom(l, index, &mut length, ptr::null_mut());
        (!start.is_null()).then(|| std::slice::from_raw_parts(start.cast(), length))
    }
}

/// # Safety
/// As for [`string_at`].
#[inline]
pub(super) unsafe fn text_at<'a>(l: *mut lua_State, index: c_int) -> Option<&'a str> {
    // SAFETY: as the caller promises.
    str::from_utf8(unsafe { string_at(l, index) }?).ok()
}

/// # Safety
/// `index` must be on the stack.
#[inline]
pub(super) unsafe fn vector_at(l: *mut lua_State, index: c_int) -> Option<Vec2> {
    // SAFETY: Luau gives a vector's three numbers, or null for any other value.
    unsafe { ffi::lua_tovector(l, index).cast::<[f32; 3]>().as_ref() }.map(|&[x, y, _]| vec2(x, y))
}

/// # Safety
/// `index` must be on the stack.
#[inline]
pub(super) unsafe fn plain_at(l: *mut lua_State, index: c_int) -> Option<Value> {
    // SAFETY: each value is read as its own type.
    unsafe {
        match ffi::lua_type(l, index) {
            ffi::LUA_TNIL => Some(Value::Nil),
            ffi::LUA_TBOOLEAN => Some(Value::Bool(ffi::lua_toboolean(l, index) != 0)),
            ffi::LUA_TNUMBER => Some(Value::Number(ffi::lua_tonumber(l, index))),
            ffi::LUA_TVECTOR => vector_at(l, index).map(Value::Vector),
            ffi::LUA_TSTRING => text_at(l, index).map(Value::from),
            _ => handle_at(l, index, LIVING_TAG).map(|handle| Value::Node(handle.node)),
        }
    }
}

/// Pushes a value if it is plain, and says whether it did.
///
/// # Safety
/// The stack must have room for two values.
#[inline]
unsafe fn push_plain(l: *mut lua_State, host: &Host, value: &Value) -> bool {
    // SAFETY: as the caller promises.
    unsafe {
        match value {
            Value::Nil => ffi::lua_pushnil(l),
            Value::Bool(flag) => ffi::lua_pushboolean(l, (*flag).into()),
            Value::Number(number) => ffi::lua_pushnumber(l, *number),
            Value::Vector(vector) => ffi::lua_pushvector(l, vector.x, vector.y, 0.0),
            Value::Text(text) => _ = ffi::lua_pushlstring(l, text.as_ptr().cast(), text.len()),
            Value::Node(node) => {
                ffi::lua_rawgeti_(l, ffi::LUA_REGISTRYINDEX, host.prelude().binding.handles_key.id());
                ffi::lua_rawgeti_(l, -1, node.slot() as c_int + 1);
                return handle_at(l, -1, LIVING_TAG).is_some_and(|handle| handle.node == *node);
            }
            Value::Color(_) | Value::List(_) | Value::Map(_) => return false,
        }
    }
    true
}

/// Leaves a value on top of the stack.
///
/// # Safety
/// The stack must have room for three values.
#[inline]
pub(super) unsafe fn push(l: *mut lua_State, host: &Host, value: Value) {
    // SAFETY: as the caller promises.
    unsafe {
        if !push_plain(l, host, &value) {
            finish_safely(l, host, Ok(value));
        }
    }
}

/// Leaves what some work gave on top of the stack, or raises its refusal. The problems that it has
/// reported are placed at the script's line.
///
/// # Safety
/// As for [`push`].
#[inline]
pub(super) unsafe fn give(l: *mut lua_State, host: &Host, outcome: Outcome<Value>) {
    let has_problems = host.world().report.has_unplaced();
    // SAFETY: as the caller promises.
    unsafe {
        match outcome {
            Ok(value) if !has_problems => push(l, host, value),
            outcome => finish_safely(l, host, outcome),
        }
    }
}

/// # Safety
/// The stack must have room for one value.
unsafe fn finish_safely(l: *mut lua_State, host: &Host, outcome: Outcome<Value>) {
    host.unfinished.set(Some(outcome));
    // SAFETY: as the caller promises.
    unsafe {
        ffi::lua_rawgeti_(l, ffi::LUA_REGISTRYINDEX, host.prelude().binding.finish.id());
        ffi::lua_call(l, 0, 1);
    }
}
