//! Which frame an animated map shows.

use std::ops::Range;

use playfield_aseprite::Aseprite;

/// Sixtieths of a second do not add up exactly, and a frame must not show a step too long for it.
const ROUNDING_MS: f64 = 1e-6;

#[derive(Default)]
pub(super) struct Playback {
    frames: Range<usize>,
    frame: usize,
    shown_ms: f64,
}

impl Playback {
    pub fn frame(&self) -> usize {
        self.frame
    }

    /// Plays on if it was playing these frames. Otherwise it starts at `first`, or as near as they allow.
    pub fn keep_within(&mut self, frames: Range<usize>, first: usize, is_playing: bool) {
        if !is_playing || frames != self.frames {
            let frame = if frames.contains(&first) { first } else { frames.start };
            *self = Self { frames, frame, shown_ms: 0.0 };
        }
    }

    pub fn advance(&mut self, art: &Aseprite, seconds: f64) {
        self.shown_ms += seconds * 1000.0;
        while let Some(frame) = art.frames.get(self.frame) {
            let duration = f64::from(frame.duration_ms.max(1));
            if self.shown_ms + ROUNDING_MS < duration {
                break;
            }
            self.shown_ms -= duration;
            self.frame =
                Some(self.frame + 1).filter(|next| self.frames.contains(next)).unwrap_or(self.frames.start);
        }
    }
}
