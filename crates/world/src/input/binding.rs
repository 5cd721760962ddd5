//! One way to press an action, and its text forms.

use std::fmt;

use playfield_document::{Code, Diagnostic, did_you_mean};
use playfield_schema::{Field, Type};

use super::{Control, GamepadAxis, GamepadButton, Key, MouseButton};

/// A control that presses an action. A gamepad's number of `None` means any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Binding {
    /// A key.
    Key(Key),
    /// A mouse button, or a direction of the wheel.
    Mouse(MouseButton),
    /// A gamepad's button.
    Button(GamepadButton, Option<u8>),
    /// A trigger, or one half of a stick's axis: 1 for right or down, -1 for left or up.
    Axis(GamepadAxis, i8, Option<u8>),
}

impl Binding {
    /// Reads `key Space`, `mouse Left`, `gamepad South` or `axis LeftX -1`; the last two may end in
    /// a gamepad's number. Each value may have its attribute's name, as in `key key=Space`. The
    /// problem has no place.
    pub fn parse(text: &str) -> Result<Self, Diagnostic> {
        let mut words = text.split_whitespace();
        let element = words.next().unwrap_or_default();
        let attributes: &[&str] = match element {
            "key" => &["key"],
            "mouse" => &["button"],
            "gamepad" => &["button", "device"],
            "axis" => &["axis", "direction", "device"],
            _ => return Err(malformed(text)),
        };
        let mut values = [None; 3];
        for (place, word) in words.enumerate() {
            let (name, value) = word.split_once('=').unwrap_or((attributes.get(place).unwrap_or(&""), word));
            values[attributes.iter().position(|known| *known == name).ok_or_else(|| malformed(text))?] =
                Some(value);
        }
        let name = values[0].ok_or_else(|| malformed(text))?;
        let pad = values[attributes.len() - 1].and_then(|number| number.parse().ok());
        Ok(match element {
            "key" => Self::Key(named("key", name)?),
            "mouse" => Self::Mouse(named("mouse button", name)?),
            "gamepad" => Self::Button(named("gamepad button", name)?, pad),
            _ => {
                let is_negative = values[1].is_some_and(|direction| direction.starts_with('-'));
                Self::Axis(named("axis", name)?, if is_negative { -1 } else { 1 }, pad)
            }
        })
    }

    /// The element of `project.xml` that it would be, without brackets and quotes.
    pub(super) fn as_element(self) -> String {
        let element = match self {
            Self::Key(key) => format!("key key={}", key.to_value()),
            Self::Mouse(button) => format!("mouse button={}", button.to_value()),
            Self::Button(button, _) => format!("gamepad button={}", button.to_value()),
            Self::Axis(axis, direction, _) => format!("axis axis={} direction={direction}", axis.to_value()),
        };
        self.pad().into_iter().fold(element, |element, pad| format!("{element} device={pad}"))
    }

    /// What a player would call it, in English: `Left Shift`, `Right Click`, `Left Stick Up`.
    pub fn label(self) -> String {
        use GamepadButton::{LeftStick, RightStick};
        match self {
            Self::Key(key) => {
                let words = spaced(key);
                words.strip_prefix("Num ").filter(|digit| digit.len() == 1).unwrap_or(&words).into()
            }
            Self::Mouse(button @ (MouseButton::Left | MouseButton::Middle | MouseButton::Right)) => {
                format!("{} Click", spaced(button))
            }
            Self::Mouse(button) => format!("Mouse {}", spaced(button)),
            Self::Button(button @ (LeftStick | RightStick), _) => format!("{} Press", spaced(button)),
            Self::Button(button, _) => match spaced(button) {
                words if words.contains(' ') => words.replace("Dpad", "D-pad"),
                word => format!("{word} Button"),
            },
            Self::Axis(axis, direction, _) => {
                let ways = |less, more| if direction < 0 { less } else { more };
                spaced(axis)
                    .replace('X', ways("Stick Left", "Stick Right"))
                    .replace('Y', ways("Stick Up", "Stick Down"))
            }
        }
    }

    /// Whether it is on a gamepad, rather than on the keyboard or the mouse.
    pub fn is_on_gamepad(self) -> bool {
        matches!(self, Self::Button(..) | Self::Axis(..))
    }

    pub(super) fn pad(self) -> Option<u8> {
        match self {
            Self::Button(_, pad) | Self::Axis(.., pad) => pad,
            Self::Key(_) | Self::Mouse(_) => None,
        }
    }

    pub(super) fn takes_pad(self, pad: u8) -> bool {
        self.pad().is_none_or(|own| own == pad)
    }

    pub(super) fn on_any_pad(self) -> Self {
        self.on_pad(None)
    }

    pub(super) fn on_pad(self, pad: Option<u8>) -> Self {
        match self {
            Self::Button(button, _) => Self::Button(button, pad),
            Self::Axis(axis, direction, _) => Self::Axis(axis, direction, pad),
            other => other,
        }
    }

    /// Whether one press could set off both.
    pub(super) fn overlaps(self, other: Self) -> bool {
        self.on_any_pad() == other.on_any_pad() && other.pad().is_none_or(|pad| self.takes_pad(pad))
    }

    pub(super) fn of(control: &Control) -> Option<Self> {
        match *control {
            Control::Key(key) => Some(Self::Key(key)),
            Control::Mouse(button) => Some(Self::Mouse(button)),
            Control::Gamepad(pad, button) => Some(Self::Button(button, Some(pad))),
            Control::Action(_) => None,
        }
    }
}

/// The short form that [`Binding::parse`] reads.
impl fmt::Display for Binding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(key) => write!(f, "key {}", key.to_value()),
            Self::Mouse(button) => write!(f, "mouse {}", button.to_value()),
            Self::Button(button, _) => write!(f, "gamepad {}", button.to_value()),
            Self::Axis(axis, direction, _) => write!(f, "axis {} {direction}", axis.to_value()),
        }?;
        self.pad().map_or(Ok(()), |pad| write!(f, " {pad}"))
    }
}

fn malformed(text: &str) -> Diagnostic {
    Diagnostic::new(Code::BadValue, format!("{:?} is not a binding", text.trim()))
        .help(r#"write one like "key Space", "mouse Left", "gamepad South" or "axis LeftX -1""#)
}

fn named<T: Field>(what: &str, name: &str) -> Result<T, Diagnostic> {
    T::from_value(name.into()).ok_or_else(|| {
        let hint =
            if let Type::Choice(names) = T::ty() { did_you_mean(name, names.iter()) } else { String::new() };
        Diagnostic::new(Code::BadValue, format!("there is no {what} {name:?}{hint}"))
    })
}

/// `LeftShift` is `Left Shift`, and `Keypad7` is `Keypad 7`.
fn spaced(name: impl Field) -> String {
    let mut words = String::new();
    for letter in name.to_value().to_string().chars() {
        if !letter.is_lowercase() && words.ends_with(char::is_lowercase) {
            words.push(' ');
        }
        words.push(letter);
    }
    words
}
