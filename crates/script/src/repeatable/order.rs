//! Visiting a table that has nodes, tables or functions for keys. Luau would go by their addresses.
#![allow(unsafe_code, reason = "every `for` loop starts here, and the safe API would slow them all")]

use std::ffi::c_int;

use mlua::ffi::{self, lua_State};
use mlua::{Function, Lua};
use playfield_schema::NodeId;

use super::births::{birth_of, is_object};
use super::loops::IN_ORDER;
use crate::raw::{node_at, string_at};

/// Only this many keys past a table's list are looked at, so that starting a loop stays cheap.
const KEYS_SAMPLED: usize = 16;
const NEXT: c_int = 1;
const VISIT: c_int = 2;

/// Where a key comes.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank<'a> {
    Start,
    Number(u64),
    Integer(i64),
    Flag(c_int),
    Vector([u32; 3]),
    Text(&'a [u8]),
    Node(NodeId),
    Object(u64),
}

/// `visit(table, keys)` makes an iterator over those keys.
pub(super) fn install(lua: &Lua, visit: Function) -> mlua::Result<()> {
    // SAFETY: `exec_raw` protects the call and pushes the arguments that each closure takes as upvalues.
    let (next, pairs, in_order) = unsafe {
        let next: Function = lua.exec_raw((), |l| ffi::lua_pushcfunctiond(l, next, c"next".as_ptr()))?;
        let pairs: Function =
            lua.exec_raw(&next, |l| ffi::lua_pushcclosured(l, pairs, c"pairs".as_ptr(), 1))?;
        let in_order: Function = lua.exec_raw((&next, visit), |l| ffi::lua_pushcclosure(l, in_order, 2))?;
        (next, pairs, in_order)
    };
    [("next", next), ("pairs", pairs), (IN_ORDER, in_order)]
        .into_iter()
        .try_for_each(|(name, function)| lua.globals().raw_set(name, function))
}

/// Takes what follows a loop's `in`, and gives what the loop is to use instead.
unsafe extern "C-unwind" fn in_order(l: *mut lua_State) -> c_int {
    // SAFETY: Luau calls this on a closure made by `install`, with room for the values that are pushed.
    unsafe {
        let given = ffi::lua_gettop(l);
        let is_pairs = ffi::lua_type(l, 2) == ffi::LUA_TTABLE
            && ffi::lua_type(l, 3) <= ffi::LUA_TNIL
            && ffi::lua_rawequal(l, 1, ffi::lua_upvalueindex(NEXT)) != 0;
        let table = if is_pairs { 2 } else { 1 };
        if ffi::lua_type(l, table) != ffi::LUA_TTABLE {
            return given;
        }
        let is_own_iterator = ffi::luaL_getmetafield_(l, table, c"__iter".as_ptr()) != 0
            || ffi::luaL_getmetafield_(l, table, c"__call".as_ptr()) != 0;
        if (is_pairs || !is_own_iterator) && is_keyed_by_address(l, table) {
            ffi::lua_pushvalue(l, ffi::lua_upvalueindex(VISIT));
            ffi::lua_pushvalue(l, table);
            // Made first, since this may collect garbage, which takes entries from a weak table.
            ffi::lua_createtable(l, 0, 0);
            let mut places = ranked_places(l, table);
            places.sort_unstable();
            for (index, &(_, place)) in (1..).zip(&places) {
                ffi::lua_rawiter(l, table, place);
                ffi::lua_pop(l, 1);
                ffi::lua_rawseti_(l, -2, index);
            }
            ffi::lua_call(l, 2, 1);
        } else if is_own_iterator {
            ffi::lua_settop(l, given);
            return given;
        } else {
            ffi::lua_pushvalue(l, table);
        }
    }
    1
}

unsafe extern "C-unwind" fn pairs(l: *mut lua_State) -> c_int {
    // SAFETY: Luau calls this on a closure made by `install`, with room for the values that are pushed.
    unsafe {
        ffi::luaL_checktype(l, 1, ffi::LUA_TTABLE);
        ffi::lua_pushvalue(l, ffi::lua_upvalueindex(NEXT));
        ffi::lua_pushvalue(l, 1);
        ffi::lua_pushnil(l);
    }
    3
}

unsafe extern "C-unwind" fn next(l: *mut lua_State) -> c_int {
    // SAFETY: the table is checked, and there is room for the values that are pushed.
    unsafe {
        ffi::luaL_checktype(l, 1, ffi::LUA_TTABLE);
        ffi::lua_settop(l, 2);
        let found = if has_address(l, 2) || is_keyed_by_address(l, 1) {
            let last = rank_at(l, 2);
            let least = ranked_places(l, 1).into_iter().filter(|(rank, _)| *rank > last).min();
            least.is_some_and(|(_, place)| ffi::lua_rawiter(l, 1, place) >= 0)
        } else {
            ffi::lua_next(l, 1) != 0
        };
        if found {
            return 2;
        }
        ffi::lua_pushnil(l);
    }
    1
}

/// # Safety
/// `index` must be on the stack.
unsafe fn has_address(l: *mut lua_State, index: c_int) -> bool {
    // SAFETY: as the caller promises.
    let ty = unsafe { ffi::lua_type(l, index) };
    ty == ffi::LUA_TUSERDATA || is_object(ty)
}

/// # Safety
/// `table` must be a table's index from the bottom of the stack, with room for two more values.
unsafe fn is_keyed_by_address(l: *mut lua_State, table: c_int) -> bool {
    // SAFETY: each key and value that is pushed is popped.
    unsafe {
        // Luau keeps a table's list in its first places.
        let mut place = ffi::lua_objlen_(l, table);
        for _ in 0..KEYS_SAMPLED {
            place = ffi::lua_rawiter(l, table, place);
            if place < 0 {
                break;
            }
            let found = has_address(l, -2);
            ffi::lua_pop(l, 2);
            if found {
                return true;
            }
        }
    }
    false
}

/// Each key's rank, with the place from which `lua_rawiter` finds it.
///
/// # Safety
/// As for [`is_keyed_by_address`]. The table must not change while the ranks are used.
unsafe fn ranked_places<'a>(l: *mut lua_State, table: c_int) -> Vec<(Rank<'a>, c_int)> {
    let (mut places, mut place) = (Vec::new(), 0);
    // SAFETY: each key and value that is pushed is popped, and the table keeps the keys alive.
    unsafe {
        while let following @ 0.. = ffi::lua_rawiter(l, table, place) {
            places.push((rank_at(l, -2), following - 1));
            ffi::lua_pop(l, 2);
            place = following;
        }
    }
    places
}

/// # Safety
/// The value at `index` must stay alive while its rank is used.
unsafe fn rank_at<'a>(l: *mut lua_State, index: c_int) -> Rank<'a> {
    // SAFETY: each value is read as its own type.
    unsafe {
        match ffi::lua_type(l, index) {
            ffi::LUA_TNIL => Rank::Start,
            // The bits of positive numbers are in their order, so a list stays first.
            ffi::LUA_TNUMBER => Rank::Number((ffi::lua_tonumber(l, index) + 0.0).to_bits()),
            ffi::LUA_TINTEGER => Rank::Integer(ffi::lua_tointeger64(l, index, std::ptr::null_mut())),
            ffi::LUA_TBOOLEAN => Rank::Flag(ffi::lua_toboolean(l, index)),
            ffi::LUA_TVECTOR => {
                Rank::Vector(ffi::lua_tovector(l, index).cast::<[f32; 3]>().read().map(f32::to_bits))
            }
            ffi::LUA_TSTRING => Rank::Text(string_at(l, index).unwrap_or_default()),
            _ => node_at(l, index)
                .map_or_else(|| Rank::Object(birth_of(ffi::lua_topointer(l, index))), Rank::Node),
        }
    }
}
