//! The `scene` table: the scene that is playing.

use glam::{Vec2, vec2};
use playfield_schema::{Color, NodeId, Text, Value};

use playfield_world::{Arguments, SceneSettings, accept_arguments};

use super::Api;

type Node = Option<NodeId>;

pub(super) fn add(api: &Api<'_>) -> mlua::Result<()> {
    add_fields(api)?;
    api.add_typed(
        "scene.spawn",
        ["component", "parent", "x", "y"],
        |_, world, (path, parent, x, y): (Text, Node, Option<f32>, Option<f32>)| {
            let spawned = world.spawn(&path, parent, vec2(x.unwrap_or(0.0), y.unwrap_or(0.0)));
            Ok(world.report.ok(spawned))
        },
    )?;
    let parameters = <(Text, Node)>::parameters(["kind", "parent"]);
    api.add(
        "scene.create",
        move |host, lua, (kind, parent, properties): (mlua::Value, mlua::Value, mlua::Value)| {
            let (kind, parent): (Text, Node) =
                accept_arguments("scene.create", &parameters, host.arguments(lua, [kind, parent].iter())?)?;
            let properties = if let Value::Map(properties) = host.argument(lua, &properties)? {
                properties
            } else {
                Vec::new()
            };
            let node = host.world_mut().create(&kind, parent, properties)?;
            Ok(host.to_luau(lua, &node.into())?)
        },
    )?;
    api.add_typed("scene.find", ["name"], |_, world, (name,): (Text,)| Ok(world.find(&name)))?;
    api.add_typed("scene.group", ["name"], |_, world, (name,): (Text,)| {
        Ok(world.group(&name).map(Value::Node).collect::<Value>())
    })?;
    api.add_typed("scene.instances", ["component"], |_, world, (path,): (Text,)| {
        Ok(world.instances(&path).map(Value::Node).collect::<Value>())
    })?;
    api.add_typed("scene.removeInstance", ["root"], |_, world, (root,): (Node,)| {
        Ok(world.remove_instance(root.ok_or("scene.removeInstance: root must be a node, not nil")?)?)
    })?;
    api.add_typed("scene.toScreen", ["point"], |_, world, (point,): (Vec2,)| {
        world.refresh_view();
        Ok(world.scene().view().transform_point2(point))
    })?;
    api.add_typed("scene.toWorld", ["point"], |_, world, (point,): (Vec2,)| {
        world.refresh_view();
        Ok(world.scene().view().inverse().transform_point2(point))
    })
}

fn add_fields(api: &Api<'_>) -> mlua::Result<()> {
    api.add_typed("scene.get.name", [], |_, world, ()| Ok(world.scene().name.clone()))?;
    api.add_typed("scene.get.root", [], |_, world, ()| Ok(world.scene().root))?;
    api.add_typed("scene.get.camera", [], |_, world, ()| Ok(world.scene().camera))?;
    api.add_typed("scene.get.paused", [], |_, world, ()| Ok(world.scene().paused))?;
    api.add_typed("scene.set.paused", ["paused"], |_, world, (paused,): (bool,)| {
        world.scene_mut().paused = paused;
        Ok(())
    })?;
    add_lighting(api)?;
    api.add_typed("scene.get.screenLayers", [], |_, world, ()| {
        Ok(world.scene().settings.screen_layers.iter().copied().map(Value::from).collect::<Value>())
    })?;
    api.add_typed("scene.set.screenLayers", ["screenLayers"], |_, world, (layers,): (Vec<f32>,)| {
        SceneSettings::expect_screen_layers(&layers)?;
        world.scene_mut().settings.screen_layers = layers;
        Ok(())
    })?;
    api.add_typed("scene.get.background", [], |_, world, ()| Ok(world.scene().settings.background))?;
    api.add_typed("scene.set.background", ["background"], |_, world, (color,): (Option<Color>,)| {
        world.scene_mut().settings.background = color;
        Ok(())
    })
}

fn add_lighting(api: &Api<'_>) -> mlua::Result<()> {
    api.add_typed("scene.get.lighting", [], |_, world, ()| Ok(world.scene().settings.lighting))?;
    api.add_typed("scene.set.lighting", ["lighting"], |_, world, (on,): (bool,)| {
        world.scene_mut().settings.lighting = on;
        Ok(())
    })?;
    api.add_typed("scene.get.ambient", [], |_, world, ()| Ok(world.scene().settings.ambient))?;
    api.add_typed("scene.set.ambient", ["ambient"], |_, world, (color,): (Color,)| {
        world.scene_mut().settings.ambient = color;
        Ok(())
    })?;
    api.add_typed("scene.get.bodyShadows", [], |_, world, ()| Ok(world.scene().settings.body_shadows))?;
    api.add_typed("scene.set.bodyShadows", ["bodyShadows"], |_, world, (on,): (bool,)| {
        world.scene_mut().settings.body_shadows = on;
        Ok(())
    })
}
