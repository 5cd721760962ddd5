//! Keeps the machine out of scripts. Left alone, Luau shows them its maths library, the addresses of
//! its objects, its clock and its garbage collector.

mod births;
mod loops;
#[cfg(not(target_env = "msvc"))]
mod math;
mod names;
mod order;

use mlua::{Function, Lua, LuaOptions, StdLib, Table};

pub(crate) use loops::with_ordered_loops;

/// Replaces the standard globals that would differ from run to run. `core` is the API's.
pub(crate) fn install(lua: &Lua, core: Table) -> mlua::Result<()> {
    births::install(lua)?;
    names::install(lua)?;
    let visit: Function = lua.load(include_str!("standard.luau")).set_name("=playfield").call(core)?;
    order::install(lua, visit)
}

/// The machine's time in seconds since 1970, and how many seconds its time zone is ahead of UTC.
pub fn system_date() -> Option<(i64, i32)> {
    let code = "local now = os.time() return now, os.time(os.date('*t', now)) - now";
    Lua::new_with(StdLib::OS, LuaOptions::new()).and_then(|lua| lua.load(code).eval()).ok()
}
