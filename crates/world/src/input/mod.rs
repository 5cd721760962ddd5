//! What the player is doing in this step.

mod action;
mod binding;
mod devices;
mod fingers;
mod gamepads;
mod last_used;
mod names;
mod players;
mod rebinding;
mod typing;

use glam::Vec2;
use playfield_document::{Code, Diagnostic, did_you_mean};
use playfield_schema::{Text, Value};

pub use action::Action;
use action::Bound;
pub use binding::Binding;
use devices::Devices;
pub use devices::{Control, InputEvent};
pub use fingers::Finger;
pub use gamepads::Rumble;
pub use last_used::DeviceKind;
pub use names::{GamepadAxis, GamepadButton, Key, MouseButton};
use players::Players;
pub use players::{Device, PlayerSettings};
use rebinding::Capture;
pub use typing::{EditCommand, Stroke, Typing};

use crate::{Emitter, Project, World};

/// How an action stands in this step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ActionState {
    /// From 0 to 1; between them only for sticks and triggers.
    pub strength: f32,
    /// It is held.
    pub pressed: bool,
    /// It became held in this step.
    pub just_pressed: bool,
    /// It stopped being held in this step.
    pub just_released: bool,
}

/// Every action's state on all devices, or on one player's.
#[derive(Default)]
struct Readings {
    states: Vec<ActionState>,
    were_pressed: Vec<bool>,
}

impl Readings {
    fn begin_step(&mut self) {
        self.were_pressed.clear();
        self.were_pressed.extend(self.states.iter().map(|state| state.pressed));
    }

    /// While `muted`, no action is just pressed or just released.
    fn work_out(&mut self, actions: &[Bound], devices: &Devices, only: Option<Device>, muted: bool) {
        self.states.clear();
        self.states.extend(actions.iter().enumerate().map(|(index, action)| {
            let state = action.state(devices, only, self.were_pressed.get(index) == Some(&true));
            if muted { ActionState { just_pressed: false, just_released: false, ..state } } else { state }
        }));
    }

    fn get(&self, index: Option<usize>) -> ActionState {
        index.and_then(|index| self.states.get(index)).copied().unwrap_or_default()
    }
}

/// The input of one step. It changes only between steps.
#[derive(Default)]
pub struct Input {
    /// The keyboard, for text fields.
    pub typing: Typing,
    devices: Devices,
    last_used: DeviceKind,
    actions: Vec<Bound>,
    readings: Readings,
    capture: Option<Capture>,
    /// A binding was being captured as this step began.
    muted: bool,
    players: Players,
    rumbles: Vec<(u8, Rumble)>,
    /// Events that scripts have yet to be sent.
    news: Vec<(Emitter, &'static str, Value)>,
    escape_is_bound: bool,
    escape_was_used: bool,
}

impl Input {
    pub(crate) fn new(project: &Project) -> Self {
        let mut input = Self { players: Players::new(project), ..Self::default() };
        for action in &project.actions {
            if input.index_of(&action.name).is_none() {
                input.actions.push(Bound::new(action));
            }
        }
        input.escape_is_bound = input.actions_bound_to(Binding::Key(Key::Escape)).count() > 0;
        action::add_menu_actions(&mut input.actions);
        input
    }

    /// Takes an edited project's actions. One whose bindings were not edited keeps the player's own.
    pub(crate) fn follow(&mut self, project: &Project) {
        let Self { mut actions, escape_is_bound, players, .. } = Self::new(project);
        self.players.settings = players.settings;
        // Readings go by index, and an action that is held must not seem newly pressed.
        let earlier: Vec<_> = actions.iter().map(|action| self.index_of(&action.name)).collect();
        let of_players = self.players.joined.iter_mut().map(|player| &mut player.readings);
        for readings in of_players.chain([&mut self.readings]) {
            readings.states = earlier.iter().map(|&index| readings.get(index)).collect();
        }
        for (action, before) in actions.iter_mut().zip(earlier) {
            if let Some(before) =
                before.map(|index| &self.actions[index]).filter(|own| own.defaults == action.defaults)
            {
                action.bindings.clone_from(&before.bindings);
            }
        }
        (self.actions, self.capture) = (actions, None);
        self.escape_is_bound |= escape_is_bound;
    }

    fn index_of(&self, name: &str) -> Option<usize> {
        self.actions.iter().position(|action| action.name == name)
    }

    /// Adds an event for the next step to see.
    pub fn push(&mut self, event: InputEvent) {
        self.typing.notice(&event);
        self.devices.waiting.push(event);
    }

    /// The events that have been added for the next step.
    #[doc(hidden)]
    pub fn pushed(&self) -> &[InputEvent] {
        &self.typing.waiting
    }

    /// Starts a step: takes in the events, then works out the actions.
    pub fn advance(&mut self) {
        self.note_last_used();
        self.devices.advance();
        self.typing.advance();
        self.escape_was_used = false;
        self.muted = self.capture.is_some();
        self.listen_for_binding();
        self.follow_gamepads();
        self.readings.begin_step();
        self.players.joined.iter_mut().for_each(|player| player.readings.begin_step());
        self.work_out_actions();
    }

    fn work_out_actions(&mut self) {
        let Self { actions, devices, muted, .. } = self;
        self.readings.work_out(actions, devices, None, *muted);
        for player in &mut self.players.joined {
            player.readings.work_out(actions, devices, Some(player.device), *muted);
        }
    }

    /// Says how hard on-screen controls push actions, from this step until it is called again.
    pub fn push_by_touch(&mut self, pushes: &[(Text, f32)]) {
        for action in &mut self.actions {
            let own = pushes.iter().filter(|(name, _)| *name == action.name);
            action.touched = own.map(|(_, strength)| *strength).fold(0.0, f32::max);
        }
        self.work_out_actions();
    }

    /// An action's state. An unknown action is never pressed.
    pub fn action(&self, name: &str) -> ActionState {
        self.readings.get(self.index_of(name))
    }

    /// Every action's name: the project's, then the standard ones for menus.
    pub fn action_names(&self) -> impl Iterator<Item = &Text> {
        self.actions.iter().map(|action| &action.name)
    }

    /// Checks an action's name. The problem has no place.
    pub fn expect_action(&self, name: &str) -> Result<(), Diagnostic> {
        self.find(name).map(drop)
    }

    /// What presses or releases a control: an action's name, or a [`Binding`] as text. The problem has
    /// no place.
    #[doc(hidden)]
    pub fn event_for(&self, control: &str, is_down: bool) -> Result<InputEvent, Diagnostic> {
        let control = match self.expect_action(control) {
            Ok(()) => Control::Action(control.into()),
            Err(_) if Binding::parse(&format!("key {control}")).is_ok() => {
                let message = format!("there is no action {control:?}; for the key, write \"key {control}\"");
                return Err(Diagnostic::new(Code::UnknownAction, message));
            }
            Err(unknown) if !control.contains(' ') => return Err(unknown),
            Err(_) => match Binding::parse(control)? {
                Binding::Key(key) => Control::Key(key),
                Binding::Mouse(button) => Control::Mouse(button),
                Binding::Button(button, pad) => Control::Gamepad(pad.unwrap_or(0), button),
                Binding::Axis(axis, way, pad) => {
                    return Ok(InputEvent::Axis(
                        pad.unwrap_or(0),
                        axis,
                        if is_down { way.into() } else { 0.0 },
                    ));
                }
            },
        };
        Ok(if is_down { InputEvent::Down(control) } else { InputEvent::Up(control) })
    }

    fn find(&self, name: &str) -> Result<usize, Diagnostic> {
        self.index_of(name).ok_or_else(|| {
            let hint = did_you_mean(name, self.action_names());
            Diagnostic::new(Code::UnknownAction, format!("the project has no input action {name:?}{hint}"))
        })
    }

    /// From -1 to 1: the strength of `positive` less that of `negative`.
    pub fn axis(&self, negative: &str, positive: &str) -> f32 {
        self.action(positive).strength - self.action(negative).strength
    }

    /// A direction from four actions, no longer than 1.
    pub fn vector(&self, left: &str, right: &str, up: &str, down: &str) -> Vec2 {
        Vec2::new(self.axis(left, right), self.axis(up, down)).clamp_length_max(1.0)
    }

    /// Whether a control is down.
    pub fn is_down(&self, control: &Control) -> bool {
        self.devices.held.contains(control)
    }

    /// Whether a control went down in this step.
    pub fn went_down(&self, control: &Control) -> bool {
        self.is_down(control) && self.devices.changed.contains(control)
    }

    /// Where the pointer is, in the game's own pixels, without the camera.
    pub fn pointer(&self) -> Vec2 {
        self.devices.pointer
    }

    /// Whether the pointer moved in this step.
    pub fn pointer_moved(&self) -> bool {
        self.devices.pointer_moved
    }

    /// The text typed in this step.
    pub fn typed(&self) -> &str {
        &self.devices.typed
    }

    /// Says that the game has its own use for Escape in this step, so it should not quit.
    pub fn use_escape(&mut self) {
        self.escape_was_used = true;
    }

    /// Whether Escape went down in this step, with no action or node that wants it.
    pub fn asks_to_quit(&self) -> bool {
        !self.escape_is_bound && !self.escape_was_used && self.went_down(&Control::Key(Key::Escape))
    }
}

impl World {
    /// Lets players join, and sends the events of [`Emitter::Input`] and [`Emitter::Players`].
    pub fn announce_input(&mut self) {
        self.input.admit_players();
        self.send_input_news();
    }

    fn send_input_news(&mut self) {
        for (emitter, event, data) in self.input.news.drain(..) {
            self.events.emit(emitter, event, data);
        }
    }
}
