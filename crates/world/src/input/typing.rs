//! The keyboard as a text field sees it: in order, and repeating.

use playfield_render::Rect;
use playfield_schema::{Choice, Text};

use super::{Control, Input, InputEvent, Key};

/// A held key strikes again after this many steps (0.4 s), and then at every other step.
const REPEAT_DELAY_STEPS: u32 = 24;

/// What a shortcut asks of a text field. Pasted text comes as if it were typed.
#[derive(Choice, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EditCommand {
    /// Select all the text.
    SelectAll,
    /// Put the selection on the clipboard.
    Copy,
    /// Move the selection to the clipboard.
    Cut,
}

/// One thing that was done on the keyboard.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Stroke {
    /// Text was typed or pasted.
    Text(Text),
    /// A key went down, or repeated.
    Key {
        /// Which.
        key: Key,
        /// Shift was held.
        shifted: bool,
        /// Ctrl or Alt was held.
        by_word: bool,
    },
    /// A shortcut was used.
    Edit(EditCommand),
}

/// What passes between the keyboard and the text field that has the focus.
#[derive(Default)]
#[non_exhaustive]
pub struct Typing {
    /// Where the caret is in this step, in the game's pixels, if text is wanted.
    pub caret: Option<Rect>,
    /// Text that waits to be put on the clipboard.
    pub copied: Option<Text>,
    /// A text field has this step's keys, so they should work nothing else.
    pub is_taken: bool,
    pub(super) waiting: Vec<InputEvent>,
    strokes: Vec<Stroke>,
    held: Vec<Key>,
    /// The key that repeats, and how many steps it has been down.
    repeating: Option<(Key, u32)>,
    preedit: Text,
}

impl Typing {
    /// What was done in this step, in order.
    pub fn strokes(&self) -> &[Stroke] {
        &self.strokes
    }

    /// The letters that an input method is still putting together.
    pub fn preedit(&self) -> &str {
        &self.preedit
    }

    /// Whether either Shift is held.
    pub fn is_shifted(&self) -> bool {
        self.holds(&[Key::LeftShift, Key::RightShift])
    }

    pub(super) fn notice(&mut self, event: &InputEvent) {
        self.waiting.push(event.clone());
    }

    pub(super) fn advance(&mut self) {
        self.strokes.clear();
        (self.caret, self.is_taken) = (None, false);
        for event in std::mem::take(&mut self.waiting) {
            self.apply(event);
        }
        if let Some((key, steps)) = self.repeating {
            self.repeating = Some((key, steps.wrapping_add(1)));
            if steps >= REPEAT_DELAY_STEPS && steps.is_multiple_of(2) {
                self.strike(key);
            }
        }
    }

    fn apply(&mut self, event: InputEvent) {
        match event {
            InputEvent::Down(Control::Key(key)) if !self.held.contains(&key) => {
                self.held.push(key);
                self.repeating =
                    matches!(key, Key::Left | Key::Right | Key::Backspace | Key::Delete).then_some((key, 0));
                self.strike(key);
            }
            InputEvent::Up(Control::Key(key)) => {
                self.held.retain(|held| *held != key);
                self.repeating = self.repeating.filter(|(repeating, _)| *repeating != key);
            }
            InputEvent::Text(text) => {
                self.preedit = Text::default();
                self.strokes.push(Stroke::Text(text));
            }
            InputEvent::Preedit(text) => self.preedit = text,
            InputEvent::Edit(command) => self.strokes.push(Stroke::Edit(command)),
            InputEvent::FocusLost => (self.held, self.repeating, self.preedit) = Default::default(),
            _ => {}
        }
    }

    fn strike(&mut self, key: Key) {
        let by_word = self.holds(&[Key::LeftCtrl, Key::RightCtrl, Key::LeftAlt, Key::RightAlt]);
        self.strokes.push(Stroke::Key { key, shifted: self.is_shifted(), by_word });
    }

    fn holds(&self, keys: &[Key]) -> bool {
        keys.iter().any(|key| self.held.contains(key))
    }
}

impl Input {
    /// Whether a key is down that a text field keeps for itself: any but Up, Down and Escape.
    pub fn is_editing_key_down(&self) -> bool {
        let edits = |key| !matches!(key, Key::Up | Key::Down | Key::Escape | Key::CapsLock | Key::NumLock);
        self.devices.held.iter().any(|control| matches!(*control, Control::Key(key) if edits(key)))
    }

    /// Whether this step's input went to capturing a binding, so that nothing else should act on it.
    pub fn is_muted(&self) -> bool {
        self.muted
    }
}
