//! What files and scripts call keys, buttons and sticks.
#![allow(missing_docs, reason = "each name says what it is")]

use playfield_schema::Choice;

/// A key, by its place on a US keyboard, whatever the layout in use.
#[derive(Choice, Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Key {
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    Enter, Escape, Backspace, Tab, Space, Insert, Delete, Home, End, PageUp, PageDown,
    Left, Right, Up, Down,
    Minus, Equals, LeftBracket, RightBracket, Backslash, Semicolon, Apostrophe, Grave, Comma, Period, Slash,
    CapsLock, NumLock, ScrollLock, PrintScreen, Pause,
    Keypad0, Keypad1, Keypad2, Keypad3, Keypad4, Keypad5, Keypad6, Keypad7, Keypad8, Keypad9,
    KeypadDivide, KeypadMultiply, KeypadMinus, KeypadPlus, KeypadEnter, KeypadPeriod,
    LeftCtrl, LeftShift, LeftAlt, LeftSuper, RightCtrl, RightShift, RightAlt, RightSuper,
}

/// A mouse button. A wheel direction is down only for the step in which the wheel turns.
#[derive(Choice, Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum MouseButton {
    Left, Middle, Right, Back, Forward, WheelUp, WheelDown, WheelLeft, WheelRight,
}

/// A gamepad button. Face buttons are named by position: `South` is A on an Xbox pad.
#[derive(Choice, Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum GamepadButton {
    South, East, West, North, Back, Guide, Start, LeftStick, RightStick, LeftShoulder, RightShoulder,
    DpadUp, DpadDown, DpadLeft, DpadRight, Misc, Touchpad,
}

/// A stick's axis, from -1 to 1 with right and down positive, or a trigger, from 0 to 1.
#[derive(Choice, Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum GamepadAxis {
    LeftX, LeftY, RightX, RightY, LeftTrigger, RightTrigger,
}
