//! What a game gets from a browser.

mod event_loop;
mod gamepads;
mod page;
mod saves;
mod sound;

use playfield_document::{Code, Diagnostic};
use playfield_render::Picture;
use playfield_world::Store;
use web_time::SystemTime;

use crate::{Game, Playthrough};
pub use event_loop::play_in_page;
pub(crate) use gamepads::Gamepads;
pub(crate) use page::print;
pub(crate) use sound::{Device, expect_device};

/// It is how a browser leaves full screen, and there is no window to close.
pub(crate) const ESCAPE_QUITS: bool = false;

pub(crate) fn play(_: &mut Game, _: &Playthrough) -> Result<Option<Picture>, Diagnostic> {
    Err(Diagnostic::new(Code::NoDisplay, "a page cannot wait for a game to end"))
}

pub(crate) fn show_problem(problem: &Diagnostic) {
    page::show_problem(&problem.to_string(), problem.is_error());
}

pub(crate) fn players_store(game: &str) -> Box<dyn Store> {
    Box::new(saves::LocalStorage::of(game))
}

/// Seconds since 1970, and the time zone's seconds ahead of UTC.
pub(crate) fn system_date() -> Option<(i64, i32)> {
    Some((SystemTime::UNIX_EPOCH.elapsed().ok()?.as_secs().cast_signed(), page::time_zone()))
}

#[derive(Default)]
pub(crate) struct Clipboard {}

impl Clipboard {
    pub fn copy(&mut self, text: &str) {
        page::copy(text);
    }

    /// A page may not look. It is given the text just after the key, by [`page::take_paste`].
    pub fn read(&mut self) -> Option<String> {
        None
    }
}
