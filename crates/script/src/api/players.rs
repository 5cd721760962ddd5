//! The `players` table.

use playfield_schema::{Text, Value};
use playfield_world::Device;

use super::Api;

const KEYBOARD: &str = "keyboard";

/// A player's number from a script. A negative one is nobody's.
pub(super) fn number(player: i32) -> usize {
    player.try_into().unwrap_or(usize::MAX)
}

pub(super) fn add(api: &Api<'_>) -> mlua::Result<()> {
    api.add_typed("players.get.count", [], |_, world, ()| Ok(world.input.player_count()))?;
    api.add_typed("players.get.max", [], |_, world, ()| Ok(world.input.max_players()))?;
    api.add_typed("players.get.joining", [], |_, world, ()| Ok(world.input.is_joining()))?;
    api.add_typed("players.set.joining", ["joining"], |_, world, (joining,): (bool,)| {
        world.input.set_joining(joining);
        Ok(())
    })?;
    api.add_typed("players.add", ["device"], |_, world, (device,): (Text,)| {
        let device = match device.parse() {
            Ok(pad) => Device::Gamepad(pad),
            Err(_) if device == KEYBOARD => Device::Keyboard,
            Err(_) => {
                return Err(format!(
                    "players.add: device must be {KEYBOARD:?} or a gamepad's number, not {device:?}"
                )
                .into());
            }
        };
        Ok(world.add_player(device))
    })?;
    api.add_typed("players.remove", ["player"], |_, world, (player,): (i32,)| {
        Ok(world.remove_player(number(player)))
    })?;
    api.add_typed("players.device", ["player"], |_, world, (player,): (i32,)| {
        Ok(match world.input.player_device(number(player)) {
            Some(Device::Keyboard) => KEYBOARD.into(),
            Some(Device::Gamepad(pad)) => pad.into(),
            _ => Value::Nil,
        })
    })?;
    api.add_typed("players.area", ["player"], |_, world, (player,): (i32,)| {
        let area = world.player_area(number(player));
        Ok(area.map_or(Value::Nil, |area| {
            Value::map([("corner", area.min.into()), ("size", area.size().into())])
        }))
    })
}
