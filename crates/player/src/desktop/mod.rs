//! What a game gets from Linux, Windows or macOS.

mod event_loop;
mod gamepads;
mod sound;

use std::io::Write;

use playfield_document::Diagnostic;
pub(crate) use playfield_script::system_date;
use playfield_world::Store;

use crate::storage::DiskStore;
pub(crate) use event_loop::play;
pub(crate) use gamepads::Gamepads;
pub(crate) use sound::{Device, expect_device};

pub(crate) const ESCAPE_QUITS: bool = true;

pub(crate) fn print(line: &str) {
    // A closed pipe is no reason to stop a game.
    _ = writeln!(std::io::stdout(), "{line}");
}

pub(crate) fn show_problem(problem: &Diagnostic) {
    _ = writeln!(std::io::stderr(), "{problem}");
}

pub(crate) fn players_store(game: &str) -> Box<dyn Store> {
    // An account with no home still has the folder that the game was started in.
    Box::new(DiskStore(dirs::data_dir().unwrap_or_default().join(game).join("saves")))
}

/// Opened on first use, and then kept, since on X11 what was copied goes with it.
#[derive(Default)]
pub(crate) struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub fn copy(&mut self, text: &str) {
        _ = self.open().map(|clipboard| clipboard.set_text(text));
    }

    pub fn read(&mut self) -> Option<String> {
        self.open()?.get_text().ok()
    }

    fn open(&mut self) -> Option<&mut arboard::Clipboard> {
        self.0 = self.0.take().or_else(|| arboard::Clipboard::new().ok());
        self.0.as_mut()
    }
}
