use glam::Vec2;
use playfield_schema::Text;

use super::fingers::Fingers;
use super::gamepads::Plug;
use super::{EditCommand, GamepadAxis, GamepadButton, Key, MouseButton};

/// Anything that is either down or up.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Control {
    /// A key.
    Key(Key),
    /// A mouse button, or a direction of the wheel.
    Mouse(MouseButton),
    /// A button of the gamepad with this number.
    Gamepad(u8, GamepadButton),
    /// An action pressed directly, as recordings and tests do.
    Action(Text),
}

impl Control {
    pub(super) fn is_wheel(&self) -> bool {
        use MouseButton::*;
        matches!(self, Self::Mouse(WheelUp | WheelDown | WheelLeft | WheelRight))
    }
}

/// Something that a player did. Windows, gamepads and recordings all speak in these.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum InputEvent {
    /// A control went down.
    Down(Control),
    /// A control came up.
    Up(Control),
    /// The pointer moved to this place in the game's own pixels.
    Pointer(Vec2),
    /// Text was typed.
    Text(Text),
    /// An input method is putting these letters together. They end with `Text`, or by being empty.
    Preedit(Text),
    /// A shortcut for editing text was used.
    Edit(EditCommand),
    /// A stick or trigger of the gamepad with this number moved.
    Axis(u8, GamepadAxis, f32),
    /// A gamepad was connected, and has this number. Using one that is not there connects it too.
    Plugged(u8),
    /// This gamepad was unplugged, and the later ones move down a number.
    Unplugged(u8),
    /// The finger with this number came down at, or moved to, this place in the game's own pixels.
    Touch(u32, Vec2),
    /// The finger with this number left the screen.
    Lift(u32),
    /// The window lost focus, which lets go of every key, mouse button and finger.
    FocusLost,
}

/// The state of the keyboard, mouse and gamepads in one step.
#[derive(Default)]
pub(super) struct Devices {
    pub held: Vec<Control>,
    /// The controls that went down or came up in this step.
    pub changed: Vec<Control>,
    pub axes: Vec<(u8, GamepadAxis, f32)>,
    /// How many gamepads are connected, and those that came and went in this step.
    pub gamepads: usize,
    pub plugs: Vec<Plug>,
    pub fingers: Fingers,
    pub pointer: Vec2,
    pub pointer_moved: bool,
    pub typed: String,
    /// Events for the next step.
    pub waiting: Vec<InputEvent>,
}

impl Devices {
    pub fn advance(&mut self) {
        self.changed.clear();
        self.fingers.begin_step();
        self.held.retain(|control| !control.is_wheel());
        self.pointer_moved = false;
        self.typed.clear();
        for event in std::mem::take(&mut self.waiting) {
            self.apply(event);
        }
    }

    pub fn apply(&mut self, event: InputEvent) {
        if let InputEvent::Down(Control::Gamepad(pad, _)) | InputEvent::Axis(pad, ..) = event {
            self.plug(pad);
        }
        match event {
            InputEvent::Down(control) => self.change(control, true),
            InputEvent::Up(control) => self.change(control, false),
            // Window systems repeat the position, as when a window gains focus.
            InputEvent::Pointer(position) => {
                self.pointer_moved |= std::mem::replace(&mut self.pointer, position) != position
            }
            InputEvent::Text(text) => self.typed += &text,
            InputEvent::Preedit(_) | InputEvent::Edit(_) => {}
            InputEvent::Axis(pad, axis, value) => {
                self.axes.retain(|(other_pad, other_axis, _)| (*other_pad, *other_axis) != (pad, axis));
                self.axes.push((pad, axis, value));
            }
            InputEvent::Plugged(pad) => self.plug(pad),
            InputEvent::Unplugged(gone) => self.unplug(gone),
            InputEvent::Touch(finger, position) => self.touch(finger, position),
            InputEvent::Lift(finger) => self.lift(finger),
            InputEvent::FocusLost => {
                self.fingers.let_go();
                let in_window = |control: &Control| matches!(control, Control::Key(_) | Control::Mouse(_));
                self.waiting
                    .retain(|event| !matches!(event, InputEvent::Down(control) if in_window(control)));
                for control in self.held.clone().into_iter().filter(in_window) {
                    self.change(control, false);
                }
            }
        }
    }

    /// A control changes at most once a step. Further changes wait, so the quickest tap is seen.
    fn change(&mut self, control: Control, down: bool) {
        if self.changed.contains(&control) {
            if !control.is_wheel() {
                self.waiting.push(if down { InputEvent::Down(control) } else { InputEvent::Up(control) });
            }
        } else if self.held.contains(&control) != down {
            self.held.retain(|held| *held != control);
            self.held.extend(down.then(|| control.clone()));
            self.changed.push(control);
        }
    }

    fn unplug(&mut self, gone: u8) {
        if usize::from(gone) < self.gamepads {
            self.gamepads -= 1;
            self.plugs.push(Plug::Out(gone));
        }
        let keep = |pad: &mut u8| {
            let kept = *pad != gone;
            *pad -= u8::from(*pad > gone);
            kept
        };
        self.axes.retain_mut(|(pad, ..)| keep(pad));
        for controls in [&mut self.held, &mut self.changed] {
            controls
                .retain_mut(|control| if let Control::Gamepad(pad, _) = control { keep(pad) } else { true });
        }
        self.waiting.retain_mut(|event| match event {
            InputEvent::Down(Control::Gamepad(pad, _)) | InputEvent::Up(Control::Gamepad(pad, _)) => {
                keep(pad)
            }
            _ => true,
        });
    }
}
