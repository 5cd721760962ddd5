//! A node's properties and methods, by name. Its scripts' fields and all mistakes go the slow way.

use std::ffi::c_int;
use std::rc::Rc;

use mlua::ffi::{self, lua_State};
use playfield_schema::{NodeId, Value};
use playfield_world::World;

use super::values::{give, plain_at, push, text_at};
use super::{LIVING_TAG, handle_at, take_slow_path};
use crate::api::Outcome;

const METHODS: c_int = ffi::lua_upvalueindex(2);

enum Member {
    Value(Value),
    Method,
}

#[inline]
fn look_up(world: &World, node: NodeId, name: &str) -> Option<Member> {
    let kind = world.tree.is_alive(node).then(|| world.kind_of(node))?;
    match kind.property(name) {
        Some(property) => Some(Member::Value(world.read(node, property))),
        None => kind.method(name).map(|_| Member::Method),
    }
}

/// `node.name`.
pub(super) unsafe extern "C-unwind" fn index(l: *mut lua_State) -> c_int {
    // SAFETY: Luau calls this with the handle and the key, on a closure made by `Binding::install`.
    unsafe {
        let found = handle_at(l, 1, LIVING_TAG).zip(text_at(l, 2)).and_then(|(handle, name)| {
            let host = &*handle.host;
            Some((host, look_up(&*host.world.try_borrow().ok()?, handle.node, name)?))
        });
        match found {
            Some((host, Member::Value(value))) => push(l, host, value),
            Some((_, Member::Method)) => _ = ffi::lua_rawget(l, METHODS),
            None => take_slow_path(l),
        }
    }
    1
}

/// `None` if it is not a plain value for a property of the node's kind.
#[inline]
fn set(world: &mut World, node: NodeId, name: &str, value: Option<Value>) -> Option<Outcome<Value>> {
    // Physics takes bodies in the order that scripts first set anything of theirs, and recordings rely on it.
    world.tree.is_alive(node).then(|| world.tree.transform_mut(node))?;
    let registry = Rc::clone(world.registry());
    let property = registry.kind_of(&world.tree, node).property(name)?;
    Some(world.write(node, property, value?).map(Value::from).map_err(Into::into))
}

/// `node.name = value`.
pub(super) unsafe extern "C-unwind" fn new_index(l: *mut lua_State) -> c_int {
    // SAFETY: Luau calls this with the handle, the key and the value, on a closure made by `Binding::install`.
    unsafe {
        let done = handle_at(l, 1, LIVING_TAG).zip(text_at(l, 2)).and_then(|(handle, name)| {
            let host = &*handle.host;
            Some((host, set(&mut *host.world.try_borrow_mut().ok()?, handle.node, name, plain_at(l, 3))?))
        });
        match done {
            Some((host, outcome)) => give(l, host, outcome),
            None => take_slow_path(l),
        }
    }
    0
}
