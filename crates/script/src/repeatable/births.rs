//! The order that Luau's objects were made in, which is the same in every run as their addresses are not.
#![allow(unsafe_code, reason = "only the C API tells of allocations")]

use std::cell::RefCell;
use std::ffi::{c_int, c_void};

use mlua::ffi::{self, lua_State};
use mlua::{Lua, Value};
use rustc_hash::FxHashMap;

use crate::class::sorted_fields;

/// No object is smaller, so no two start in the same grain of memory.
const GRAIN_BYTES: usize = 16;
const GRAINS_IN_A_PAGE: usize = 256;

#[derive(Default)]
struct Births {
    count: u64,
    /// For each grain, the number of the object that started there last.
    pages: FxHashMap<usize, Box<[u64; GRAINS_IN_A_PAGE]>>,
}

thread_local! {
    // Luau's callback is a bare function. States can share this, since they share no address.
    static BIRTHS: RefCell<Births> = RefCell::default();
}

impl Births {
    #[inline]
    fn of(&mut self, object: *const c_void) -> &mut u64 {
        let grain = object.addr() / GRAIN_BYTES;
        let page = self.pages.entry(grain / GRAINS_IN_A_PAGE).or_insert_with(|| Box::new([0; _]));
        &mut page[grain % GRAINS_IN_A_PAGE]
    }
}

/// A number that is larger for an object that was made later.
pub(super) fn birth_of(object: *const c_void) -> u64 {
    BIRTHS.with_borrow_mut(|births| *births.of(object))
}

/// Whether values of this type have an address for their identity. Nodes, the only userdata, have an id.
#[inline]
pub(super) fn is_object(ty: c_int) -> bool {
    matches!(ty, ffi::LUA_TTABLE | ffi::LUA_TFUNCTION | ffi::LUA_TTHREAD | ffi::LUA_TBUFFER)
}

pub(super) fn install(lua: &Lua) -> mlua::Result<()> {
    // SAFETY: the callbacks belong to this state, and the function has the signature that Luau calls.
    unsafe { lua.exec_raw::<()>((), |l| (*ffi::lua_callbacks(l)).onallocate = Some(on_allocate)) }?;
    // The standard library is made before anything can listen.
    for (_, global) in sorted_fields(&lua.globals()) {
        note(global.to_pointer());
        let members = global.as_table().map(sorted_fields).unwrap_or_default();
        members.iter().for_each(|(_, member)| note(member.to_pointer()));
    }
    let unnamed: [Value; 2] = lua.load("return { getmetatable(''), (ipairs({})) }").eval()?;
    unnamed.iter().for_each(|object| note(object.to_pointer()));
    Ok(())
}

#[inline]
fn note(object: *const c_void) {
    _ = BIRTHS.try_with(|births| {
        let births = &mut *births.borrow_mut();
        births.count += 1;
        *births.of(object) = births.count;
    });
}

extern "C-unwind" fn on_allocate(
    _: *mut lua_State,
    block: *mut c_void,
    _: usize,
    _: usize,
    _: u8,
    ty: c_int,
    _: c_int,
) {
    if is_object(ty) {
        note(block);
    }
}
