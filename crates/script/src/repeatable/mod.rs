//! Keeps the machine out of scripts. Left alone, Luau shows them its maths library, the addresses of
//! its objects, its clock and its garbage collector.

mod births;
mod keys;
mod loops;
#[cfg(not(target_env = "msvc"))]
mod math;
mod names;
mod next;
mod order;
mod words;

use mlua::{Function, Lua, LuaOptions, StdLib, Table};

pub(crate) use loops::with_ordered_loops;
pub(crate) use order::entries;

/// Fixes the order of tables. It comes before anything else is made, since objects go by their age.
pub(crate) fn order_tables(lua: &Lua) -> mlua::Result<()> {
    births::install(lua)?;
    order::install(lua)
}

/// Replaces the other standard globals that would differ from run to run. `core` is the API's.
pub(crate) fn install(lua: &Lua, core: Table) -> mlua::Result<()> {
    names::install(lua)?;
    load_own(lua, include_str!("standard.luau"))?.call(core)
}

/// Compiles some of the engine's own Luau, with loops that go in order as a script's do.
pub(crate) fn load_own(lua: &Lua, source: &str) -> mlua::Result<Function> {
    lua.load(&*with_ordered_loops(source)).set_name("=playfield").into_function()
}

/// The machine's time in seconds since 1970, and how many seconds its time zone is ahead of UTC.
pub fn system_date() -> Option<(i64, i32)> {
    let code = "local now = os.time() return now, os.time(os.date('*t', now)) - now";
    Lua::new_with(StdLib::OS, LuaOptions::new()).and_then(|lua| lua.load(code).eval()).ok()
}
