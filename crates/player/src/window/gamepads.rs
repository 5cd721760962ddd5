use std::sync::mpsc::{Receiver, Sender, channel};

use gilrs::{Axis, Button, EventType, GamepadId, Gilrs};
use playfield_world::{Control, GamepadAxis, GamepadButton, InputEvent};

/// Listens to gamepads on a thread of its own, since finding them would delay the first frame.
/// Where the system has no way to reach gamepads, there are simply none.
pub(super) fn watch() -> Receiver<InputEvent> {
    let (sender, receiver) = channel();
    _ = std::thread::Builder::new()
        .name("gamepads".into())
        .spawn(move || Gilrs::new().map(|gilrs| forward(gilrs, &sender)).is_ok());
    receiver
}

fn forward(mut gilrs: Gilrs, sender: &Sender<InputEvent>) {
    // A gamepad's number is its place here: the order that they were connected in.
    let mut connected: Vec<GamepadId> = gilrs.gamepads().map(|(id, _)| id).collect();
    loop {
        let Some(event) = gilrs.next_event_blocking(None) else { continue };
        let pad = connected.iter().position(|id| *id == event.id).unwrap_or_else(|| {
            connected.push(event.id);
            connected.len() - 1
        });
        if event.event == EventType::Disconnected {
            connected.remove(pad);
        }
        if translate(pad as u8, event.event).is_some_and(|event| sender.send(event).is_err()) {
            return;
        }
    }
}

fn translate(pad: u8, event: EventType) -> Option<InputEvent> {
    let moved = |axis, value| InputEvent::Axis(pad, axis, value);
    Some(match event {
        EventType::ButtonPressed(button, _) => InputEvent::Down(Control::Gamepad(pad, button_of(button)?)),
        EventType::ButtonReleased(button, _) => InputEvent::Up(Control::Gamepad(pad, button_of(button)?)),
        EventType::ButtonChanged(Button::LeftTrigger2, value, _) => moved(GamepadAxis::LeftTrigger, value),
        EventType::ButtonChanged(Button::RightTrigger2, value, _) => moved(GamepadAxis::RightTrigger, value),
        EventType::AxisChanged(Axis::LeftStickX, value, _) => moved(GamepadAxis::LeftX, value),
        EventType::AxisChanged(Axis::RightStickX, value, _) => moved(GamepadAxis::RightX, value),
        // gilrs counts up as positive.
        EventType::AxisChanged(Axis::LeftStickY, value, _) => moved(GamepadAxis::LeftY, -value),
        EventType::AxisChanged(Axis::RightStickY, value, _) => moved(GamepadAxis::RightY, -value),
        EventType::Disconnected => InputEvent::Unplugged(pad),
        _ => return None,
    })
}

fn button_of(button: Button) -> Option<GamepadButton> {
    Some(match button {
        Button::South => GamepadButton::South,
        Button::East => GamepadButton::East,
        Button::West => GamepadButton::West,
        Button::North => GamepadButton::North,
        Button::Select => GamepadButton::Back,
        Button::Mode => GamepadButton::Guide,
        Button::Start => GamepadButton::Start,
        Button::LeftThumb => GamepadButton::LeftStick,
        Button::RightThumb => GamepadButton::RightStick,
        Button::LeftTrigger => GamepadButton::LeftShoulder,
        Button::RightTrigger => GamepadButton::RightShoulder,
        Button::DPadUp => GamepadButton::DpadUp,
        Button::DPadDown => GamepadButton::DpadDown,
        Button::DPadLeft => GamepadButton::DpadLeft,
        Button::DPadRight => GamepadButton::DpadRight,
        Button::C => GamepadButton::Misc,
        _ => return None,
    })
}
