//! A table's keys in an order that depends on them alone. Luau's own order also depends on addresses,
//! on the keys that the table once held, and on when the collector ran.
#![allow(unsafe_code, reason = "every `for` loop starts here, and the safe API would slow them all")]

use std::ffi::c_int;

use mlua::ffi::{self, lua_State};
use playfield_schema::NodeId;

use super::births::birth_of;
use crate::raw::{node_at, string_at};

/// Where a key comes. Recordings rely on this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank<'a> {
    Start,
    /// A whole number from 1.
    Index(c_int),
    Number(i64),
    Integer(i64),
    Vector([i64; 3]),
    Text(&'a [u8]),
    Node(NodeId),
    Object(u64),
    True,
    /// Last, so that `if next(t)` holds whenever there is another key.
    False,
}

/// A whole number that sorts as this one does.
fn sortable(number: f64) -> i64 {
    let size = number.abs().to_bits().cast_signed();
    if number < 0.0 { -size } else { size }
}

/// # Safety
/// The value at `index` must stay alive while its rank is used.
pub(super) unsafe fn rank_at<'a>(l: *mut lua_State, index: c_int) -> Rank<'a> {
    // SAFETY: each value is read as its own type.
    unsafe {
        match ffi::lua_type(l, index) {
            ffi::LUA_TNIL => Rank::Start,
            ffi::LUA_TNUMBER => {
                let number = ffi::lua_tonumber(l, index);
                let whole = number as c_int;
                let is_index = whole > 0 && f64::from(whole) == number;
                if is_index { Rank::Index(whole) } else { Rank::Number(sortable(number)) }
            }
            ffi::LUA_TINTEGER => Rank::Integer(ffi::lua_tointeger64(l, index, std::ptr::null_mut())),
            ffi::LUA_TBOOLEAN if ffi::lua_toboolean(l, index) == 0 => Rank::False,
            ffi::LUA_TBOOLEAN => Rank::True,
            ffi::LUA_TVECTOR => {
                let parts = ffi::lua_tovector(l, index).cast::<[f32; 3]>().read();
                Rank::Vector(parts.map(|part| sortable(part.into())))
            }
            ffi::LUA_TSTRING => Rank::Text(string_at(l, index).unwrap_or_default()),
            _ => node_at(l, index)
                .map_or_else(|| Rank::Object(birth_of(ffi::lua_topointer(l, index))), Rank::Node),
        }
    }
}

/// Whether a table holds nothing beyond its list, so that Luau's own order is the right one.
///
/// # Safety
/// `table` must be a table's index from the bottom of the stack, with room for four more values.
pub(super) unsafe fn is_list(l: *mut lua_State, table: c_int) -> bool {
    // SAFETY: the key and value that are pushed are popped.
    unsafe {
        // Luau keeps a table's list in its first places.
        let has_more = ffi::lua_rawiter(l, table, ffi::lua_objlen_(l, table)) >= 0;
        if has_more {
            ffi::lua_pop(l, 2);
        }
        !has_more
    }
}

/// Each key's rank, with the place from which `lua_rawiter` finds it.
///
/// # Safety
/// As for [`is_list`]. Neither the table nor the collector may move on while the ranks are used.
pub(super) unsafe fn ranked_places<'a>(
    l: *mut lua_State,
    table: c_int,
) -> impl Iterator<Item = (Rank<'a>, c_int)> {
    let mut place = 0;
    // SAFETY: each key and value that is pushed is popped, and the table keeps the keys alive.
    std::iter::from_fn(move || unsafe {
        let following @ 0.. = ffi::lua_rawiter(l, table, place) else { return None };
        place = following;
        let rank = rank_at(l, -2);
        ffi::lua_pop(l, 2);
        Some((rank, following - 1))
    })
}

/// Pushes a list of a table's keys in order, which must not be changed. `sorted` is a weak table of the
/// lists that were made last, so that a table is sorted again only when its keys are others.
///
/// # Safety
/// As for [`is_list`].
pub(super) unsafe fn push_keys(l: *mut lua_State, table: c_int, sorted: c_int) {
    // SAFETY: all that is pushed is popped, but for the list.
    unsafe {
        let (top, mut count, mut place) = (ffi::lua_gettop(l), 0, 0);
        while let following @ 0.. = ffi::lua_rawiter(l, table, place) {
            ffi::lua_settop(l, top);
            (count, place) = (count + 1, following);
        }
        let keys = top + 1;
        let is_held = |index| {
            ffi::lua_rawgeti_(l, keys, index);
            let ty = ffi::lua_rawget(l, table);
            ffi::lua_settop(l, keys);
            ty != ffi::LUA_TNIL
        };
        ffi::lua_pushvalue(l, table);
        if ffi::lua_rawget(l, sorted) == ffi::LUA_TTABLE
            && ffi::lua_objlen_(l, keys) == count
            && (1..=count).all(is_held)
        {
            return;
        }
        ffi::lua_settop(l, top);
        // Made first, since this may collect garbage, which takes entries from a weak table.
        ffi::lua_createtable(l, count, 0);
        let mut places = Vec::with_capacity(count as usize);
        places.extend(ranked_places(l, table));
        places.sort_unstable();
        for (index, &(_, place)) in (1..).zip(&places) {
            ffi::lua_rawiter(l, table, place);
            ffi::lua_pop(l, 1);
            ffi::lua_rawseti_(l, keys, index);
        }
        ffi::lua_pushvalue(l, table);
        ffi::lua_pushvalue(l, keys);
        ffi::lua_rawset(l, sorted);
    }
}

/// Pushes the key at an index of `keys` and its value, unless the table has lost that entry.
///
/// # Safety
/// Both must be tables, at indices that pushing does not move, with room for two more values.
pub(super) unsafe fn push_entry(l: *mut lua_State, table: c_int, keys: c_int, index: c_int) -> bool {
    // SAFETY: as the caller promises.
    unsafe {
        ffi::lua_rawgeti_(l, keys, index);
        ffi::lua_pushvalue(l, -1);
        let is_held = ffi::lua_rawget(l, table) != ffi::LUA_TNIL;
        if !is_held {
            ffi::lua_pop(l, 2);
        }
        is_held
    }
}
