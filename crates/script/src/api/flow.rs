//! The part of the `game` table that changes scene and the speed of time.

use mlua::MultiValue;
use playfield_document::did_you_mean;
use playfield_schema::{Props, Text, Value};
use playfield_world::{Arguments, SceneAction, SceneRequest, Transition, World, accept_arguments};

use super::Api;

type Opening = fn(Text) -> SceneAction;

pub(super) fn add(api: &Api<'_>) -> mlua::Result<()> {
    let openings: [(_, Opening); 2] =
        [("game.switchScene", SceneAction::Switch), ("game.pushScene", SceneAction::Push)];
    for (function, action) in openings {
        let parameters = <(Text,)>::parameters(["name"]);
        api.add(function, move |host, lua, arguments: MultiValue| {
            let arguments = host.arguments(lua, arguments.iter())?;
            let options = arguments.get(1).cloned().unwrap_or_default();
            let (name,): (Text,) = accept_arguments(function, &parameters, arguments)?;
            let world = &mut *host.world_mut();
            let request = with_options(action(name.clone()).into(), options, world)
                .map_err(|why| format!("{function}: {why}"))?;
            let known = world.report.ok(world.assets.project.scene(&name).map(drop));
            Ok(known.map(|()| world.flow.request(request)).is_some())
        })?;
    }
    for (name, action) in [("game.popScene", SceneAction::Pop), ("game.quit", SceneAction::Quit)] {
        api.add_typed(name, [], move |_, world, ()| {
            world.flow.request(action.clone());
            Ok(())
        })?;
    }
    api.add_typed("game.scenes", [], |_, world, ()| {
        Ok(Vec::from_iter(world.assets.project.scenes.iter().map(|scene| scene.name.clone())))
    })?;
    api.add_typed("game.get.nextScene", [], |_, world, ()| Ok(world.flow.destination().cloned()))?;
    api.add_typed("game.get.loadingProgress", [], |_, world, ()| Ok(world.flow.loading_progress()))?;
    api.add_typed("scene.get.data", [], |_, world, ()| Ok(world.scene().data.clone()))?;

    api.add_typed("game.get.time", [], |_, world, ()| Ok(world.clock.time()))?;
    api.add_typed("game.get.timeScale", [], |_, world, ()| Ok(world.clock.scale()))?;
    api.add_typed("game.set.timeScale", ["timeScale"], |_, world, (scale,): (f64,)| {
        world.clock.set_scale(scale);
        Ok(())
    })?;
    api.add_typed("game.hitStop", ["seconds"], |_, world, (seconds,): (f64,)| {
        world.clock.hit_stop(seconds);
        Ok(())
    })
}

/// What the options leave out of a transition is as the project has it.
fn with_options(
    mut request: SceneRequest,
    options: Value,
    world: &mut World,
) -> Result<SceneRequest, String> {
    let options = match options {
        Value::Map(options) => options,
        Value::Nil => return Ok(request),
        Value::List(items) if items.is_empty() => return Ok(request),
        other => return Err(format!("options must be a table with names, not {}", other.described())),
    };
    let is_switch = matches!(request.action, SceneAction::Switch(_));
    for (name, value) in options {
        match (name.as_str(), Transition::schema().prop(&name), value) {
            ("data", _, data) => request.data = data,
            _ if !is_switch => return Err(format!("the only option is data, not {name:?}")),
            ("loading", _, Value::Bool(shown)) => request.loading_scene = (!shown).then(Text::default),
            ("loading", _, Value::Text(scene)) => {
                world.report.ok(world.assets.project.expect_scene(&scene));
                request.loading_scene = Some(scene);
            }
            ("loading", _, other) => {
                return Err(format!("loading must be a scene's name or false, not {}", other.described()));
            }
            (_, Some((index, prop)), value) => request
                .transition
                .get_or_insert_with(|| Transition::of_project(&world.assets.project))
                .set(index, prop.accept(value)?),
            (_, None, _) => {
                let known = Transition::schema()
                    .props
                    .iter()
                    .map(|prop| prop.name.as_str())
                    .chain(["data", "loading"]);
                return Err(format!("there is no option {name:?}{}", did_you_mean(&name, known)));
            }
        }
    }
    Ok(request)
}
