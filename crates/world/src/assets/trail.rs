//! Which files each piece of work has read, so that it can be done again when one of them changes.

use std::collections::BTreeSet;
use std::rc::Rc;

use playfield_schema::Text;

use super::{Entry, Files, Folder, MemoryFiles, plain_path};
use crate::paths::join;

/// The plain paths that some work read, or looked for in vain. One that ends in `/` stands for the
/// names under a folder.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct Reads(Option<Rc<[Text]>>);

impl Reads {
    fn of(mut paths: Vec<Text>) -> Self {
        paths.sort_unstable();
        paths.dedup();
        Self((!paths.is_empty()).then(|| paths.into()))
    }

    fn paths(&self) -> &[Text] {
        self.0.as_deref().unwrap_or_default()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Adds what other work read.
    pub fn add(&mut self, other: &Self) {
        if self.is_empty() {
            self.clone_from(other);
        } else if other.paths().iter().any(|path| self.paths().binary_search(path).is_err()) {
            *self = Self::of([self.paths(), other.paths()].concat());
        }
    }
}

/// The files and folders that have changed, spelled as [`Reads`] are.
#[doc(hidden)]
#[derive(Debug, Default)]
pub struct Changes(BTreeSet<Text>);

impl Changes {
    /// Whether a file has changed, or a folder above it has come or gone.
    pub fn has(&self, path: &str) -> bool {
        self.0.contains(path) || path.match_indices('/').any(|(end, _)| self.0.contains(&path[..end]))
    }

    /// Whether some work is out of date.
    pub fn touch(&self, reads: &Reads) -> bool {
        reads.paths().iter().any(|path| self.has(path))
    }

    pub(crate) fn add(&mut self, path: Text) {
        self.0.insert(path);
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = &Text> {
        self.0.iter()
    }
}

#[derive(Default)]
pub(super) struct Trail {
    /// What each piece of work that is under way has read so far, outermost first.
    open: Vec<Vec<Text>>,
    /// Everything that has been read or looked for, by anyone.
    asked: BTreeSet<Text>,
}

impl Folder {
    /// From now on it notes what is read. A world made with it can then be reloaded.
    #[doc(hidden)]
    pub fn keep_trail(&mut self) {
        self.trail.get_or_insert_default();
    }

    /// Whether it notes what is read.
    #[doc(hidden)]
    #[inline]
    pub fn keeps_trail(&self) -> bool {
        self.trail.is_some()
    }

    /// Whether its files are on disk.
    #[doc(hidden)]
    pub fn is_on_disk(&self) -> bool {
        self.files.place_on_disk("").is_some()
    }

    /// Puts something between it and its files, before any of them is used.
    #[doc(hidden)]
    pub fn wrap_files(&mut self, wrap: impl FnOnce(Box<dyn Files>) -> Box<dyn Files>) {
        self.files = wrap(std::mem::replace(&mut self.files, Box::new(MemoryFiles::default())));
        self.listings.clear();
        self.located.clear();
    }

    /// Starts a piece of work. What work inside it reads is not its own, unless it is [noted](Self::note_all).
    #[doc(hidden)]
    pub fn begin_reading(&mut self) {
        self.trail.iter_mut().for_each(|trail| trail.open.push(Vec::new()));
    }

    pub(super) fn is_reading(&self) -> bool {
        self.trail.as_ref().is_some_and(|trail| !trail.open.is_empty())
    }

    /// Ends the latest piece of work.
    #[doc(hidden)]
    pub fn end_reading(&mut self) -> Reads {
        self.trail.as_mut().and_then(|trail| trail.open.pop()).map(Reads::of).unwrap_or_default()
    }

    /// Has the work under way depend on a plain path.
    #[doc(hidden)]
    pub fn note(&mut self, path: &str) {
        let Some(trail) = &mut self.trail else { return };
        let path = trail.asked.get(path).cloned().unwrap_or_else(|| path.into());
        trail.open.last_mut().into_iter().for_each(|reads| reads.push(path.clone()));
        trail.asked.insert(path);
    }

    /// Has the work under way depend on all that other work read.
    #[doc(hidden)]
    #[inline]
    pub fn note_all(&mut self, reads: &Reads) {
        if let Some(own) = self.trail.as_mut().and_then(|trail| trail.open.last_mut()) {
            own.extend_from_slice(reads.paths());
        }
    }

    /// Has a file read as these bytes, or for `None` as it is stored.
    #[doc(hidden)]
    pub fn hold(&mut self, written: &str, bytes: Option<Vec<u8>>) {
        let path = Text::from(plain_path(written).unwrap_or_default());
        match bytes {
            Some(bytes) => _ = self.held.insert(path, bytes),
            None => _ = self.held.remove(&path),
        }
    }

    /// Lists the folders again, and adds what has come or gone to some paths. `None` if nothing that
    /// was asked for is among them.
    pub(crate) fn changes<'a>(&mut self, written: impl Iterator<Item = &'a str>) -> Option<Changes> {
        self.trail.as_ref()?;
        let mut changes = Changes(written.filter_map(plain_path).map(Text::from).collect());
        #[expect(clippy::iter_over_hash_type, reason = "the changes are a sorted set")]
        for (folder, before) in std::mem::take(&mut self.listings) {
            let now = self.listing(&folder);
            let lacks = |listing: &[Entry], entry: &Entry| listing.binary_search(entry).is_err();
            let come = now.iter().filter(|entry| lacks(&before, entry));
            let come_or_gone = come.chain(before.iter().filter(|entry| lacks(&now, entry)));
            for entry in come_or_gone.filter(|entry| !entry.name.starts_with('.')) {
                let path = join(&folder, &entry.name);
                changes.0.extend(path.match_indices('/').map(|(end, _)| Text::from(&path[..=end])));
                changes.0.extend([Text::new_static("/"), path.into()]);
            }
        }
        self.trail.as_ref()?.asked.iter().any(|path| changes.has(path)).then_some(changes)
    }

    /// Has each path looked for afresh.
    pub(crate) fn forget_searches(&mut self) {
        self.located.clear();
    }
}
