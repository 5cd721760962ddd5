//! The `game` and `assets` tables, and `print`.

use playfield_schema::Text;
use playfield_world::{STEP_SECONDS, SceneAction, World};

use super::Api;

pub(super) fn add(api: &Api<'_>) -> mlua::Result<()> {
    add_fields(api)?;
    api.add_typed("game.switchScene", ["name"], |_, world, (name,): (Text,)| {
        Ok(open(world, name, SceneAction::Switch))
    })?;
    api.add_typed("game.pushScene", ["name"], |_, world, (name,): (Text,)| {
        Ok(open(world, name, SceneAction::Push))
    })?;
    for (name, action) in [("game.popScene", SceneAction::Pop), ("game.quit", SceneAction::Quit)] {
        api.add_typed(name, [], move |_, world, ()| {
            world.flow.request(action.clone());
            Ok(())
        })?;
    }
    api.add("assets.data", |host, lua, path: String| {
        let data = host.data(lua, &path);
        Ok(host.world_mut().report.ok(data))
    })?;
    api.add("core.print", |host, _, line: mlua::LuaString| {
        host.printer.borrow_mut()(&line.to_string_lossy());
        Ok(mlua::Nil)
    })
}

/// Asks for a scene, and says whether the project has it.
fn open(world: &mut World, name: Text, action: fn(Text) -> SceneAction) -> bool {
    let known = world.report.ok(world.assets.project.scene(&name).map(drop));
    known.map(|()| world.flow.request(action(name))).is_some()
}

fn add_fields(api: &Api<'_>) -> mlua::Result<()> {
    api.add_typed("game.get.name", [], |_, world, ()| Ok(world.assets.project.name.clone()))?;
    api.add_typed("game.get.width", [], |_, world, ()| Ok(world.assets.project.width))?;
    api.add_typed("game.get.height", [], |_, world, ()| Ok(world.assets.project.height))?;
    api.add_typed("game.get.step", [], |_, world, ()| Ok(world.steps as f64))?;
    api.add_typed("game.get.time", [], |_, world, ()| Ok(world.steps as f64 * STEP_SECONDS))?;
    api.add_typed("game.get.fullscreen", [], |_, world, ()| Ok(world.window.fullscreen))?;
    api.add_typed("game.set.fullscreen", ["fullscreen"], |_, world, (on,): (bool,)| {
        world.window.fullscreen = on;
        Ok(())
    })?;
    api.add_typed("game.get.vsync", [], |_, world, ()| Ok(world.window.vsync))?;
    api.add_typed("game.set.vsync", ["vsync"], |_, world, (on,): (bool,)| {
        world.window.vsync = on;
        Ok(())
    })
}
