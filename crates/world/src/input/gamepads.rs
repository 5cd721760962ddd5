//! Which gamepads there are, and making them shake.

use super::devices::Devices;
use super::{Device, Input};

/// The longest rumble, in seconds.
const MAX_RUMBLE_SECONDS: f32 = 60.0;

/// A gamepad has come or gone.
#[derive(Clone, Copy)]
pub(super) enum Plug {
    In(u8),
    Out(u8),
}

/// How a gamepad shakes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rumble {
    /// The slow, heavy motor, from 0 to 1.
    pub strong: f32,
    /// The fast, light motor, from 0 to 1.
    pub weak: f32,
    /// For how long, in real time.
    pub seconds: f32,
}

impl Devices {
    /// Notes that there is a gamepad with this number, and so one with each lower number.
    pub(super) fn plug(&mut self, pad: u8) {
        while self.gamepads <= usize::from(pad) {
            self.plugs.push(Plug::In(self.gamepads as u8));
            self.gamepads += 1;
        }
    }
}

impl Input {
    /// How many gamepads are connected.
    pub fn gamepad_count(&self) -> usize {
        self.devices.gamepads
    }

    /// Shakes one player's gamepad, or every gamepad, in place of what it was doing.
    pub fn rumble(&mut self, rumble: Rumble, player: Option<usize>) {
        let within = |amount: f32, most: f32| if amount > 0.0 { amount.min(most) } else { 0.0 };
        let Rumble { strong, weak, seconds } = rumble;
        let rumble = Rumble {
            strong: within(strong, 1.0),
            weak: within(weak, 1.0),
            seconds: within(seconds, MAX_RUMBLE_SECONDS),
        };
        for pad in (0..self.devices.gamepads).map(|pad| pad as u8) {
            if player.is_none_or(|player| self.player_device(player) == Some(Device::Gamepad(pad))) {
                self.rumbles.retain(|(other, _)| *other != pad);
                self.rumbles.push((pad, rumble));
            }
        }
    }

    /// The last rumble that each gamepad has been asked for since this was last called.
    pub fn take_rumbles(&mut self) -> Vec<(u8, Rumble)> {
        std::mem::take(&mut self.rumbles)
    }
}
