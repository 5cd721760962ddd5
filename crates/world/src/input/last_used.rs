//! Which sort of device the player used last, for showing the right hints.

use super::{Control, Input, InputEvent};
use crate::Emitter;

/// A stick that rests a little off its middle is not in use.
const STICK_IN_USE: f32 = 0.5;

/// A sort of device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum DeviceKind {
    /// The keyboard or the mouse.
    #[default]
    Keyboard,
    /// Any gamepad.
    Gamepad,
    /// A touch screen.
    Touch,
}

impl DeviceKind {
    /// What scripts call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Keyboard => "keyboard",
            Self::Gamepad => "gamepad",
            Self::Touch => "touch",
        }
    }

    fn used_in(event: &InputEvent) -> Option<Self> {
        match event {
            InputEvent::Down(Control::Key(_) | Control::Mouse(_)) => Some(Self::Keyboard),
            InputEvent::Down(Control::Gamepad(..)) => Some(Self::Gamepad),
            InputEvent::Axis(.., value) if value.abs() > STICK_IN_USE => Some(Self::Gamepad),
            InputEvent::Touch(..) => Some(Self::Touch),
            _ => None,
        }
    }
}

impl Input {
    /// The sort of device on which something was last pressed, pushed or touched.
    pub fn last_used(&self) -> DeviceKind {
        self.last_used
    }

    /// It goes by the events as they were pushed, in which no finger stands for the mouse.
    pub(super) fn note_last_used(&mut self) {
        let used = self.pushed().iter().rev().find_map(DeviceKind::used_in);
        if let Some(used) = used.filter(|used| *used != self.last_used) {
            self.last_used = used;
            self.news.push((Emitter::Input, "onDeviceChanged", used.name().into()));
        }
    }
}
