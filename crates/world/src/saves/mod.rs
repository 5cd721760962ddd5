//! Saved games: the slots, and what keeps a player from losing one.

mod format;
mod names;
mod store;
mod value;

use playfield_document::{Code, Diagnostic, Source};
use playfield_schema::Text;

pub use format::{MAX_SAVE_BYTES, MAX_SAVE_DEPTH, SaveFile};
pub use names::{DEFAULT_SLOT, STEAM_FILE, safe_file_name};
pub use store::{MemoryStore, Store};
pub use value::{Saved, SavedFields};

/// How many damaged files of one slot are kept. The last of them is then written over.
const MAX_DAMAGED_COPIES: usize = 100;

/// Which of a slot's two saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Generation {
    /// The one written last.
    Latest,
    /// The last good one before that.
    Previous,
}

/// What a Rust script asks for. It is done when the step ends, since the script itself is part of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveRequest {
    /// Save the globals to this slot.
    Save(Text),
    /// Load the globals from this slot.
    Load(Text, Generation),
}

/// A game's slots. They are in memory until it is given another [`Store`].
pub struct Saves {
    /// Where the files are.
    pub store: Box<dyn Store>,
    requests: Vec<SaveRequest>,
}

impl Default for Saves {
    fn default() -> Self {
        Self { store: Box::new(MemoryStore::default()), requests: Vec::new() }
    }
}

impl Saves {
    /// Asks for the globals to be saved or loaded when this step ends.
    pub fn request(&mut self, request: SaveRequest) {
        self.requests.push(request);
    }

    /// The requests that wait, in order.
    pub fn take_requests(&mut self) -> Vec<SaveRequest> {
        std::mem::take(&mut self.requests)
    }

    /// The slots that have a save, damaged or not, by name.
    pub fn slots(&self) -> Vec<Text> {
        let mut slots: Vec<_> = self.store.names().iter().filter_map(|file| names::slot_of(file)).collect();
        slots.sort();
        slots
    }

    /// Whether a slot has a save, damaged or not.
    pub fn exists(&self, slot: &str) -> bool {
        let file = names::file_of(slot, Generation::Latest);
        file.is_ok_and(|file| !matches!(self.store.read(&file), Ok(None)))
    }

    /// A slot's save; `None` if it has none. A damaged one is an error, and is left as it is.
    pub fn read(&self, slot: &str, generation: Generation) -> Result<Option<SaveFile>, Diagnostic> {
        self.read_file(&names::file_of(slot, generation)?).map_err(|problem| {
            let has_previous = generation == Generation::Latest
                && matches!(self.read(slot, Generation::Previous), Ok(Some(_)));
            if has_previous {
                problem.help(format!("the save before it is good: game.loadPrevious({slot:?}) loads that"))
            } else {
                problem
            }
        })
    }

    fn read_file(&self, file: &str) -> Result<Option<SaveFile>, Diagnostic> {
        self.read_text(file)?.map(|source| SaveFile::parse(&source)).transpose()
    }

    /// Writes a slot. The save that was there becomes the previous one or, if damaged, is set aside.
    pub fn write(&mut self, slot: &str, save: &SaveFile) -> Result<(), Diagnostic> {
        let (file, bytes) = (names::file_of(slot, Generation::Latest)?, save.to_bytes()?);
        match self.store.read(&file).map_err(|error| self.failure(&file, "save", &error))? {
            Some(old) if old == bytes => return Ok(()),
            Some(old) if self.read_file(&file).is_ok() => {
                self.write_file(&names::file_of(slot, Generation::Previous)?, &old)?
            }
            Some(_) => self.set_aside(&file)?,
            None => {}
        }
        self.write_file(&file, &bytes)
    }

    /// Deletes a slot's save and the previous one.
    pub fn delete(&mut self, slot: &str) -> Result<(), Diagnostic> {
        [Generation::Previous, Generation::Latest].into_iter().try_for_each(|generation| {
            let file = names::file_of(slot, generation)?;
            self.store.remove(&file).map_err(|error| self.failure(&file, "delete the save", &error))
        })
    }

    /// A text file that is kept beside the slots; `None` if there is none.
    pub fn read_text(&self, file: &str) -> Result<Option<Source>, Diagnostic> {
        let name = self.store.shown_name(file);
        let unusable = |cause: &str| {
            Diagnostic::new(Code::DamagedSave, format!("the save cannot be read: {cause}")).in_file(&name)
        };
        let bytes = self.store.read(file).map_err(|error| unusable(&error.to_string()))?;
        bytes
            .map(|bytes| Source::decode(&name, bytes).map_err(|problem| unusable(problem.message())))
            .transpose()
    }

    /// Writes a file that is kept beside the slots.
    pub fn write_file(&mut self, file: &str, bytes: &[u8]) -> Result<(), Diagnostic> {
        self.store.write(file, bytes).map_err(|error| self.failure(file, "save", &error))
    }

    /// Copies a damaged file to `FILE.damaged1`, or the next free number, before it is written over.
    pub fn set_aside(&mut self, file: &str) -> Result<(), Diagnostic> {
        let bytes = self.store.read(file).map_err(|error| self.failure(file, "save", &error))?;
        let (taken, copy) = (self.store.names(), |number| format!("{file}.damaged{number}"));
        let free = (1..MAX_DAMAGED_COPIES).find(|&number| !taken.contains(&copy(number)));
        bytes.map_or(Ok(()), |bytes| self.write_file(&copy(free.unwrap_or(MAX_DAMAGED_COPIES)), &bytes))
    }

    fn failure(&self, file: &str, attempt: &str, error: &std::io::Error) -> Diagnostic {
        Diagnostic::new(Code::WriteFailed, format!("could not {attempt}: {error}"))
            .in_file(self.store.shown_name(file))
    }
}
