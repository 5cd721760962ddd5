//! The files that have been opened or changed, over those on disk.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use playfield_document::{Code, Diagnostic, write_atomically};
use playfield_schema::Text;
use playfield_world::{DiskFiles, Entry, Files};

use super::Content;
use super::moving::Route;

/// A project's files as the editor has them. Paths start at the project's folder.
pub struct OpenFiles {
    folder: PathBuf,
    open: BTreeMap<Text, OpenFile>,
}

struct OpenFile {
    content: Content,
    /// What was last read or written.
    saved: Content,
    is_changed: bool,
}

impl OpenFiles {
    pub(super) fn new(folder: PathBuf) -> Self {
        Self { folder, open: BTreeMap::new() }
    }

    /// The project's folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// A file with its unsaved changes. One that is not open is read from the disk.
    pub fn content(&self, path: &str) -> Result<Content, Diagnostic> {
        self.opened(path).cloned().map_or_else(|| self.on_disk(path), Ok)
    }

    pub(super) fn opened(&self, path: &str) -> Option<&Content> {
        self.open.get(path).map(|file| &file.content)
    }

    pub(super) fn on_disk(&self, path: &str) -> Result<Content, Diagnostic> {
        match DiskFiles::new(&self.folder).read(path) {
            Ok(bytes) => Ok(Content::of(path, bytes)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Content::Missing),
            Err(error) => {
                Err(Diagnostic::new(Code::MissingFile, format!("cannot read it: {error}")).in_file(path))
            }
        }
    }

    pub(super) fn open(&mut self, path: &str) -> Result<Content, Diagnostic> {
        let content = self.content(path)?;
        let file = || OpenFile { content: content.clone(), saved: content.clone(), is_changed: false };
        self.open.entry(path.into()).or_insert_with(file);
        Ok(content)
    }

    /// Changes an open file, in memory.
    pub(super) fn put(&mut self, path: &str, content: Content) {
        if let Some(file) = self.open.get_mut(path) {
            (file.is_changed, file.content) = (content != file.saved, content);
        }
    }

    /// What an open file held when it was last read or written.
    pub fn saved(&self, path: &str) -> Option<&Content> {
        self.open.get(path).map(|file| &file.saved)
    }

    /// Takes note of what the disk now has for an open file.
    pub(super) fn note_saved(&mut self, path: &str, saved: Content) {
        if let Some(file) = self.open.get_mut(path) {
            (file.is_changed, file.saved) = (file.content != saved, saved);
        }
    }

    /// Whether a file differs from its saved version.
    pub fn is_changed(&self, path: &str) -> bool {
        self.open.get(path).is_some_and(|file| file.is_changed)
    }

    /// The files that differ from their saved versions.
    pub fn changed(&self) -> impl Iterator<Item = (&Text, &Content)> {
        self.open.iter().filter(|(_, file)| file.is_changed).map(|(path, file)| (path, &file.content))
    }

    /// Writes an open file, or removes it if it has gone.
    pub(super) fn write(&mut self, path: &str) -> Result<(), Diagnostic> {
        let (place, content) = (self.folder.join(path), self.content(path)?);
        match content.to_bytes() {
            Some(bytes) => write_atomically(&place, &bytes)?,
            None => {
                std::fs::remove_file(&place).or_else(|error| match error.kind() {
                    io::ErrorKind::NotFound => Ok(()),
                    _ => Err(Diagnostic::new(Code::WriteFailed, format!("cannot remove it: {error}"))
                        .in_file(path)),
                })?
            }
        }
        self.note_saved(path, content);
        Ok(())
    }

    /// Moves a file or folder on disk, but never over another.
    pub(super) fn rename(&self, Route { from, to }: &Route) -> Result<(), Diagnostic> {
        let (source, goal) = (self.folder.join(from.as_str()), self.folder.join(to.as_str()));
        let refuse = |why: String| Diagnostic::new(Code::CannotMove, why).in_file(from.as_str());
        let is_respelled = from.to_lowercase() == to.to_lowercase();
        if !is_respelled && goal.symlink_metadata().is_ok() {
            return Err(refuse(format!("{to} is there already, and is not overwritten")));
        }
        let moved = goal
            .parent()
            .map_or(Ok(()), std::fs::create_dir_all)
            .and_then(|()| std::fs::rename(source, &goal));
        moved.map_err(|error| refuse(format!("cannot move it: {error}")))
    }

    /// Gives the open files the names that they have after a move.
    pub(super) fn follow(&mut self, route: &Route) {
        for (path, mut file) in Vec::from_iter(self.open.extract_if(.., |path, _| route.after(path) != *path))
        {
            let path = route.after(&path);
            for content in [&mut file.content, &mut file.saved] {
                *content = content.to_bytes().map_or(Content::Missing, |bytes| Content::of(&path, bytes));
            }
            self.open.insert(path, file);
        }
    }

    /// The project as it would be if everything were saved now.
    pub fn snapshot(&self) -> EditedFiles {
        let changed = self.changed().map(|(path, content)| (path.clone(), content.clone())).collect();
        EditedFiles { folder: self.folder.clone(), changed }
    }
}

/// A project's folder with the changes that are not saved. It can go to another thread.
#[derive(Clone)]
pub struct EditedFiles {
    folder: PathBuf,
    changed: BTreeMap<Text, Content>,
}

impl Files for EditedFiles {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        match self.changed.get(path) {
            Some(content) => content.to_bytes().ok_or_else(|| io::ErrorKind::NotFound.into()),
            None => DiskFiles::new(&self.folder).read(path),
        }
    }

    fn list(&self, folder: &str) -> Vec<Entry> {
        let mut entries = DiskFiles::new(&self.folder).list(folder);
        let prefix = super::join(folder, "");
        for (path, content) in &self.changed {
            let Some(rest) = path.strip_prefix(&prefix) else { continue };
            let entry =
                Entry { name: rest.split('/').next().unwrap_or(rest).into(), is_folder: rest.contains('/') };
            match content {
                Content::Missing => entries.retain(|other| entry.is_folder || *other != entry),
                _ if !entries.contains(&entry) => entries.push(entry),
                _ => {}
            }
        }
        entries
    }
}
