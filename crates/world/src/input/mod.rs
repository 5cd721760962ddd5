//! What the player is doing in this step.

mod action;
mod devices;
mod names;

use glam::Vec2;
use playfield_document::{Code, Diagnostic, did_you_mean};

pub use action::Action;
use devices::Devices;
pub use devices::{Control, InputEvent};
pub use names::{GamepadAxis, GamepadButton, Key, MouseButton};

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

/// The input of one step. It changes only between steps.
pub struct Input {
    devices: Devices,
    /// A name may be here twice: the project's bindings, and the standard ones for menus.
    bindings: Vec<(Action, usize)>,
    states: Vec<ActionState>,
    escape_is_bound: bool,
    escape_was_used: bool,
}

impl Input {
    pub(crate) fn new(actions: &[Action]) -> Self {
        let escape_is_bound = actions.iter().any(|action| action.binds(&Control::Key(Key::Escape)));
        let (devices, bindings, states) = Default::default();
        let mut input = Self { devices, bindings, states, escape_is_bound, escape_was_used: false };
        for action in actions {
            if input.index_of(&action.name).is_none() {
                input.bind(action.clone());
            }
        }
        let has_own_menu_actions = input.index_of("ui_accept").is_some();
        for action in action::standard_menu_actions() {
            if !has_own_menu_actions || input.index_of(&action.name).is_none() {
                input.bind(action);
            }
        }
        input
    }

    fn bind(&mut self, action: Action) {
        let index = self.index_of(&action.name).unwrap_or(self.states.len());
        self.states.resize(self.states.len().max(index + 1), ActionState::default());
        self.bindings.push((action, index));
    }

    fn index_of(&self, name: &str) -> Option<usize> {
        self.bindings.iter().find(|(action, _)| action.name == name).map(|(_, index)| *index)
    }

    /// Adds an event for the next step to see.
    pub fn push(&mut self, event: InputEvent) {
        self.devices.waiting.push(event);
    }

    /// Starts a step: takes in the events, then works out the actions.
    pub fn advance(&mut self) {
        self.devices.advance();
        self.escape_was_used = false;
        let devices = &self.devices;
        for (index, state) in self.states.iter_mut().enumerate() {
            let actions = self.bindings.iter().filter(|(_, of)| *of == index).map(|(action, _)| action);
            let strength = actions.clone().map(|action| action.strength(devices)).fold(0.0, f32::max);
            let mut notches = devices.changed.iter().filter(|control| control.is_wheel());
            let wheel_turned = notches.any(|notch| actions.clone().any(|action| action.binds(notch)));
            let (was, pressed) = (state.pressed, strength > 0.0);
            *state = ActionState {
                strength,
                pressed,
                just_pressed: pressed && (!was || wheel_turned),
                just_released: was && !pressed,
            };
        }
    }

    /// An action's state. An unknown action is never pressed.
    pub fn action(&self, name: &str) -> ActionState {
        self.index_of(name).map(|index| self.states[index]).unwrap_or_default()
    }

    /// Checks an action's name. The problem has no place.
    pub fn expect_action(&self, name: &str) -> Result<(), Diagnostic> {
        self.index_of(name).map(drop).ok_or_else(|| {
            let hint = did_you_mean(name, self.bindings.iter().map(|(action, _)| &action.name));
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
