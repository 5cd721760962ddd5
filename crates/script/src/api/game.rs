//! The `game` and `assets` tables, and `print`.

use playfield_world::STEP_SECONDS;

use super::Api;

pub(super) fn add(api: &Api<'_>) -> mlua::Result<()> {
    add_fields(api)?;
    add_date(api)?;
    api.add("assets.data", |host, lua, path: String| {
        let data = host.data(lua, &path);
        Ok(host.world_mut().report.ok(data))
    })?;
    api.add("core.print", |host, _, line: mlua::LuaString| {
        host.printer.borrow_mut()(&line.to_string_lossy());
        Ok(mlua::Nil)
    })
}

/// What `os` goes by.
fn add_date(api: &Api<'_>) -> mlua::Result<()> {
    api.add_typed("core.clock", [], |_, world, ()| Ok(world.steps as f64 * STEP_SECONDS))?;
    api.add_typed("core.zone", [], |_, world, ()| Ok(f64::from(world.clock.start.zone)))?;
    api.add_typed("core.now", [], |_, world, ()| {
        Ok(world.clock.start.seconds as f64 + (world.steps as f64 * STEP_SECONDS).floor())
    })
}

fn add_fields(api: &Api<'_>) -> mlua::Result<()> {
    api.add_typed("game.get.name", [], |_, world, ()| Ok(world.assets.project.name.clone()))?;
    api.add_typed("game.get.width", [], |_, world, ()| Ok(world.assets.project.width))?;
    api.add_typed("game.get.height", [], |_, world, ()| Ok(world.assets.project.height))?;
    api.add_typed("game.get.step", [], |_, world, ()| Ok(world.steps as f64))?;
    api.add_typed("game.get.fullscreen", [], |_, world, ()| Ok(world.window.fullscreen))?;
    api.add_typed("game.set.fullscreen", ["fullscreen"], |_, world, (on,): (bool,)| {
        world.window.fullscreen = on;
        Ok(())
    })?;
    api.add_typed("game.get.gizmos", [], |_, world, ()| Ok(world.shows_gizmos))?;
    api.add_typed("game.set.gizmos", ["gizmos"], |_, world, (on,): (bool,)| {
        world.shows_gizmos = on;
        Ok(())
    })?;
    api.add_typed("game.get.vsync", [], |_, world, ()| Ok(world.window.vsync))?;
    api.add_typed("game.set.vsync", ["vsync"], |_, world, (on,): (bool,)| {
        world.window.vsync = on;
        Ok(())
    })
}
