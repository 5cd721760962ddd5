//! Changing one line of text with keys.

use std::ops::Range;

use playfield_world::Key;
use unicode_segmentation::{GraphemeCursor, UnicodeSegmentation};

/// No more can be shown.
const MOST_BYTES: usize = 65_536;

/// A line of text with a caret and a selection. Places are bytes.
#[derive(Default)]
pub(super) struct Line {
    pub text: String,
    pub caret: usize,
    /// The selection's other end.
    pub anchor: usize,
}

impl Line {
    /// With the caret at its end.
    pub fn new(text: &str) -> Self {
        let mut line = Self::default();
        line.insert(text, 0);
        line
    }

    pub fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    pub fn selected(&self) -> &str {
        &self.text[self.selection()]
    }

    pub fn select_all(&mut self) {
        (self.anchor, self.caret) = (0, self.text.len());
    }

    pub fn select_word(&mut self) {
        let words = self.text.split_word_bound_indices().take_while(|(start, _)| *start <= self.caret);
        if let Some((start, word)) = words.last() {
            (self.anchor, self.caret) = (start, start + word.len());
        }
    }

    pub fn move_to(&mut self, byte: usize, selecting: bool) {
        self.caret = self.text.floor_char_boundary(byte);
        if !selecting {
            self.anchor = self.caret;
        }
    }

    /// Replaces the selection with as many whole letters as keep it to `most` code points; 0 for any.
    pub fn insert(&mut self, typed: &str, most: usize) {
        let start = self.selection().start;
        self.text.replace_range(self.selection(), "");
        let mut room = if most == 0 { usize::MAX } else { most.saturating_sub(self.text.chars().count()) };
        let mut added = String::new();
        for letter in typed.graphemes(true) {
            let letter = if letter.contains(char::is_control) { " " } else { letter };
            let Some(left) = room.checked_sub(letter.chars().count()) else { break };
            if self.text.len() + added.len() + letter.len() > MOST_BYTES {
                break;
            }
            room = left;
            added += letter;
        }
        self.text.insert_str(start, &added);
        self.move_to(start + added.len(), false);
    }

    /// Does what a key does. `Left` goes toward the start.
    pub fn press(&mut self, key: Key, selecting: bool, by_word: bool) {
        let selection = self.selection();
        match key {
            Key::Left if !selecting && !selection.is_empty() => self.move_to(selection.start, false),
            Key::Right if !selecting && !selection.is_empty() => self.move_to(selection.end, false),
            Key::Left => self.move_to(self.before(by_word), selecting),
            Key::Right => self.move_to(self.after(by_word), selecting),
            Key::Home => self.move_to(0, selecting),
            Key::End => self.move_to(self.text.len(), selecting),
            Key::Backspace | Key::Delete => {
                if selection.is_empty() {
                    self.caret = if key == Key::Delete { self.after(by_word) } else { self.before(by_word) };
                }
                self.insert("", 0);
            }
            _ => {}
        }
    }

    fn before(&self, by_word: bool) -> usize {
        let start = if by_word {
            self.text[..self.caret].unicode_word_indices().next_back().map(|(start, _)| start)
        } else {
            self.cursor().prev_boundary(&self.text, 0).ok().flatten()
        };
        start.unwrap_or(0)
    }

    fn after(&self, by_word: bool) -> usize {
        let end = if by_word {
            let word = self.text[self.caret..].unicode_word_indices().next();
            word.map(|(start, word)| self.caret + start + word.len())
        } else {
            self.cursor().next_boundary(&self.text, 0).ok().flatten()
        };
        end.unwrap_or(self.text.len())
    }

    fn cursor(&self) -> GraphemeCursor {
        GraphemeCursor::new(self.caret, self.text.len(), true)
    }
}
