//! The `input` table.

use playfield_schema::{Text, Value};
use playfield_world::{ActionState, Control, Key, MouseButton, World};

use super::Api;

type Reading = fn(ActionState) -> Value;

pub(super) fn add(api: &Api<'_>) -> mlua::Result<()> {
    let readings: [(_, Reading); 4] = [
        ("input.pressed", |state| state.pressed.into()),
        ("input.justPressed", |state| state.just_pressed.into()),
        ("input.justReleased", |state| state.just_released.into()),
        ("input.strength", |state| state.strength.into()),
    ];
    for (name, read) in readings {
        api.add_typed(name, ["action"], move |_, world, (action,): (Text,)| {
            expect_actions(world, [&action]);
            Ok(read(world.input.action(&action)))
        })?;
    }
    api.add_typed("input.axis", ["negative", "positive"], |_, world, (negative, positive): (Text, Text)| {
        expect_actions(world, [&negative, &positive]);
        Ok(world.input.axis(&negative, &positive))
    })?;
    api.add_typed(
        "input.vector",
        ["left", "right", "up", "down"],
        |_, world, (left, right, up, down): (Text, Text, Text, Text)| {
            expect_actions(world, [&left, &right, &up, &down]);
            Ok(world.input.vector(&left, &right, &up, &down))
        },
    )?;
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
fn expect_actions<const N: usize>(world: &mut World, names: [&Text; N]) {
    for name in names {
        world.report.ok(world.input.expect_action(name));
    }
}
