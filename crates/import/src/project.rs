use std::collections::{BTreeMap, HashSet};
use std::fmt::Display;
use std::path::Path;

use playfield_document::Diagnostic;
use playfield_world::MemoryFiles;

use crate::names::{Names, stem};
use crate::xml::Xml;

/// Past this many, more would help nobody.
const MAX_LOSSES: usize = 1000;

/// A project that an importer has made, held in memory.
#[derive(Clone, Debug)]
pub struct NewProject {
    name: String,
    /// What its README says before the losses.
    about: String,
    files: BTreeMap<String, Vec<u8>>,
    paths: Names,
    losses: Vec<String>,
    known_losses: HashSet<String>,
}

impl NewProject {
    /// An empty project, named after the file that it comes from. `format` finishes the sentence
    /// "Imported from ...", as `a Grafixator map` does.
    pub(crate) fn new(source_path: &str, format: &str) -> Self {
        Self {
            name: one_line(stem(source_path)),
            about: format!("Imported from {format}. Play it with `playfield run .` in this folder.\n"),
            files: BTreeMap::new(),
            paths: Names::default(),
            losses: Vec::new(),
            known_losses: HashSet::new(),
        }
    }

    /// The game's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The root of its `project.xml`, to fill in and add.
    pub(crate) fn settings(&self) -> Xml {
        Xml::root("project").with("name", &self.name)
    }

    /// Takes a path that no other file has, for a file that is named after any text.
    pub(crate) fn free_path(&mut self, folder: &str, name: &str, ending: &str) -> String {
        self.paths.file(folder, name, ending)
    }

    /// Adds or replaces a file, at a fixed path or one from [`NewProject::free_path`].
    pub(crate) fn add(&mut self, path: &str, content: impl Into<Vec<u8>>) {
        self.paths.reserve(path);
        self.files.insert(path.into(), content.into());
    }

    pub(crate) fn add_xml(&mut self, path: &str, root: &Xml) {
        self.add(path, root.to_string());
    }

    /// Adds Markdown to its README.
    pub(crate) fn describe(&mut self, paragraph: &str) {
        self.about += &format!("\n{}\n", paragraph.trim_end());
    }

    /// Notes, as a sentence, something that could not be carried over and what is there instead.
    pub(crate) fn lose(&mut self, what: impl Display) {
        if self.losses.len() == MAX_LOSSES {
            self.losses.push("There is more, which is not listed.".into());
        } else if self.losses.len() < MAX_LOSSES {
            let what = one_line(&what.to_string());
            if self.known_losses.insert(what.clone()) {
                self.losses.push(what);
            }
        }
    }

    /// What could not be carried over, a sentence for each thing. Its README lists them too.
    pub fn losses(&self) -> &[String] {
        &self.losses
    }

    /// Its files, to play without writing them.
    pub fn into_files(self) -> MemoryFiles {
        let readme = self.readme();
        let files = MemoryFiles::default().with(README, readme);
        self.files.into_iter().fold(files, |files, (path, content)| files.with(&path, content))
    }

    /// Writes it into a folder that is empty or not there yet. A failure leaves nothing behind.
    pub fn write_to(&self, folder: &Path) -> Result<(), Diagnostic> {
        let readme = self.readme();
        let files = self.files.iter().map(|(path, content)| (path.as_str(), content.as_slice()));
        crate::write::write_folder(folder, files.chain([(README, readme.as_bytes())]))
    }

    fn readme(&self) -> String {
        let mut text = format!("# {}\n\n{}", markdown(&self.name), self.about);
        if !self.losses.is_empty() {
            text += "\n## Not carried over\n\n";
            text.extend(self.losses.iter().map(|loss| format!("- {}\n", markdown(loss))));
        }
        text
    }
}

const README: &str = "README.md";

/// Keeps a name from starting a line of its own, or from steering a terminal.
fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Keeps a name from becoming a link, an image or a tag.
fn markdown(text: &str) -> String {
    text.replace('\\', "\\\\").replace('<', "\\<").replace('[', "\\[").replace('`', "\\`")
}
