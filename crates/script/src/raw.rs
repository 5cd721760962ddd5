//! The node handle, written against Luau's C API. Through mlua's safe userdata, an `update` that
//! moves its node costs about three times as much.
//!
//! Luau raises errors as C++ exceptions, which unwind through these functions. No borrow of the
//! world is ever held across a call that can raise one.
#![allow(unsafe_code, reason = "the C API has no safe form that is fast enough")]

use std::cell::RefCell;
use std::ffi::c_int;
use std::ptr;

use glam::vec2;
use mlua::ffi::{self, lua_State};
use mlua::{AnyUserData, Function, Lua, RegistryKey, Table};
use playfield_schema::{NodeId, Value};
use playfield_world::World;

use crate::budget;

/// Marks the userdata that hold a [`Handle`]. mlua uses only 0 and 1.
const NODE_TAG: c_int = 7;
const SLOW_PATH: c_int = 1;
const METHODS: c_int = 2;

#[derive(Clone, Copy)]
struct Handle {
    node: NodeId,
    /// The host keeps the world alive for longer than the Luau state.
    world: *const RefCell<World>,
}

/// The Luau functions that the handle falls back on.
pub(crate) struct Fallbacks {
    pub index: Function,
    pub new_index: Function,
    pub to_string: Function,
    /// Each method of any kind, by name.
    pub methods: Table,
    /// `update(self, dt)` calls a script's `update`.
    pub update: Function,
}

/// Makes and reads node handles. A node has one handle, so handles compare and serve as table keys.
pub(crate) struct Binding {
    state: *mut lua_State,
    world: *const RefCell<World>,
    /// The living nodes' handles, by slot from 1.
    handles: Table,
    /// The last path of each freed node that a script may still hold, by handle.
    last_paths: Table,
    update: RegistryKey,
    add_traceback: RegistryKey,
}

impl Binding {
    /// `world` must outlive `lua`, and this must not be used after `lua` is closed.
    pub fn install(lua: &Lua, world: &RefCell<World>, fallbacks: Fallbacks) -> mlua::Result<Self> {
        let Fallbacks { index: slow_index, new_index: slow_new_index, to_string, methods, update } =
            fallbacks;
        let mut state = ptr::null_mut();
        // SAFETY: `exec_raw` protects the call and pushes the arguments that each closure takes as upvalues.
        let (metatable, add_traceback) = unsafe {
            let metatable = lua.create_table()?;
            metatable.set(
                "__index",
                lua.exec_raw::<Function>((slow_index, methods), |l| ffi::lua_pushcclosure(l, index, 2))?,
            )?;
            metatable.set(
                "__newindex",
                lua.exec_raw::<Function>(slow_new_index, |l| ffi::lua_pushcclosure(l, new_index, 1))?,
            )?;
            lua.exec_raw::<()>(&metatable, |l| {
                state = ffi::lua_mainthread(l);
                (*ffi::lua_callbacks(l)).interrupt = Some(interrupt);
                ffi::lua_setuserdatametatable(l, NODE_TAG);
            })?;
            (metatable, lua.create_c_function(add_traceback)?)
        };
        metatable.set("__tostring", to_string)?;
        metatable.set("__type", "Node")?;
        metatable.set("__metatable", false)?;
        let last_paths = lua.create_table()?;
        last_paths.set_metatable(Some(lua.create_table_from([("__mode", "k")])?))?;
        let (update, add_traceback) =
            (lua.create_registry_value(update)?, lua.create_registry_value(add_traceback)?);
        Ok(Self { state, world, handles: lua.create_table()?, last_paths, update, add_traceback })
    }

    /// A living node's handle.
    pub fn handle(&self, lua: &Lua, node: NodeId) -> mlua::Result<AnyUserData> {
        if let Some(known) = self.handles.raw_get(node.slot() + 1)? {
            return Ok(known);
        }
        // SAFETY: Luau returns memory of the size asked for, aligned for a pointer, or raises an error.
        let handle: AnyUserData = unsafe {
            lua.exec_raw((), |l| {
                let memory = ffi::lua_newuserdatataggedwithmetatable(l, size_of::<Handle>(), NODE_TAG);
                memory.cast::<Handle>().write(Handle { node, world: self.world });
            })
        }?;
        self.handles.raw_set(node.slot() + 1, &handle)?;
        Ok(handle)
    }

    /// The node that a userdata stands for, alive or not.
    pub fn node_of(lua: &Lua, userdata: &AnyUserData) -> Option<NodeId> {
        let mut node = None;
        // SAFETY: the userdata is on top of the stack, and is popped.
        let read = unsafe {
            lua.exec_raw::<()>(userdata, |l| {
                node = node_at(l, -1);
                ffi::lua_pop(l, 1);
            })
        };
        read.ok().and(node)
    }

    /// Lets go of the handle of a node that is about to be freed, remembering where the node was.
    pub fn retire(&self, node: NodeId, path: impl FnOnce() -> String) -> mlua::Result<()> {
        let Some(handle) = self.handles.raw_get::<Option<AnyUserData>>(node.slot() + 1)? else {
            return Ok(());
        };
        self.handles.raw_set(node.slot() + 1, mlua::Nil)?;
        self.last_paths.raw_set(handle, path())
    }

    /// The path that a freed node had.
    pub fn last_path(&self, handle: &AnyUserData) -> String {
        self.last_paths.raw_get(handle).unwrap_or_default()
    }

    /// Calls `update` on the script whose table is at this index of the registry. Only the engine
    /// calls this, while no Luau code is running.
    #[inline]
    pub fn update(&self, script: c_int, dt: f64) -> mlua::Result<()> {
        let l = self.state;
        // SAFETY: the idle main thread has room for four values, pushing them cannot raise an error,
        // and the stack is put back as it was. The handler always leaves a string.
        unsafe {
            let top = ffi::lua_gettop(l);
            for index in [self.add_traceback.id(), self.update.id(), script] {
                ffi::lua_rawgeti(l, ffi::LUA_REGISTRYINDEX, index.into());
            }
            ffi::lua_pushnumber(l, dt);
            let failed = ffi::lua_pcall(l, 2, 0, top + 1) != ffi::LUA_OK;
            let message = failed.then(|| {
                String::from_utf8_lossy(string_at(l, -1).unwrap_or(b"not enough memory")).into_owned()
            });
            ffi::lua_settop(l, top);
            message.map_or(Ok(()), |message| Err(mlua::Error::RuntimeError(message)))
        }
    }
}

/// # Safety
/// `index` must be on the stack.
unsafe fn handle_at(l: *mut lua_State, index: c_int) -> Option<Handle> {
    // SAFETY: only `Binding::handle` makes userdata with this tag.
    unsafe { ffi::lua_touserdatatagged(l, index, NODE_TAG).cast::<Handle>().as_ref().copied() }
}

/// # Safety
/// `index` must be on the stack.
pub(crate) unsafe fn node_at(l: *mut lua_State, index: c_int) -> Option<NodeId> {
    // SAFETY: as the caller promises.
    unsafe { handle_at(l, index) }.map(|handle| handle.node)
}

/// # Safety
/// The value at `index` must stay alive while the bytes are used.
pub(crate) unsafe fn string_at<'a>(l: *mut lua_State, index: c_int) -> Option<&'a [u8]> {
    // SAFETY: Luau gives the string's start and length.
    unsafe {
        let mut length = 0;
        let start = (ffi::lua_type(l, index) == ffi::LUA_TSTRING)
            .then(|| ffi::lua_tolstring(l, index, &mut length))?;
        Some(std::slice::from_raw_parts(start.cast(), length))
    }
}

enum Member {
    Value(Value),
    Method,
}

#[inline]
fn look_up(world: &World, node: NodeId, name: &[u8]) -> Option<Member> {
    let transform = world.tree.is_alive(node).then(|| world.tree.transform(node))?;
    Some(Member::Value(match name {
        b"x" => transform.position.x.into(),
        b"y" => transform.position.y.into(),
        _ => {
            let (kind, name) = (world.kind_of(node), str::from_utf8(name).ok()?);
            let Some(property) = kind.property(name) else {
                return kind.method(name).map(|_| Member::Method);
            };
            world.read(node, property)
        }
    }))
}

/// `node.name`. Anything but a plain value or a method goes the slow way.
unsafe extern "C-unwind" fn index(l: *mut lua_State) -> c_int {
    // SAFETY: Luau calls this with the handle and the key, on a closure made by `install`.
    unsafe {
        let member = handle_at(l, 1)
            .zip(string_at(l, 2))
            .and_then(|(handle, name)| look_up(&*(*handle.world).try_borrow().ok()?, handle.node, name));
        match member {
            Some(Member::Value(Value::Number(number))) => ffi::lua_pushnumber(l, number),
            Some(Member::Value(Value::Bool(flag))) => ffi::lua_pushboolean(l, flag.into()),
            Some(Member::Value(Value::Vector(vector))) => ffi::lua_pushvector(l, vector.x, vector.y, 0.0),
            Some(Member::Value(Value::Text(text))) => {
                _ = ffi::lua_pushlstring(l, text.as_ptr().cast(), text.len())
            }
            Some(Member::Method) => _ = ffi::lua_rawget(l, ffi::lua_upvalueindex(METHODS)),
            _ => take_slow_path(l, 2, 1),
        }
    }
    1
}

/// Sets a part of a node's transform to a finite value, which needs no other check and has no other
/// effect. `None` leaves the rest to [`World::write`].
#[inline]
fn set_transform(world: &mut World, node: NodeId, name: &[u8], value: Value) -> Option<()> {
    let transform = world.tree.is_alive(node).then(|| world.tree.transform_mut(node))?;
    let number = value.as_number().map(|number| number as f32).filter(|number| number.is_finite());
    match (name, value) {
        (b"x", _) => transform.position.x = number?,
        (b"y", _) => transform.position.y = number?,
        (b"rotation", _) => transform.rotation = number?,
        (b"position", Value::Vector(position)) if position.is_finite() => transform.position = position,
        _ => return None,
    }
    Some(())
}

/// `node.name = value`.
unsafe extern "C-unwind" fn new_index(l: *mut lua_State) -> c_int {
    // SAFETY: Luau calls this with the handle, the key and the value, on a closure made by `install`.
    unsafe {
        let value = match ffi::lua_type(l, 3) {
            ffi::LUA_TNUMBER => Value::Number(ffi::lua_tonumber(l, 3)),
            ffi::LUA_TVECTOR => {
                Value::Vector(vec2(*ffi::lua_tovector(l, 3), *ffi::lua_tovector(l, 3).add(1)))
            }
            _ => Value::Nil,
        };
        let done = handle_at(l, 1).zip(string_at(l, 2)).and_then(|(handle, name)| {
            set_transform(&mut *(*handle.world).try_borrow_mut().ok()?, handle.node, name, value)
        });
        if done.is_none() {
            take_slow_path(l, 3, 0);
        }
    }
    0
}

/// # Safety
/// The running closure must be one of `install`'s, with only its arguments on the stack.
unsafe fn take_slow_path(l: *mut lua_State, arguments: c_int, results: c_int) {
    // SAFETY: a C function always has room for one more value.
    unsafe {
        ffi::lua_pushvalue(l, ffi::lua_upvalueindex(SLOW_PATH));
        ffi::lua_insert(l, 1);
        ffi::lua_call(l, arguments, results);
    }
}

unsafe extern "C-unwind" fn add_traceback(l: *mut lua_State) -> c_int {
    // SAFETY: Luau calls this with the error, and with room for the values that are pushed.
    unsafe { ffi::luaL_traceback(l, l, ffi::luaL_tolstring(l, 1, ptr::null_mut()), 0) };
    1
}

/// Luau calls this at each loop, call and return, and also while collecting garbage.
unsafe extern "C-unwind" fn interrupt(l: *mut lua_State, collector_state: c_int) {
    if collector_state < 0 && budget::is_spent() {
        // SAFETY: outside the collector, an interrupt may raise an error.
        unsafe {
            ffi::lua_rawcheckstack(l, 1);
            ffi::lua_pushstring(l, budget::MESSAGE.as_ptr());
            ffi::lua_error(l);
        }
    }
}
