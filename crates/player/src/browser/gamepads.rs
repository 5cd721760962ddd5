use playfield_world::{Control, GamepadAxis, GamepadButton, InputEvent, Rumble};

use super::page;

/// What each of a browser's axes is, and then each of its buttons, in the standard layout.
const AXES: [GamepadAxis; 4] =
    [GamepadAxis::LeftX, GamepadAxis::LeftY, GamepadAxis::RightX, GamepadAxis::RightY];
#[rustfmt::skip]
const BUTTONS: [Part; 18] = {
    use {GamepadAxis::*, GamepadButton::*, Part::*};
    [
        Button(South), Button(East), Button(West), Button(North), Button(LeftShoulder), Button(RightShoulder),
        Axis(LeftTrigger), Axis(RightTrigger), Button(Back), Button(Start), Button(LeftStick), Button(RightStick),
        Button(DpadUp), Button(DpadDown), Button(DpadLeft), Button(DpadRight), Button(Guide), Button(Touchpad),
    ]
};
/// A stick at rest wanders by about this much, which should not count as using the gamepad.
const AT_REST: f32 = 0.1;

#[derive(Clone, Copy)]
enum Part {
    Button(GamepadButton),
    Axis(GamepadAxis),
}

/// A browser tells only how gamepads are now, so events come from comparing that with the last frame.
pub(crate) struct Gamepads {
    /// A gamepad's number is its place here: the order that they were connected in.
    connected: Vec<Gamepad>,
}

#[derive(Default)]
struct Gamepad {
    id: u32,
    axes: [f32; AXES.len()],
    buttons: [f32; BUTTONS.len()],
}

impl Gamepads {
    pub fn watch() -> Self {
        Self { connected: Vec::new() }
    }

    pub fn take_events(&mut self) -> Vec<InputEvent> {
        let (present, mut events) = (page::connected(), Vec::new());
        while let Some(gone) = self.connected.iter().position(|gamepad| !present.contains(&gamepad.id)) {
            self.connected.remove(gone);
            events.push(InputEvent::Unplugged(gone as u8));
        }
        for id in present {
            if self.connected.iter().all(|gamepad| gamepad.id != id) {
                events.push(InputEvent::Plugged(self.connected.len() as u8));
                self.connected.push(Gamepad { id, ..Gamepad::default() });
            }
        }
        for (number, gamepad) in (0..).zip(&mut self.connected) {
            let axes = AXES.map(Part::Axis).into_iter().zip(&mut gamepad.axes).zip(page::axes(gamepad.id));
            let buttons = BUTTONS.into_iter().zip(&mut gamepad.buttons).zip(page::buttons(gamepad.id));
            events
                .extend(axes.chain(buttons).filter_map(|((part, last), now)| part.change(number, last, now)));
        }
        events
    }

    pub fn rumble(&self, (number, rumble): (u8, Rumble)) {
        if let Some(gamepad) = self.connected.get(usize::from(number)) {
            page::rumble(gamepad.id, rumble.strong, rumble.weak, rumble.seconds);
        }
    }
}

impl Part {
    fn change(self, gamepad: u8, last: &mut f32, now: f32) -> Option<InputEvent> {
        let now = match self {
            Self::Button(_) => now.round(),
            Self::Axis(_) if now.abs() < AT_REST => 0.0,
            Self::Axis(_) => now,
        };
        (std::mem::replace(last, now) != now).then_some(match self {
            Self::Button(button) if now > 0.0 => InputEvent::Down(Control::Gamepad(gamepad, button)),
            Self::Button(button) => InputEvent::Up(Control::Gamepad(gamepad, button)),
            Self::Axis(axis) => InputEvent::Axis(gamepad, axis, now),
        })
    }
}
