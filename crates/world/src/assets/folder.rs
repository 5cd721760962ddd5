use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::rc::Rc;

use playfield_document::{Code, Diagnostic, Document, Source, nearest};
use playfield_schema::Text;
use rustc_hash::FxHashMap;

use super::files::{Entry, Files};
use super::trail::Trail;
use crate::paths::join;

/// A search of the project stops after this many folders.
const MAX_FOLDERS: usize = 20_000;

/// A project's folder. Paths are matched against listings, so letter case counts on every platform.
pub struct Folder {
    pub(super) files: Box<dyn Files>,
    pub(super) listings: FxHashMap<String, Rc<[Entry]>>,
    pub(super) located: FxHashMap<Text, Result<Text, Diagnostic>>,
    /// Edits that are not saved, which stand in for their files.
    pub(super) held: FxHashMap<Text, Vec<u8>>,
    /// The last good version of each file whose save has a new mistake.
    pub(crate) held_back: BTreeMap<Text, Rc<Document>>,
    pub(super) trail: Option<Box<Trail>>,
}

impl Folder {
    pub(crate) fn new(files: Box<dyn Files>) -> Self {
        let (listings, located, held, held_back) = Default::default();
        Self { files, listings, located, held, held_back, trail: None }
    }

    /// Gives back the files.
    #[doc(hidden)]
    pub fn into_files(self) -> Box<dyn Files> {
        self.files
    }

    /// The plain form of a path as a person wrote it, if it leads to a file. The problem has no place.
    pub fn locate(&mut self, written: &str) -> Result<Text, Diagnostic> {
        let found = self.located.get(written).cloned().unwrap_or_else(|| {
            let found = self.search(written);
            self.located.insert(written.into(), found.clone());
            found
        });
        if found.is_err() && self.keeps_trail() {
            self.note(&plain_path(written).unwrap_or_default());
        }
        found
    }

    fn search(&mut self, written: &str) -> Result<Text, Diagnostic> {
        let missing = |message: String| Diagnostic::new(Code::MissingFile, message);
        let Some(path) = plain_path(written) else {
            let problem = missing(format!("{written:?} is outside the project's folder"));
            return Err(problem.help("move the file into the project, and write its path from there"));
        };
        match self.respell(&path) {
            Some(real) if real == path => Ok(path.into()),
            Some(real) if real.to_lowercase() == path.to_lowercase() => {
                let problem = missing(format!("{written:?} differs in letter case from the file {real:?}"));
                Err(problem.help("write the path as the file spells it, so that it works on every system"))
            }
            similar => {
                let guess = similar.or_else(|| self.same_name_elsewhere(&path));
                let ending = guess.map_or(String::new(), |real| format!("; did you mean {real:?}?"));
                Err(missing(format!("there is no file {written:?}{ending}")))
            }
        }
    }

    /// Follows a path, taking the nearest name at each part.
    fn respell(&mut self, path: &str) -> Option<String> {
        let mut real = String::new();
        let mut parts = path.split('/').peekable();
        while let Some(part) = parts.next() {
            let listing = self.listing(&real);
            let is_folder = parts.peek().is_some();
            let names =
                listing.iter().filter(|entry| entry.is_folder == is_folder).map(|entry| entry.name.as_str());
            let exact = listing.binary_search(&Entry { name: part.into(), is_folder }).is_ok();
            real = join(&real, if exact { part } else { nearest(part, names)? });
        }
        Some(real)
    }

    #[expect(clippy::disallowed_methods, reason = "the least is taken")]
    fn same_name_elsewhere(&mut self, path: &str) -> Option<String> {
        let name = path.rsplit('/').next()?;
        let holds_it =
            |listing: &[Entry]| listing.binary_search(&Entry { name: name.into(), is_folder: false }).is_ok();
        let known = self.listings.iter().filter(|(_, listing)| holds_it(listing));
        known.map(|(folder, _)| join(folder, name)).min()
    }

    pub(super) fn listing(&mut self, folder: &str) -> Rc<[Entry]> {
        let sorted = || {
            let mut entries = self.files.list(folder);
            entries.sort();
            entries.into()
        };
        self.listings.entry(folder.into()).or_insert_with(sorted).clone()
    }

    /// Every file under a folder, nearest first. Hidden folders and Cargo's `target` are passed over.
    pub fn files_under(&mut self, folder: &str) -> Vec<String> {
        if self.is_reading() {
            self.note(&format!("{folder}/"));
        }
        let mut files = Vec::new();
        let mut waiting = VecDeque::from([folder.to_owned()]);
        for _ in 0..MAX_FOLDERS {
            let Some(folder) = waiting.pop_front() else { break };
            let listing = self.listing(&folder);
            let is_cache = listing.iter().any(|entry| entry.name == "CACHEDIR.TAG");
            for entry in listing.iter().filter(|entry| !is_cache && !entry.name.starts_with('.')) {
                let path = join(&folder, &entry.name);
                if entry.is_folder { waiting.push_back(path) } else { files.push(path) }
            }
        }
        files
    }

    /// A file's bytes. The problem has no place.
    pub fn read(&mut self, written: &str) -> Result<Vec<u8>, Diagnostic> {
        let path = self.locate(written)?;
        self.note(&path);
        if let Some(good) = self.held_back.get(&path) {
            return Ok(good.source().to_bytes());
        }
        if let Some(edited) = self.held.get(&path) {
            return Ok(edited.clone());
        }
        self.files.read(&path).map_err(|error| {
            let code =
                if error.kind() == io::ErrorKind::FileTooLarge { Code::Limit } else { Code::MissingFile };
            Diagnostic::new(code, format!("cannot read {written:?}: {error}"))
        })
    }

    /// A text file, decoded.
    pub fn read_text(&mut self, written: &str) -> Result<Source, Diagnostic> {
        let bytes = self.read(written)?;
        Source::decode(self.shown_name(written), bytes)
    }

    /// What diagnostics call a file.
    pub fn shown_name(&self, written: &str) -> String {
        self.files.shown_name(plain_path(written).as_deref().unwrap_or(written))
    }
}

/// A path with `/` for `\`, and without `.` and `..`; `None` if it leaves the project.
pub fn plain_path(written: &str) -> Option<String> {
    let written = written.trim();
    if written.starts_with(['/', '\\']) || written.get(1..2) == Some(":") {
        return None;
    }
    let mut parts = Vec::new();
    for part in written.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}
