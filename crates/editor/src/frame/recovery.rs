//! Copies of the changes that are not saved, which outlast a crash.
//!
//! Each running editor keeps a folder locked. One that is not locked was left by an editor that did not
//! close, and the next to open the same project takes its changes.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use playfield_document::{Diagnostic, write_atomically};
use playfield_schema::Text;
use serde::{Deserialize, Serialize};

use crate::model::{Change, Content, Workspace};

const LOCK: &str = "lock";
const WORK: &str = "work.json";

#[derive(Serialize, Deserialize)]
struct Work {
    project: PathBuf,
    files: Vec<Unsaved>,
}

#[derive(Serialize, Deserialize)]
struct Unsaved {
    path: String,
    /// In base64; `None` if it was removed.
    content: Option<String>,
    /// Tells whether the disk still has the version that the changes were made to.
    base: u64,
}

/// A file's path, its content and its saved version.
type Versions = (Text, Content, Content);

pub(super) struct Recovery {
    folder: PathBuf,
    lock: File,
    orders: Sender<Vec<Versions>>,
    failures: Receiver<Diagnostic>,
    writer: JoinHandle<()>,
}

impl Recovery {
    /// Takes back what a crash left of this project, and starts keeping copies.
    pub fn start(home: &Path, workspace: &mut Workspace) -> std::io::Result<Self> {
        let all = home.join("recovery");
        fs::create_dir_all(&all)?;
        let others = Vec::from_iter(fs::read_dir(&all)?.flatten().map(|entry| entry.path()));
        let folder = tempfile::Builder::new().prefix("").tempdir_in(&all)?.keep();
        let lock = File::create(folder.join(LOCK))?;
        lock.try_lock()?;
        let (project, place) = (workspace.files().folder().to_owned(), folder.join(WORK));
        let taken = Vec::from_iter(others.into_iter().filter(|other| take_back(other, workspace)));
        // The old copies go only once the new one is safe.
        if write(&place, &project, &unsaved_in(workspace)).is_ok() {
            taken.iter().for_each(|other| _ = fs::remove_dir_all(other));
        }
        let ((orders, waiting), (complain, failures)) = (channel::<Vec<Versions>>(), channel());
        let writer = std::thread::Builder::new().name("recovery".into()).spawn(move || {
            while let Ok(first) = waiting.recv() {
                let latest = waiting.try_iter().last().unwrap_or(first);
                write(&place, &project, &latest).unwrap_or_else(|problem| _ = complain.send(problem));
            }
        })?;
        Ok(Self { folder, lock, orders, failures, writer })
    }

    /// Has the changes copied in the background. The error is an earlier copy's.
    pub fn keep(&self, workspace: &Workspace) -> Result<(), Diagnostic> {
        _ = self.orders.send(unsaved_in(workspace));
        self.failures.try_recv().map_or(Ok(()), Err)
    }

    /// Waits for the last copy, and gives the folder that holds it.
    pub fn stop(self) -> PathBuf {
        drop(self.orders);
        _ = self.writer.join();
        drop(self.lock);
        self.folder
    }
}

fn unsaved_in(workspace: &Workspace) -> Vec<Versions> {
    let files = workspace.files();
    files
        .changed()
        .map(|(path, now)| (path.clone(), now.clone(), files.saved(path).cloned().unwrap_or_default()))
        .collect()
}

fn fingerprint(content: &Content) -> u64 {
    let mut hasher = DefaultHasher::new();
    content.to_bytes().iter().for_each(|bytes| hasher.write(bytes));
    hasher.finish()
}

fn write(place: &Path, project: &Path, files: &[Versions]) -> Result<(), Diagnostic> {
    let unsaved = |(path, now, saved): &Versions| Unsaved {
        path: path.to_string(),
        content: now.to_bytes().map(|bytes| BASE64_STANDARD.encode(bytes)),
        base: fingerprint(saved),
    };
    let work = Work { project: project.into(), files: files.iter().map(unsaved).collect() };
    write_atomically(place, &serde_json::to_vec(&work).map_err(|why| crate::model::refusal(why.to_string()))?)
}

/// Says whether the folder is no longer needed.
fn take_back(folder: &Path, workspace: &mut Workspace) -> bool {
    let is_abandoned = File::open(folder.join(LOCK)).is_ok_and(|lock| lock.try_lock().is_ok());
    let bytes = is_abandoned.then(|| fs::read(folder.join(WORK)).ok()).flatten();
    let Some(work) = bytes.and_then(|bytes| serde_json::from_slice::<Work>(&bytes).ok()) else {
        return false;
    };
    if work.project != workspace.files().folder() {
        return work.files.is_empty();
    }
    let left = work.files.into_iter().map(|file| restore(file, workspace)).filter(|is_back| !is_back);
    left.count() == 0
}

fn restore(Unsaved { path, content, base }: Unsaved, workspace: &mut Workspace) -> bool {
    let Ok(bytes) = content.map(|text| BASE64_STANDARD.decode(text)).transpose() else { return false };
    let (path, content) =
        (Text::from(&path), bytes.map_or(Content::Missing, |bytes| Content::of(&path, bytes)));
    let Ok(theirs) = workspace.files().content(&path) else { return false };
    if theirs == content {
        return true;
    }
    let is_document = matches!(content, Content::Xml(_));
    if !workspace.change_apart(&path, "Recover", Change::default().put(&path, content)) {
        return false;
    }
    if fingerprint(&theirs) != base {
        workspace.note_conflict(&path);
    }
    if is_document {
        workspace.open(&path);
    }
    workspace.tell(format!("Recovered the changes to {path} that were not saved. Undo drops them."));
    true
}
