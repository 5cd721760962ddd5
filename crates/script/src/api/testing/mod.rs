//! What test files can call, and games cannot. `testing.luau` and `expect.luau` are its other half.

use std::rc::Rc;

use glam::Vec2;
use mlua::{Lua, Table};
use playfield_document::did_you_mean;
use playfield_schema::{NodeId, Text, Value};
use playfield_world::{GamepadAxis, Input, InputEvent, World};

use super::{Api, Outcome};
use crate::host::Host;
use crate::repeatable::load_own;
use crate::testing::{Request, Screenshot};

type Plugging = fn(u8) -> InputEvent;

/// Gives what `testing.luau` returns.
pub(crate) fn install(lua: &Lua, host: &Rc<Host>) -> mlua::Result<Table> {
    let api = Api::new(lua, host)?;
    add_requests(&api)?;
    add_input(&api)?;
    api.add("test.loadingFile", |host, _, ()| Ok(host.modules.borrow().loading().map(Text::to_string)))?;
    api.add_typed("play.hasQuit", [], |_, world, ()| Ok(world.flow.is_quitting()))?;
    api.add_typed("play.find", ["name"], |_, world, (name,): (Text,)| find(world, &name))?;
    let expect = load_own(lua, include_str!("expect.luau"))?;
    let shape = load_own(lua, include_str!("testing.luau"))?;
    shape.call((api.functions, &host.prelude().internals, expect))
}

fn add_requests(api: &Api<'_>) -> mlua::Result<()> {
    api.add("play.steps", |host, _, count: f64| host.ask(Request::Steps(count as u64)))?;
    api.add("play.finishRecording", |host, _, ()| host.ask(Request::RestOfRecording))?;
    api.add("play.pixel", |host, lua, place: mlua::Value| {
        host.ask(Request::Pixel(host.point_on_screen(lua, &place)?))
    })?;
    api.add_typed(
        "play.screenshot",
        ["name", "corner", "size", "tolerance", "strays"],
        |host, _, (name, corner, size, tolerance, strays): (Text, _, _, Option<u8>, Option<u32>)| {
            let (tolerance, strays) = (tolerance.unwrap_or(0), strays.unwrap_or(0));
            host.ask(Request::Screenshot(Screenshot { name, corner, size, tolerance, strays }))
        },
    )
}

fn add_input(api: &Api<'_>) -> mlua::Result<()> {
    for (name, is_down) in [("play.press", true), ("play.release", false)] {
        api.add_typed(name, ["control"], move |_, world, (control,): (Text,)| {
            let event = world.input.event_for(&control, is_down)?;
            send(&mut world.input, event)
        })?;
    }
    api.add_typed(
        "play.axis",
        ["axis", "value", "gamepad"],
        |_, world, (axis, value, pad): (GamepadAxis, f32, Option<u8>)| {
            send(&mut world.input, InputEvent::Axis(pad.unwrap_or(0), axis, value.clamp(-1.0, 1.0)))
        },
    )?;
    let plugs: [(_, Plugging); 2] =
        [("play.connect", InputEvent::Plugged), ("play.disconnect", InputEvent::Unplugged)];
    for (name, event) in plugs {
        api.add_typed(name, ["gamepad"], move |_, world, (pad,): (u8,)| send(&mut world.input, event(pad)))?;
    }
    api.add_typed("play.type", ["text"], |_, world, (text,): (Text,)| {
        send(&mut world.input, InputEvent::Text(text))
    })?;
    api.add("play.mouse", |host, lua, place: mlua::Value| {
        let point = host.point_on_screen(lua, &place)?;
        send(&mut host.world_mut().input, InputEvent::Pointer(point))
    })?;
    api.add("play.touch", |host, lua, (place, finger): (mlua::Value, Option<u32>)| {
        let point = host.point_on_screen(lua, &place)?;
        send(&mut host.world_mut().input, InputEvent::Touch(finger.unwrap_or(0), point))
    })?;
    api.add_typed("play.lift", ["finger"], |_, world, (finger,): (Option<u32>,)| {
        send(&mut world.input, InputEvent::Lift(finger.unwrap_or(0)))
    })
}

fn send(input: &mut Input, event: InputEvent) -> Outcome<Option<bool>> {
    input.push(event);
    Ok(None)
}

fn find(world: &World, name: &str) -> Outcome<NodeId> {
    if name.contains('/') {
        return Ok(world.tree.find_or_explain(world.scene().root, name)?);
    }
    world.find(name).ok_or_else(|| {
        let hint = did_you_mean(name, world.nodes().map(|node| &world.tree.common(node).name));
        format!("the scene {:?} has no node {name:?}{hint}", world.scene().name).into()
    })
}

impl Host {
    /// A point in the game's pixels, or where a node is drawn: for a control, its middle.
    fn point_on_screen(&self, lua: &Lua, place: &mlua::Value) -> Outcome<Vec2> {
        let node = match self.argument(lua, place)? {
            Value::Vector(point) if point.is_finite() => return Ok(point),
            Value::Node(node) => node,
            other => {
                return Err(format!("a place must be a vector or a node, not {}", other.described()).into());
            }
        };
        let world = &mut *self.world_mut();
        if let (Ok(Value::Vector(corner)), Ok(Value::Vector(size))) =
            (world.get(node, "screenPosition"), world.get(node, "size"))
        {
            return Ok(corner + size / 2.0);
        }
        world.refresh_view();
        let (scene, point) = (world.scene_of(node), world.tree.world_position(node));
        let is_fixed = scene.is_screen_layer(world.tree.drawn_layer(node));
        Ok(if is_fixed { point } else { scene.view().transform_point2(point) })
    }
}
