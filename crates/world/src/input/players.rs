//! Several people at one screen, each with a device of their own.

use glam::{Vec2, vec2};
use playfield_document::{Element, Report};
use playfield_render::Rect;
use playfield_schema::{Props, Text};

use super::gamepads::Plug;
use super::{ActionState, Control, GamepadButton, Input, Key, Readings};
use crate::{Emitter, Project, World};

/// Who may join a game.
#[derive(Props, Clone, Debug)]
#[non_exhaustive]
pub struct PlayerSettings {
    /// How many players there can be.
    #[prop(default = 4, min = 1, max = 8)]
    pub max: u32,
    /// The keyboard, with the mouse and the touch screen, may be one player's device.
    #[prop(default = true)]
    pub keyboard: bool,
    /// The action that joins; empty for South, Start, Enter or Space.
    pub join_action: Text,
}

impl PlayerSettings {
    /// Reports a `joinAction` that the project lacks. `root` is the project's element.
    pub(crate) fn check(project: &Project, root: Element<'_>, report: &mut Report) {
        let first = project.players.first().zip(root.children_named("players").next());
        if let Some((settings, element)) = first.filter(|(settings, _)| !settings.join_action.is_empty()) {
            let known = Input::new(project).expect_action(&settings.join_action);
            report.ok(known.map_err(|problem| element.place("joinAction", problem)));
        }
    }
}

/// What one player plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Device {
    /// The keyboard, the mouse and the touch screen.
    Keyboard,
    /// The gamepad with this number.
    Gamepad(u8),
    /// A gamepad that was unplugged. The next to be connected takes its place.
    Unplugged,
}

impl Device {
    pub(super) fn of(control: &Control) -> Self {
        if let Control::Gamepad(pad, _) = control { Self::Gamepad(*pad) } else { Self::Keyboard }
    }
}

pub(super) struct Player {
    pub device: Device,
    pub readings: Readings,
}

#[derive(Default)]
pub(super) struct Players {
    pub settings: PlayerSettings,
    pub joined: Vec<Player>,
    /// The devices that pressed the join action in the last step; `None` while nobody may join.
    joining: Option<Vec<Device>>,
}

impl Players {
    pub fn new(project: &Project) -> Self {
        Self { settings: project.players.first().cloned().unwrap_or_default(), ..Self::default() }
    }
}

impl Input {
    /// How many players there are. They are numbered from 0.
    pub fn player_count(&self) -> usize {
        self.players.joined.len()
    }

    /// How many players there can be.
    pub fn max_players(&self) -> usize {
        self.players.settings.max as usize
    }

    /// What a player plays with, if there is such a player.
    pub fn player_device(&self, player: usize) -> Option<Device> {
        self.players.joined.get(player).map(|player| player.device)
    }

    /// An action's state on one player's device. For a player who is not there it is never pressed.
    pub fn player_action(&self, player: usize, name: &str) -> ActionState {
        self.players
            .joined
            .get(player)
            .map(|player| player.readings.get(self.index_of(name)))
            .unwrap_or_default()
    }

    /// Whether the join input on a free device adds a player.
    pub fn is_joining(&self) -> bool {
        self.players.joining.is_some()
    }

    /// Lets players join, or stops that. What is held already must be pressed again.
    pub fn set_joining(&mut self, joining: bool) {
        self.players.joining = joining.then(|| self.devices_asking_to_join());
    }

    fn devices_asking_to_join(&self) -> Vec<Device> {
        let action = &self.players.settings.join_action;
        let asks = |&device: &Device| match device {
            _ if !action.is_empty() => self
                .index_of(action)
                .is_some_and(|index| self.actions[index].strength(&self.devices, Some(device)) > 0.0),
            Device::Gamepad(pad) => [GamepadButton::South, GamepadButton::Start]
                .iter()
                .any(|&button| self.is_down(&Control::Gamepad(pad, button))),
            _ => [Key::Enter, Key::Space].iter().any(|&key| self.is_down(&Control::Key(key))),
        };
        let gamepads = (0..self.devices.gamepads).map(|pad| Device::Gamepad(pad as u8));
        std::iter::once(Device::Keyboard).chain(gamepads).filter(asks).collect()
    }

    pub(super) fn admit_players(&mut self) {
        let Some(before) = self.players.joining.take() else { return };
        let asking = self.devices_asking_to_join();
        for &device in asking.iter().filter(|device| !before.contains(device)) {
            if !self.muted {
                self.add_player(device);
            }
        }
        self.players.joining = Some(asking);
    }

    fn add_player(&mut self, device: Device) -> Option<usize> {
        let number = self.player_count();
        let is_taken = self.players.joined.iter().any(|player| player.device == device);
        let device = match device {
            _ if number >= self.max_players() => return None,
            Device::Keyboard if is_taken || !self.players.settings.keyboard => return None,
            Device::Gamepad(_) if is_taken => return None,
            Device::Gamepad(pad) if usize::from(pad) >= self.devices.gamepads => Device::Unplugged,
            free => free,
        };
        // The press that joins is not also a jump.
        let mut readings = Readings::default();
        readings.work_out(&self.actions, &self.devices, Some(device), true);
        self.players.joined.push(Player { device, readings });
        self.news.push((Emitter::Players, "onJoined", number.into()));
        Some(number)
    }

    /// Keeps each player with their own gamepad as others come and go.
    pub(super) fn follow_gamepads(&mut self) {
        for plug in self.devices.plugs.drain(..) {
            for (number, Player { device, .. }) in self.players.joined.iter_mut().enumerate() {
                match (plug, *device) {
                    (Plug::In(pad), Device::Unplugged) => {
                        *device = Device::Gamepad(pad);
                        self.news.push((Emitter::Players, "onReconnected", number.into()));
                        break;
                    }
                    (Plug::Out(gone), Device::Gamepad(pad)) if pad == gone => {
                        *device = Device::Unplugged;
                        self.news.push((Emitter::Players, "onDisconnected", number.into()));
                    }
                    (Plug::Out(gone), Device::Gamepad(pad)) if pad > gone => {
                        *device = Device::Gamepad(pad - 1)
                    }
                    _ => {}
                }
            }
        }
    }
}

impl World {
    /// Adds a player, and gives their number; `None` if the game is full or the device is not free.
    /// A player whose gamepad is not there gets the next that is connected.
    pub fn add_player(&mut self, device: Device) -> Option<usize> {
        let number = self.input.add_player(device);
        self.send_input_news();
        number
    }

    /// Takes a player out, and moves the later ones down a number. False if there is no such player.
    pub fn remove_player(&mut self, player: usize) -> bool {
        let exists = player < self.input.player_count();
        if exists {
            self.input.players.joined.remove(player);
            self.events.emit(Emitter::Players, "onLeft", player.into());
        }
        exists
    }

    /// A player's part of a split screen, in the game's pixels.
    pub fn player_area(&self, player: usize) -> Option<Rect> {
        let count = Some(self.input.player_count()).filter(|count| player < *count)?;
        let columns = (count - 1).isqrt() + 1;
        let (cell, grid) = match (count, player) {
            (3, 0) => (Vec2::ZERO, vec2(1.0, 2.0)),
            (3, _) => (vec2(player as f32 - 1.0, 1.0), vec2(2.0, 2.0)),
            _ => (
                vec2((player % columns) as f32, (player / columns) as f32),
                vec2(columns as f32, count.div_ceil(columns) as f32),
            ),
        };
        let corner = |cell: Vec2| (cell / grid * self.assets.project.size().as_vec2()).round();
        Some(Rect { min: corner(cell), max: corner(cell + 1.0) })
    }
}
