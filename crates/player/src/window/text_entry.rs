//! Typed text, input methods and the clipboard. They all reach the game as events, so a recording holds them.

use playfield_render::Rect;
use playfield_world::{EditCommand, InputEvent, Key, Typing, Viewport};
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::{Ime, KeyEvent, WindowEvent};
use winit::keyboard::ModifiersState;
use winit::window::Window;

use super::translate::key_of;
use crate::host::Clipboard;

/// No text field holds more.
const LONGEST_PASTE: usize = 65_536;

#[derive(Default)]
pub(crate) struct TextEntry {
    modifiers: ModifiersState,
    clipboard: Clipboard,
    /// Where the window system has been told that the caret is.
    caret: Option<Rect>,
}

impl TextEntry {
    pub fn translate(&mut self, event: &WindowEvent) -> Option<InputEvent> {
        match event {
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                None
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => {
                self.strike(event)
            }
            WindowEvent::Ime(Ime::Preedit(text, _)) => Some(InputEvent::Preedit(text.into())),
            WindowEvent::Ime(Ime::Commit(text)) => Some(InputEvent::Text(text.into())),
            WindowEvent::Ime(Ime::Disabled) => Some(InputEvent::Preedit("".into())),
            _ => None,
        }
    }

    /// Does what the game's text field has asked for.
    pub fn follow(&mut self, typing: &mut Typing, window: &Window, viewport: Viewport) {
        if let Some(text) = typing.copied.take() {
            self.clipboard.copy(text.as_str());
        }
        let to_window = |point| viewport.transform.transform_point2(point);
        let caret = typing.caret.map(|caret| Rect { min: to_window(caret.min), max: to_window(caret.max) });
        let before = std::mem::replace(&mut self.caret, caret);
        if before.is_some() != caret.is_some() {
            window.set_ime_allowed(caret.is_some());
        }
        if let Some(caret) = caret.filter(|_| before != caret) {
            let (corner, size) = (caret.min, caret.size());
            window.set_ime_cursor_area(
                PhysicalPosition::new(corner.x, corner.y),
                PhysicalSize::new(size.x, size.y),
            );
        }
    }

    fn strike(&mut self, event: &KeyEvent) -> Option<InputEvent> {
        // Ctrl with Alt is how Windows spells AltGr, which types letters.
        if !(self.modifiers.control_key() || self.modifiers.super_key()) || self.modifiers.alt_key() {
            let text = event.text.as_ref().filter(|text| !text.chars().any(char::is_control))?;
            return Some(InputEvent::Text(text.as_str().into()));
        }
        // The clipboard is read only for a player who is pasting into a field.
        self.caret?;
        // Shortcuts go by the letter on the key or, where that is not Latin, by the key's place.
        let letter = event.logical_key.to_text().filter(|text| text.is_ascii()).map(str::to_ascii_lowercase);
        match (letter.as_deref(), key_of(event.physical_key)) {
            (Some("a"), _) | (None, Some(Key::A)) => Some(InputEvent::Edit(EditCommand::SelectAll)),
            (Some("c"), _) | (None, Some(Key::C)) => Some(InputEvent::Edit(EditCommand::Copy)),
            (Some("x"), _) | (None, Some(Key::X)) => Some(InputEvent::Edit(EditCommand::Cut)),
            (Some("v"), _) | (None, Some(Key::V)) => self.clipboard.read().and_then(|text| self.paste(&text)),
            _ => None,
        }
    }

    pub fn paste(&self, text: &str) -> Option<InputEvent> {
        self.caret?;
        let parts = text[..text.floor_char_boundary(LONGEST_PASTE)].split(char::is_control);
        let line = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
        (!line.is_empty()).then(|| InputEvent::Text(line.into()))
    }
}
