//! `next`, in the order of the keys.
//!
//! So that a loop of calls does not search the table in each, the keys that are still to come are kept as
//! the table's walk. That is a list of its own position and then the keys, last first. It is weak, since
//! a walk that is given up would otherwise keep for ever a table that its keys refer to.
#![allow(unsafe_code, reason = "the safe API would make each call several times slower")]

use std::ffi::c_int;

use mlua::ffi::{self, lua_State};

use super::keys::{Rank, is_list, push_entry, push_keys, rank_at, ranked_places};
use super::order::{SORTED, WALKS, WEAK_VALUES};

// What is on the stack.
const TABLE: c_int = 1;
const KEY: c_int = 2;
const WALK: c_int = 3;
const KEYS: c_int = 4;

/// Where a walk holds the index of the key that it gave last.
const POSITION: c_int = 1;

pub(super) unsafe extern "C-unwind" fn next(l: *mut lua_State) -> c_int {
    // SAFETY: Luau calls this with the upvalues of `order::install`, and room for what is pushed.
    unsafe {
        ffi::luaL_checktype(l, TABLE, ffi::LUA_TTABLE);
        ffi::lua_settop(l, KEY);
        ffi::lua_pushvalue(l, TABLE);
        let has_walk = ffi::lua_rawget(l, WALKS) == ffi::LUA_TTABLE;
        let last = rank_at(l, KEY);
        if has_walk {
            let position = position(l);
            ffi::lua_rawgeti_(l, WALK, position);
            if last != Rank::Start && ffi::lua_rawequal(l, KEY, -1) != 0 {
                return walk_on(l, position);
            }
            ffi::lua_pushnil(l);
            keep_as_walk(l);
        }
        match last {
            Rank::Start if push_item(l, 1) => 2,
            Rank::Start => match ranked_places(l, TABLE).min() {
                Some((_, place)) if ffi::lua_rawiter(l, TABLE, place) >= 0 => 2,
                _ => finish(l),
            },
            Rank::Index(index) if index < c_int::MAX && push_item(l, index + 1) => 2,
            Rank::Index(index) if index >= ffi::lua_objlen_(l, TABLE) && is_list(l, TABLE) => finish(l),
            _ => walk_on(l, start_walk(l, &last)),
        }
    }
}

/// `next`, for a caller that asks only whether the result is nil, false or neither.
pub(super) unsafe extern "C-unwind" fn any_key(l: *mut lua_State) -> c_int {
    // SAFETY: as for `next`.
    unsafe {
        let given = ffi::lua_gettop(l);
        if given == 1 && ffi::lua_type(l, TABLE) == ffi::LUA_TTABLE {
            if ffi::lua_rawiter(l, TABLE, 0) < 0 {
                return finish(l);
            } else if ffi::lua_toboolean(l, -2) != 0 {
                return 2;
            }
            ffi::lua_settop(l, given);
        }
        next(l)
    }
}

/// # Safety
/// This and the functions below must be called from [`next`], with its stack.
unsafe fn finish(l: *mut lua_State) -> c_int {
    // SAFETY: as the caller promises.
    unsafe { ffi::lua_pushnil(l) };
    1
}

/// Pushes an index and what the table has there, and says whether that is anything.
unsafe fn push_item(l: *mut lua_State, index: c_int) -> bool {
    // SAFETY: as the caller promises.
    unsafe {
        ffi::lua_pushnumber(l, index.into());
        ffi::lua_rawgeti_(l, TABLE, index) != ffi::LUA_TNIL
    }
}

unsafe fn position(l: *mut lua_State) -> c_int {
    // SAFETY: as the caller promises.
    unsafe {
        ffi::lua_rawgeti_(l, WALK, POSITION);
        ffi::lua_tonumber(l, -1) as c_int
    }
}

/// Pops a value, and makes it the table's walk.
unsafe fn keep_as_walk(l: *mut lua_State) {
    // SAFETY: as the caller promises.
    unsafe {
        ffi::lua_pushvalue(l, TABLE);
        ffi::lua_insert(l, -2);
        ffi::lua_rawset(l, WALKS);
    }
}

/// Makes a walk of the keys after `last`, and gives the position before its first.
unsafe fn start_walk(l: *mut lua_State, last: &Rank<'_>) -> c_int {
    // SAFETY: as the caller promises. The list of keys keeps each alive while it is ranked.
    unsafe {
        ffi::lua_settop(l, WALK);
        push_keys(l, TABLE, SORTED);
        let count = ffi::lua_objlen_(l, KEYS);
        ffi::lua_createtable(l, count + 1, 0);
        ffi::lua_replace(l, WALK);
        ffi::lua_pushvalue(l, WEAK_VALUES);
        ffi::lua_setmetatable(l, WALK);
        let mut position = POSITION + 1;
        for index in (1..=count).rev() {
            ffi::lua_rawgeti_(l, KEYS, index);
            if rank_at(l, -1) <= *last {
                break;
            }
            ffi::lua_rawseti_(l, WALK, position);
            position += 1;
        }
        ffi::lua_pushvalue(l, WALK);
        keep_as_walk(l);
        position
    }
}

unsafe fn walk_on(l: *mut lua_State, position: c_int) -> c_int {
    // SAFETY: as the caller promises.
    unsafe {
        let Some(found) = (POSITION + 1..position).rev().find(|&index| push_entry(l, TABLE, WALK, index))
        else {
            ffi::lua_pushnil(l);
            keep_as_walk(l);
            return finish(l);
        };
        ffi::lua_pushnumber(l, found.into());
        ffi::lua_rawseti_(l, WALK, POSITION);
    }
    2
}
