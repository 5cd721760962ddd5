//! The project's files, as they were each time that a run read them.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::rc::Rc;

use playfield_world::{Entry, Files};

use super::Tap;
use crate::recording::{Line, checksum};

type Content = Result<Rc<[u8]>, (io::ErrorKind, String)>;

/// The real files, and what each has held in each epoch: the time from one reload to the next.
pub(super) struct Versions {
    files: Box<dyn Files>,
    contents: BTreeMap<String, BTreeMap<usize, Content>>,
    listings: BTreeMap<(usize, String), Vec<Entry>>,
}

impl Versions {
    pub fn new(files: Box<dyn Files>) -> Self {
        Self { files, contents: BTreeMap::new(), listings: BTreeMap::new() }
    }

    pub fn has_read(&self, path: &str) -> bool {
        self.contents.contains_key(path)
    }

    pub fn forget_after(&mut self, last: usize) {
        self.contents.values_mut().for_each(|versions| versions.retain(|&epoch, _| epoch <= last));
        self.listings.retain(|&(epoch, _), _| epoch <= last);
    }
}

pub(super) struct TappedFiles(pub Tap);

impl Files for TappedFiles {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let (journal, epoch) = (&self.0.journal, self.0.epoch.get());
        let Versions { files, contents, .. } = &mut *journal.files.borrow_mut();
        let is_new = !contents.contains_key(path);
        let versions = contents.entry(path.into()).or_default();
        if let Some(known) = versions.get(&epoch) {
            return known
                .clone()
                .map(|bytes| bytes.to_vec())
                .map_err(|(kind, why)| io::Error::new(kind, why));
        }
        let read = files.read(path);
        let content = match (&read, versions.values().next_back()) {
            (Ok(bytes), Some(Ok(last))) if **bytes == **last => Ok(last.clone()),
            (Ok(bytes), _) => Ok(bytes[..].into()),
            (Err(error), _) => Err((error.kind(), error.to_string())),
        };
        versions.insert(epoch, content);
        read.inspect(|bytes| _ = is_new.then(|| journal.note(|| Line::File(path.into(), checksum(bytes)))))
    }

    fn list(&self, folder: &str) -> Vec<Entry> {
        let Versions { files, listings, .. } = &mut *self.0.journal.files.borrow_mut();
        listings.entry((self.0.epoch.get(), folder.into())).or_insert_with(|| files.list(folder)).clone()
    }

    fn place_on_disk(&self, path: &str) -> Option<PathBuf> {
        self.0.journal.files.borrow().files.place_on_disk(path)
    }

    fn shown_name(&self, path: &str) -> String {
        self.0.journal.files.borrow().files.shown_name(path)
    }
}
