//! What a player is holding. After a pause or a rewind, the game has to be told the difference.

use playfield_world::{Control, InputEvent, MouseButton};

/// The events that still stand: for each control, stick, finger and gamepad, the last.
#[derive(Default)]
pub(super) struct Hands(Vec<InputEvent>);

impl Hands {
    pub fn follow(&mut self, event: &InputEvent) {
        use MouseButton::{WheelDown, WheelLeft, WheelRight, WheelUp};
        match *event {
            InputEvent::Down(Control::Mouse(WheelUp | WheelDown | WheelLeft | WheelRight)) => {}
            InputEvent::FocusLost => self.0.retain(|held| {
                !matches!(held, InputEvent::Down(Control::Key(_) | Control::Mouse(_)) | InputEvent::Touch(..))
            }),
            // The later gamepads move down, so it is the last number that goes.
            InputEvent::Unplugged(gone) => {
                let last = self.0.iter().rposition(|held| matches!(held, InputEvent::Plugged(_)));
                last.into_iter().for_each(|place| _ = self.0.remove(place));
                self.0.retain(|held| {
                    !matches!(*held, InputEvent::Down(Control::Gamepad(pad, _)) | InputEvent::Axis(pad, ..) if pad >= gone)
                });
            }
            InputEvent::Up(_) | InputEvent::Lift(_) => {
                self.0.retain(|held| end_of(held).as_ref() != Some(event))
            }
            InputEvent::Down(_)
            | InputEvent::Pointer(_)
            | InputEvent::Axis(..)
            | InputEvent::Touch(..)
            | InputEvent::Plugged(_) => {
                self.0.retain(|held| end_of(held) != end_of(event));
                self.0.push(event.clone());
            }
            _ => {}
        }
    }

    pub fn holds(&self, control: Control) -> bool {
        self.0.contains(&InputEvent::Down(control))
    }

    /// The events that turn these hands into others.
    pub fn events_toward(&self, wanted: &Self) -> Vec<InputEvent> {
        let ends = self.0.iter().rev().filter_map(end_of);
        let ends = ends.filter(|end| wanted.0.iter().all(|held| end_of(held).as_ref() != Some(end)));
        ends.chain(wanted.0.iter().filter(|held| !self.0.contains(held)).cloned()).collect()
    }
}

/// The event that lets go of what another took hold of. The pointer has none.
fn end_of(event: &InputEvent) -> Option<InputEvent> {
    Some(match *event {
        InputEvent::Down(ref control) => InputEvent::Up(control.clone()),
        InputEvent::Axis(pad, axis, _) => InputEvent::Axis(pad, axis, 0.0),
        InputEvent::Touch(finger, _) => InputEvent::Lift(finger),
        InputEvent::Plugged(pad) => InputEvent::Unplugged(pad),
        _ => return None,
    })
}
