//! What scripts do in every step, written against Luau's C API: updating, reading and setting a node's
//! properties, and calling the engine. Through mlua's safe forms, each costs several times as much.
//!
//! Luau raises errors as C++ exceptions, which unwind through these functions. No borrow of the
//! world is ever held across a call that can raise one.
#![allow(unsafe_code, reason = "the C API has no safe form that is fast enough")]

mod calls;
mod members;
mod place;
mod trail;
mod updates;
mod values;

use std::ffi::c_int;
use std::ptr;

use mlua::ffi::{self, lua_State};
use mlua::{AnyUserData, Function, Lua, RegistryKey, Table};
use playfield_schema::NodeId;

use crate::budget;
use crate::host::Host;
pub(crate) use calls::{PlainBody, shortcut};
pub(crate) use place::number_names;
pub(crate) use trail::Trail;
use updates::Updater;
pub(crate) use values::string_at;

/// These mark the userdata that hold a [`Handle`]. mlua uses only 0 and 1.
const LIVING_TAG: c_int = 7;
const REMOVED_TAG: c_int = 8;
/// The first upvalue of each of our closures is the Luau function that it falls back on.
const SLOW_PATH: c_int = ffi::lua_upvalueindex(1);

#[derive(Clone, Copy)]
struct Handle {
    node: NodeId,
    /// It outlives the Luau state.
    host: *const Host,
}

/// The Luau functions that the binding falls back on.
pub(crate) struct Fallbacks {
    pub index: Function,
    pub new_index: Function,
    pub to_string: Function,
    /// Each method of any kind, by name.
    pub methods: Table,
    /// `update(self, dt)` calls a script's `update`.
    pub update: Function,
    /// Gives or raises [`Host::unfinished`].
    pub finish: Function,
}

/// Makes and reads node handles. A node has one handle, so handles compare and serve as table keys.
pub(crate) struct Binding {
    host: *const Host,
    /// The living nodes' handles, by slot from 1.
    handles: Table,
    handles_key: RegistryKey,
    /// The last path of each freed node that a script may still hold, by handle.
    last_paths: Table,
    finish: RegistryKey,
    pub updater: Updater,
}

impl Binding {
    /// `host` must outlive `lua`, and this must not be used after `lua` is closed.
    pub fn install(lua: &Lua, host: &Host, fallbacks: Fallbacks) -> mlua::Result<Self> {
        let Fallbacks { index, new_index, to_string, methods, update, finish } = fallbacks;
        let (metatable, has_plain_places) = (lua.create_table()?, place::is_plain(host.world().registry()));
        let mut state = ptr::null_mut();
        // SAFETY: `exec_raw` protects the call and pushes the arguments that each closure takes as upvalues.
        unsafe {
            let index: Function =
                lua.exec_raw((index, methods), |l| ffi::lua_pushcclosure(l, members::index, 2))?;
            let new_index: Function =
                lua.exec_raw(new_index, |l| ffi::lua_pushcclosure(l, members::new_index, 1))?;
            metatable.set("__index", index)?;
            metatable.set("__newindex", new_index)?;
            lua.exec_raw::<()>(&metatable, |l| {
                state = ffi::lua_mainthread(l);
                (*ffi::lua_callbacks(l)).interrupt = Some(interrupt);
                ffi::lua_setuserdatametatable(l, LIVING_TAG);
                if has_plain_places {
                    place::install(l);
                }
            })?;
        }
        metatable.set("__tostring", to_string)?;
        metatable.set("__type", "Node")?;
        metatable.set("__metatable", false)?;
        let (handles, last_paths) = (lua.create_table()?, lua.create_table()?);
        last_paths.set_metatable(Some(lua.create_table_from([("__mode", "k")])?))?;
        Ok(Self {
            host,
            handles_key: lua.create_registry_value(&handles)?,
            handles,
            last_paths,
            finish: lua.create_registry_value(finish)?,
            updater: Updater::new(lua, state, update)?,
        })
    }

    /// A living node's handle.
    pub fn handle(&self, lua: &Lua, node: NodeId) -> mlua::Result<AnyUserData> {
        if let Some(known) = self.handles.raw_get(node.slot() + 1)? {
            return Ok(known);
        }
        // SAFETY: Luau returns memory of the size asked for, aligned for a pointer, or raises an error.
        let handle: AnyUserData = unsafe {
            lua.exec_raw((), |l| {
                let memory = ffi::lua_newuserdatataggedwithmetatable(l, size_of::<Handle>(), LIVING_TAG);
                memory.cast::<Handle>().write(Handle { node, host: self.host });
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
    pub fn retire(&self, lua: &Lua, node: NodeId, path: impl FnOnce() -> String) -> mlua::Result<()> {
        let Some(handle) = self.handles.raw_get::<Option<AnyUserData>>(node.slot() + 1)? else {
            return Ok(());
        };
        self.handles.raw_set(node.slot() + 1, mlua::Nil)?;
        // SAFETY: the handle is on top of the stack, and is popped.
        unsafe {
            lua.exec_raw::<()>(&handle, |l| {
                ffi::lua_setuserdatatag(l, -1, REMOVED_TAG);
                ffi::lua_pop(l, 1);
            })
        }?;
        self.last_paths.raw_set(handle, path())
    }

    /// The path that a freed node had.
    pub fn last_path(&self, handle: &AnyUserData) -> String {
        self.last_paths.raw_get(handle).unwrap_or_default()
    }
}

/// # Safety
/// `index` must be on the stack, and `tag` one of a handle's two.
#[inline]
unsafe fn handle_at(l: *mut lua_State, index: c_int, tag: c_int) -> Option<Handle> {
    // SAFETY: only `Binding` gives userdata these tags.
    unsafe { ffi::lua_touserdatatagged(l, index, tag).cast::<Handle>().as_ref().copied() }
}

/// # Safety
/// `index` must be on the stack.
pub(crate) unsafe fn node_at(l: *mut lua_State, index: c_int) -> Option<NodeId> {
    // SAFETY: as the caller promises.
    let handle = unsafe { handle_at(l, index, LIVING_TAG).or_else(|| handle_at(l, index, REMOVED_TAG)) };
    handle.map(|handle| handle.node)
}

/// Leaves one result.
///
/// # Safety
/// The running closure must have a [`SLOW_PATH`], and only its arguments on the stack.
unsafe fn take_slow_path(l: *mut lua_State) {
    // SAFETY: a C function always has room for one more value.
    unsafe {
        let arguments = ffi::lua_gettop(l);
        ffi::lua_pushvalue(l, SLOW_PATH);
        ffi::lua_insert(l, 1);
        ffi::lua_call(l, arguments, 1);
    }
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
