//! `game.save`, `game.load` and their kin. What goes wrong is reported, and gives false or nil.

use mlua::MultiValue;
use playfield_schema::{Text, Value};
use playfield_world::{Arguments, DEFAULT_SLOT, Generation, accept_arguments};

use super::{Api, Outcome};
use crate::host::Host;

type Slot = Option<Text>;

fn named(slot: &Slot) -> &str {
    slot.as_deref().unwrap_or(DEFAULT_SLOT)
}

pub(super) fn add(api: &Api<'_>) -> mlua::Result<()> {
    api.add("game.save", |host, lua, values: MultiValue| {
        let (slot, only): (Slot, Option<Vec<Text>>) =
            accept(host, lua, "game.save", ["slot", "globals"], &values)?;
        let saved = host.save(lua, named(&slot), only.as_deref());
        Ok(host.world_mut().report.ok(saved).is_some())
    })?;
    for (name, generation) in [("game.load", Generation::Latest), ("game.loadPrevious", Generation::Previous)]
    {
        api.add(name, move |host, lua, values: MultiValue| {
            let (slot,): (Slot,) = accept(host, lua, name, ["slot"], &values)?;
            let loaded = host.load_save(lua, named(&slot), generation);
            Ok(host.world_mut().report.ok(loaded) == Some(true))
        })?;
    }
    api.add("game.readSave", |host, lua, values: MultiValue| {
        let (slot,): (Slot,) = accept(host, lua, "game.readSave", ["slot"], &values)?;
        let file = host.world().saves.read(named(&slot), Generation::Latest);
        let Some(file) = host.world_mut().report.ok(file).flatten() else { return Ok(None) };
        let globals = lua.create_table()?;
        for (name, fields) in &file.globals {
            let table = lua.create_table()?;
            for (field, saved) in fields {
                table.raw_set(field.as_str(), host.saved_to_luau(lua, field, saved, &mlua::Nil)?)?;
            }
            globals.raw_set(name.as_str(), table)?;
        }
        Ok(Some(globals))
    })?;
    api.add_typed("game.saves", [], |_, world, ()| Ok(Value::from(world.saves.slots())))?;
    api.add_typed("game.hasSave", ["slot"], |_, world, (slot,): (Slot,)| {
        Ok(world.saves.exists(named(&slot)))
    })?;
    api.add_typed("game.hasPreviousSave", ["slot"], |_, world, (slot,): (Slot,)| {
        Ok(matches!(world.saves.read(named(&slot), Generation::Previous), Ok(Some(_))))
    })?;
    api.add_typed("game.deleteSave", ["slot"], |_, world, (slot,): (Slot,)| {
        Ok(world.report.ok(world.saves.delete(named(&slot))).is_some())
    })
}

/// Checks arguments as `add_typed` does, for a function that must not hold the world: it runs scripts.
fn accept<A: Arguments>(
    host: &Host,
    lua: &mlua::Lua,
    name: &str,
    names: A::Names,
    values: &MultiValue,
) -> Outcome<A> {
    Ok(accept_arguments(name, &A::parameters(names), host.arguments(lua, values.iter())?)?)
}
