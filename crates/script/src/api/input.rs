//! The `input` table.

use glam::vec2;
use playfield_schema::{Text, Value};
use playfield_world::{ActionState, Control, Finger, Key, MouseButton, Rumble, World};

use super::{Api, players};

type Reading = fn(ActionState) -> Value;
/// Whose device is read; nil for every device.
type Player = Option<i32>;

pub(super) fn add(api: &Api<'_>) -> mlua::Result<()> {
    let readings: [(_, Reading); 4] = [
        ("input.pressed", |state| state.pressed.into()),
        ("input.justPressed", |state| state.just_pressed.into()),
        ("input.justReleased", |state| state.just_released.into()),
        ("input.strength", |state| state.strength.into()),
    ];
    for (name, read) in readings {
        api.add_typed(name, ["action", "player"], move |_, world, (action, player): (Text, Player)| {
            Ok(read(state(world, &action, player)))
        })?;
    }
    api.add_typed(
        "input.axis",
        ["negative", "positive", "player"],
        |_, world, (negative, positive, player): (Text, Text, Player)| {
            Ok(axis(world, [&negative, &positive], player))
        },
    )?;
    api.add_typed(
        "input.vector",
        ["left", "right", "up", "down", "player"],
        |_, world, (left, right, up, down, player): (Text, Text, Text, Text, Player)| {
            Ok(vec2(axis(world, [&left, &right], player), axis(world, [&up, &down], player))
                .clamp_length_max(1.0))
        },
    )?;
    api.add_typed("input.get.device", [], |_, world, ()| Ok(world.input.last_used().name()))?;
    api.add_typed("input.get.gamepads", [], |_, world, ()| Ok(world.input.gamepad_count()))?;
    api.add_typed(
        "input.rumble",
        ["strong", "weak", "seconds", "player"],
        |_, world, (strong, weak, seconds, player): (f32, f32, f32, Player)| {
            world.input.rumble(Rumble { strong, weak, seconds }, player.map(players::number));
            Ok(())
        },
    )?;
    api.add_typed("input.touches", [], |_, world, ()| {
        Ok(Value::from_iter(world.input.fingers().iter().map(touch)))
    })?;
    api.add_typed("input.keyDown", ["key"], |_, world, (key,): (Key,)| {
        Ok(world.input.is_down(&Control::Key(key)))
    })?;
    api.add_typed("input.keyJustPressed", ["key"], |_, world, (key,): (Key,)| {
        Ok(world.input.went_down(&Control::Key(key)))
    })?;
    api.add_typed("input.mouseDown", ["button"], |_, world, (button,): (MouseButton,)| {
        Ok(world.input.is_down(&Control::Mouse(button)))
    })?;
    api.add_typed("input.mouseJustPressed", ["button"], |_, world, (button,): (MouseButton,)| {
        Ok(world.input.went_down(&Control::Mouse(button)))
    })?;
    api.add_typed("input.mousePosition", [], |_, world, ()| Ok(world.input.pointer()))?;
    api.add_typed("input.text", [], |_, world, ()| Ok(Text::from(world.input.typed())))
}

/// An unknown action reads as released, with a warning.
fn state(world: &mut World, action: &str, player: Player) -> ActionState {
    world.report.ok(world.input.expect_action(action));
    match player {
        Some(player) => world.input.player_action(players::number(player), action),
        None => world.input.action(action),
    }
}

fn axis(world: &mut World, actions: [&str; 2], player: Player) -> f32 {
    let [negative, positive] = actions.map(|action| state(world, action, player).strength);
    positive - negative
}

fn touch(finger: &Finger) -> Value {
    Value::map([
        ("id", finger.id.into()),
        ("position", finger.position.into()),
        ("start", finger.start.into()),
        ("justPressed", finger.just_pressed.into()),
    ])
}
