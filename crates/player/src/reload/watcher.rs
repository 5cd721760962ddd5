//! Noticing that files have been saved.
//!
//! It polls the files and folders that the game has read. That needs nothing of the system, so it works
//! the same on network drives and in containers, and an editor's way of saving makes no difference:
//! all that counts is that a file is not as it was, and has stopped changing.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::time::{Duration, Instant};

use playfield_world::{Entry, Files, paths};

use super::Stamp;
use crate::Location;

const POLL_PERIOD: Duration = Duration::from_millis(20);
/// However many files there are, the pause between two polls is at least this many times a poll's length.
const REST: u32 = 9;
/// A file that has not changed for this long is whole.
const SETTLING: Duration = Duration::from_millis(80);
/// How long a file may be missing, empty or locked before that is more than part of a save.
const PATIENCE: Duration = Duration::from_millis(1000);

/// Tells which of a game's files have been saved.
pub struct Watcher {
    sightings: Receiver<Sighting>,
    /// Its game is gone.
    is_orphaned: bool,
    files: BTreeMap<String, Known>,
    folders: BTreeMap<String, Listed>,
    unsettled: BTreeMap<String, Change>,
}

/// A [`Watcher`] at work on a thread of its own.
pub struct Watch(Receiver<Vec<String>>);

/// A file or a folder as it was just before the game read it, so that no save can slip in between.
struct Sighting {
    path: String,
    known: Known,
    names: Option<BTreeSet<String>>,
}

struct Known {
    place: PathBuf,
    /// `None` while it is missing.
    stamp: Option<Stamp>,
}

struct Listed {
    known: Known,
    names: BTreeSet<String>,
    /// A second change may not move a coarse clock, so it is listed at each poll until this time.
    restless_until: Duration,
}

struct Change {
    first_seen: Duration,
    last_seen: Duration,
    /// The game has not read it; it has only come into a folder, or gone from one.
    is_stranger: bool,
}

impl Known {
    fn at(place: PathBuf) -> Self {
        Self { stamp: Stamp::of(&place), place }
    }

    fn has_changed(&mut self) -> bool {
        let now = Stamp::of(&self.place);
        std::mem::replace(&mut self.stamp, now) != now
    }

    fn is_locked(&self) -> bool {
        self.stamp.is_some_and(|stamp| !stamp.is_folder && stamp.length > 0)
            && File::open(&self.place)
                .map_or(true, |file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}

/// Editors keep their swap files and backups beside the real ones.
fn is_scratch(name: &str) -> bool {
    name.starts_with(['.', '#']) || ["~", ".tmp", ".bak", ".swp"].iter().any(|ending| name.ends_with(ending))
}

impl Watcher {
    /// Watches each file and folder that is read from now on, by the game that is made from `location`.
    pub fn new(location: &mut Location) -> Self {
        let (sender, sightings) = channel();
        location.assets.folder.wrap_files(|files| Box::new(Sighted { files, sender }));
        let (files, folders, unsettled) = Default::default();
        Self { sightings, is_orphaned: false, files, folders, unsettled }
    }

    /// Looks at the files, and gives those whose saves are over. Files that are saved together come
    /// together. `now` is the time on any clock that does not go back.
    pub fn poll(&mut self, now: Duration) -> Vec<String> {
        self.take_sightings(now);
        self.look_at_folders(now);
        for (path, known) in &mut self.files {
            if known.has_changed() {
                let change = Change { first_seen: now, last_seen: now, is_stranger: false };
                self.unsettled.entry(path.clone()).or_insert(change).last_seen = now;
            }
        }
        let mut saved = Vec::new();
        for (path, change) in &self.unsettled {
            let known = &self.files[path];
            let is_hollow = known.stamp.is_none_or(|stamp| stamp.length == 0 && !stamp.is_folder);
            let wait = if is_hollow && !change.is_stranger { PATIENCE } else { SETTLING };
            if now - change.last_seen >= wait && !known.is_locked() {
                saved.push(path.clone());
            } else if now - change.first_seen < PATIENCE && !change.is_stranger {
                return Vec::new();
            }
        }
        for path in &saved {
            if self.unsettled.remove(path).is_some_and(|change| change.is_stranger) {
                self.files.remove(path);
            }
        }
        saved
    }

    fn take_sightings(&mut self, now: Duration) {
        loop {
            match self.sightings.try_recv() {
                Ok(Sighting { path, known, names: Some(names) }) => {
                    self.folders.entry(path).or_insert(Listed {
                        known,
                        names,
                        restless_until: now + SETTLING,
                    });
                }
                Ok(Sighting { path, known, names: None }) => {
                    self.unsettled.get_mut(&path).into_iter().for_each(|change| change.is_stranger = false);
                    self.files.entry(path).or_insert(known);
                }
                Err(why) => return self.is_orphaned = why == TryRecvError::Disconnected,
            }
        }
    }

    /// Finds the files that the game may have looked for in vain.
    fn look_at_folders(&mut self, now: Duration) {
        for (folder, Listed { known, names, restless_until }) in &mut self.folders {
            if known.has_changed() {
                *restless_until = now + SETTLING;
            } else if now > *restless_until {
                continue;
            }
            let found = fs::read_dir(&known.place).into_iter().flatten().flatten();
            let before = std::mem::replace(
                names,
                found.filter_map(|entry| entry.file_name().into_string().ok()).collect(),
            );
            for name in before.symmetric_difference(names).filter(|name| !is_scratch(name)) {
                let path = paths::join(folder, name);
                if !self.files.contains_key(&path) {
                    self.files.insert(path.clone(), Known::at(known.place.join(name)));
                    self.unsettled
                        .insert(path, Change { first_seen: now, last_seen: now, is_stranger: true });
                }
            }
        }
    }

    /// Polls on a thread, until its game is gone. `None` where there can be no thread.
    pub fn start(mut self) -> Option<Watch> {
        let ((sender, saved), start) = (channel(), Instant::now());
        let work = move || {
            while !self.is_orphaned {
                let began = start.elapsed();
                let paths = self.poll(began);
                if !paths.is_empty() && sender.send(paths).is_err() {
                    return;
                }
                std::thread::sleep(POLL_PERIOD.max((start.elapsed() - began) * REST));
            }
        };
        std::thread::Builder::new().name("watcher".into()).spawn(work).ok().map(|_| Watch(saved))
    }
}

impl Watch {
    /// The files that have been saved since this was last called.
    pub fn saved(&self) -> Vec<String> {
        self.0.try_iter().flatten().collect()
    }
}

/// Files that tell a watcher what is read.
struct Sighted {
    files: Box<dyn Files>,
    sender: Sender<Sighting>,
}

impl Files for Sighted {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        if let Some(known) = self.files.place_on_disk(path).map(Known::at) {
            _ = self.sender.send(Sighting { path: path.into(), known, names: None });
        }
        self.files.read(path)
    }

    fn list(&self, folder: &str) -> Vec<Entry> {
        let (known, entries) = (self.files.place_on_disk(folder).map(Known::at), self.files.list(folder));
        if let Some(known) = known {
            let names = Some(entries.iter().map(|entry| entry.name.clone()).collect());
            _ = self.sender.send(Sighting { path: folder.into(), known, names });
        }
        entries
    }

    fn shown_name(&self, path: &str) -> String {
        self.files.shown_name(path)
    }

    fn place_on_disk(&self, path: &str) -> Option<PathBuf> {
        self.files.place_on_disk(path)
    }
}
