//! The player's saves, as a run found them and as it has changed them.

use std::collections::BTreeMap;
use std::io;

use playfield_world::Store;

use super::Tap;
use crate::recording::Line;

/// Each file's bytes; `None` for one that is not there.
type Contents = BTreeMap<String, Option<Vec<u8>>>;

/// The real store, and what it held before the run touched it.
pub(super) struct Originals {
    store: Box<dyn Store>,
    found: Contents,
    /// The names that it had when it was first listed.
    listed: Option<Vec<String>>,
}

impl Originals {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, found: Contents::new(), listed: None }
    }
}

/// One game's view of the saves. Only the game that is being played changes the real ones.
pub(super) struct TappedStore {
    tap: Tap,
    changes: Contents,
}

impl TappedStore {
    pub fn new(tap: Tap) -> Self {
        Self { tap, changes: Contents::new() }
    }

    fn original(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let originals = &mut *self.tap.journal.saves.borrow_mut();
        if !originals.found.contains_key(name) {
            let bytes = originals.store.read(name)?;
            bytes.iter().for_each(|bytes| self.tap.journal.note(|| Line::Save(name.into(), bytes.clone())));
            originals.found.insert(name.into(), bytes);
        }
        Ok(originals.found[name].clone())
    }

    fn change(&mut self, name: &str, bytes: Option<&[u8]>) -> io::Result<()> {
        _ = self.original(name);
        if self.tap.is_live() {
            let store = &mut self.tap.journal.saves.borrow_mut().store;
            match bytes {
                Some(bytes) => store.write(name, bytes)?,
                None => store.remove(name)?,
            }
        }
        self.changes.insert(name.into(), bytes.map(Vec::from));
        Ok(())
    }
}

impl Store for TappedStore {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.changes.get(name).map_or_else(|| self.original(name), |bytes| Ok(bytes.clone()))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.change(name, Some(bytes))
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.change(name, None)
    }

    fn names(&self) -> Vec<String> {
        let mut names: Vec<_> = {
            let Originals { store, found, listed } = &mut *self.tap.journal.saves.borrow_mut();
            listed
                .get_or_insert_with(|| store.names())
                .iter()
                .chain(found.keys())
                .chain(self.changes.keys())
                .cloned()
                .collect()
        };
        names.sort();
        names.dedup();
        names.retain(|name| !matches!(self.read(name), Ok(None)));
        names
    }

    fn shown_name(&self, name: &str) -> String {
        self.tap.journal.saves.borrow().store.shown_name(name)
    }
}
