//! Keeping the open files and the disk in step, without ever losing either's changes.

use playfield_schema::Text;

use super::{Change, Content, Workspace};

impl Workspace {
    /// Saves every changed file, and says whether all now are.
    pub fn save_all(&mut self) -> bool {
        self.end_gesture();
        self.save_files(self.files.changed().map(|(path, _)| path.clone()).collect())
    }

    /// Saves some files. One that has changed on disk too becomes a [conflict](Workspace::conflicts) instead.
    pub fn save_files(&mut self, mut paths: Vec<Text>) -> bool {
        // A moved file leaves its old place only once it is in the new one.
        paths.retain(|path| self.files.is_changed(path));
        paths.sort_by_key(|path| self.files.opened(path) == Some(&Content::Missing));
        let mut are_all_saved = true;
        for path in paths {
            if !are_all_saved && self.files.opened(&path) == Some(&Content::Missing) {
                break;
            }
            if self.changed_outside(&path).is_some_and(|theirs| theirs != Content::Missing) {
                self.conflicts.insert(path);
                are_all_saved = false;
            } else if let Err(problem) = self.files.write(&path) {
                self.complain(&problem.help("your changes are still here"));
                are_all_saved = false;
            }
        }
        are_all_saved
    }

    /// What the disk has for an open file, if that is neither what was last seen there nor what is here.
    fn changed_outside(&self, path: &str) -> Option<Content> {
        let saved = self.files.saved(path)?;
        self.files
            .on_disk(path)
            .ok()
            .filter(|theirs| theirs != saved && Some(theirs) != self.files.opened(path))
    }

    /// Follows files that another program has saved, added or removed.
    pub fn follow_disk(&mut self, paths: &[Text]) {
        self.end_gesture();
        let mut is_outdated = false;
        for path in paths {
            let is_open = self.files.saved(path).is_some();
            match self.changed_outside(path) {
                Some(_) if self.files.is_changed(path) => _ = self.conflicts.insert(path.clone()),
                Some(theirs) => self.take_from_disk(path, theirs),
                None if is_open => {
                    self.files.on_disk(path).into_iter().for_each(|it| self.files.note_saved(path, it))
                }
                None => {
                    self.outdate(path);
                    is_outdated = true;
                }
            }
        }
        if is_outdated {
            self.refresh();
        }
    }

    /// It is a step like any other, so what was here can be had back.
    fn take_from_disk(&mut self, path: &Text, theirs: Content) {
        let was_xml = matches!(self.files.opened(path), Some(Content::Xml(_)));
        if let (true, Content::Bytes(_), Err(problem)) =
            (was_xml, &theirs, theirs.clone().into_document(path))
        {
            return self.complain(&problem.help("the editor shows the last version that could be read"));
        }
        self.files.note_saved(path, theirs.clone());
        self.change_apart(path, "Reload", Change::default().put(path, theirs));
    }

    /// The files that have changed both here and on disk, until the user chooses.
    pub fn conflicts(&self) -> impl Iterator<Item = &Text> {
        self.conflicts.iter()
    }

    pub fn note_conflict(&mut self, path: &Text) {
        self.conflicts.insert(path.clone());
    }

    /// Ends a conflict in favour of what is here. The next save replaces what the disk has.
    pub fn keep_mine(&mut self, path: &Text) {
        self.conflicts.remove(path);
        self.files.on_disk(path).into_iter().for_each(|theirs| self.files.note_saved(path, theirs));
    }

    /// Gives up a file's changes for what the disk has. Undo brings them back.
    pub fn revert(&mut self, path: &Text) {
        self.conflicts.remove(path);
        match self.files.on_disk(path) {
            Ok(theirs) => self.take_from_disk(path, theirs),
            Err(problem) => self.complain(&problem),
        }
    }
}
