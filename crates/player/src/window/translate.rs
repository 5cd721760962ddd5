//! From the window system's events to the game's.

use glam::{Vec2, vec2};
use playfield_world::{Control, InputEvent, Key, MouseButton, Viewport};
use winit::event::{self, MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use winit::keyboard::{KeyCode, PhysicalKey};

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 40.0;

#[derive(Default)]
pub(super) struct Translator {
    /// Scrolling that has not yet added up to a notch.
    scrolled: Vec2,
    /// The window system's id of each finger that is down. A finger's number is its place here.
    fingers: Vec<Option<u64>>,
}

impl Translator {
    pub fn translate(&mut self, event: WindowEvent, viewport: Viewport, send: &mut impl FnMut(InputEvent)) {
        let change =
            |control, down: bool| if down { InputEvent::Down(control) } else { InputEvent::Up(control) };
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                if let Some(key) = key_of(event.physical_key).filter(|_| !event.repeat) {
                    send(change(Control::Key(key), event.state.is_pressed()));
                }
            }
            WindowEvent::MouseInput { state, button, .. } => {
                button_of(button)
                    .into_iter()
                    .for_each(|button| send(change(Control::Mouse(button), state.is_pressed())));
            }
            WindowEvent::CursorMoved { position, .. } => {
                send(InputEvent::Pointer(viewport.to_game(vec2(position.x as f32, position.y as f32))))
            }
            WindowEvent::Touch(touch) => send(self.touch(touch, viewport)),
            WindowEvent::MouseWheel { delta, .. } => self.scroll(delta, send),
            WindowEvent::Focused(false) => send(InputEvent::FocusLost),
            _ => {}
        }
    }

    fn touch(&mut self, Touch { id, phase, location, .. }: Touch, viewport: Viewport) -> InputEvent {
        let place = |wanted| self.fingers.iter().position(|finger| *finger == wanted);
        let number = place(Some(id)).or(place(None)).unwrap_or(self.fingers.len());
        let is_down = matches!(phase, TouchPhase::Started | TouchPhase::Moved);
        self.fingers.resize(self.fingers.len().max(number + 1), None);
        self.fingers[number] = is_down.then_some(id);
        if is_down {
            InputEvent::Touch(number as u32, viewport.to_game(vec2(location.x as f32, location.y as f32)))
        } else {
            InputEvent::Lift(number as u32)
        }
    }

    fn scroll(&mut self, delta: MouseScrollDelta, send: &mut impl FnMut(InputEvent)) {
        use MouseButton::{WheelDown, WheelLeft, WheelRight, WheelUp};
        self.scrolled += match delta {
            MouseScrollDelta::LineDelta(x, y) => vec2(x, y),
            MouseScrollDelta::PixelDelta(pixels) => vec2(pixels.x as f32, pixels.y as f32) / PIXELS_PER_NOTCH,
        };
        let notches = self.scrolled.trunc();
        self.scrolled -= notches;
        for (turned, way) in
            [(notches.y, WheelUp), (-notches.y, WheelDown), (notches.x, WheelLeft), (-notches.x, WheelRight)]
        {
            if turned > 0.0 {
                send(InputEvent::Down(Control::Mouse(way)));
            }
        }
    }
}

fn button_of(button: event::MouseButton) -> Option<MouseButton> {
    Some(match button {
        event::MouseButton::Left => MouseButton::Left,
        event::MouseButton::Middle => MouseButton::Middle,
        event::MouseButton::Right => MouseButton::Right,
        event::MouseButton::Back => MouseButton::Back,
        event::MouseButton::Forward => MouseButton::Forward,
        event::MouseButton::Other(_) => return None,
    })
}

pub(super) fn key_of(key: PhysicalKey) -> Option<Key> {
    let PhysicalKey::Code(code) = key else { return None };
    macro_rules! keys {
        ($($same:ident)*; $($theirs:ident=$ours:ident)*) => {
            match code {
                $(KeyCode::$same => Some(Key::$same),)*
                $(KeyCode::$theirs => Some(Key::$ours),)*
                _ => None,
            }
        };
    }
    keys! {
        F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 Enter Escape Backspace Tab Space Insert Delete Home End
        PageUp PageDown Minus Backslash Semicolon Comma Period Slash CapsLock NumLock ScrollLock PrintScreen Pause;
        KeyA=A KeyB=B KeyC=C KeyD=D KeyE=E KeyF=F KeyG=G KeyH=H KeyI=I KeyJ=J KeyK=K KeyL=L KeyM=M
        KeyN=N KeyO=O KeyP=P KeyQ=Q KeyR=R KeyS=S KeyT=T KeyU=U KeyV=V KeyW=W KeyX=X KeyY=Y KeyZ=Z
        Digit0=Num0 Digit1=Num1 Digit2=Num2 Digit3=Num3 Digit4=Num4
        Digit5=Num5 Digit6=Num6 Digit7=Num7 Digit8=Num8 Digit9=Num9
        ArrowLeft=Left ArrowRight=Right ArrowUp=Up ArrowDown=Down
        Equal=Equals BracketLeft=LeftBracket BracketRight=RightBracket Quote=Apostrophe Backquote=Grave
        Numpad0=Keypad0 Numpad1=Keypad1 Numpad2=Keypad2 Numpad3=Keypad3 Numpad4=Keypad4
        Numpad5=Keypad5 Numpad6=Keypad6 Numpad7=Keypad7 Numpad8=Keypad8 Numpad9=Keypad9
        NumpadDivide=KeypadDivide NumpadMultiply=KeypadMultiply NumpadSubtract=KeypadMinus
        NumpadAdd=KeypadPlus NumpadEnter=KeypadEnter NumpadDecimal=KeypadPeriod
        ControlLeft=LeftCtrl ShiftLeft=LeftShift AltLeft=LeftAlt SuperLeft=LeftSuper
        ControlRight=RightCtrl ShiftRight=RightShift AltRight=RightAlt SuperRight=RightSuper
    }
}
