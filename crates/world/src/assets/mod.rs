//! A project's files, each read once and shared.

mod bmfont;
mod cache;
mod data;
mod files;
mod folder;
mod font;
mod image;
mod shader;
mod trail;

use std::rc::Rc;

use playfield_document::{Diagnostic, Document, Report};
use playfield_schema::Text;

pub use data::DataFile;
pub(crate) use data::explain_json;
pub use files::{DiskFiles, Entry, Files, MAX_FILE_BYTES, MemoryFiles};
pub use folder::{Folder, plain_path};
pub use font::DEFAULT_FONT;
pub use image::{Image, ImagePath};
pub use trail::{Changes, Reads};

use crate::{Languages, Project, open_document};

/// Something made from a file. It is made again when any file or asset that it read is reloaded.
pub trait Asset: Sized + 'static {
    /// Makes it. What does not stop it from being used goes to `report`. A failure without a place
    /// is shown where the asset was asked for.
    fn load(path: &str, assets: &mut Assets, report: &mut Report) -> Result<Self, Diagnostic>;
}

/// The project's settings and files, and what has been made of them.
pub struct Assets {
    /// The files.
    pub folder: Folder,
    /// The settings.
    pub project: Rc<Project>,
    /// The translations.
    pub languages: Languages,
    /// The path that the settings were read from.
    pub(crate) project_file: Text,
    loaded: cache::Cache,
    /// How many assets have been made, in a game that can be reloaded.
    made: usize,
    /// The components being read, outermost first, to tell when one holds itself.
    pub(crate) open_components: Vec<Text>,
}

impl Assets {
    /// Files with default settings.
    pub fn new(files: impl Files + 'static) -> Self {
        let folder = Folder::new(Box::new(files));
        Self {
            folder,
            project: Rc::default(),
            languages: Languages::default(),
            project_file: Text::default(),
            loaded: cache::Cache::default(),
            made: 0,
            open_components: Vec::new(),
        }
    }

    /// Reads the file of one of the project's scenes.
    pub fn read_scene(&mut self, name: &str) -> Result<Document, Diagnostic> {
        let project = self.project.clone();
        open_document(&project.scene(name)?.path, "scene", self).map_err(|problem| {
            let mut listed =
                project.document.iter().flat_map(|document| document.root().children_named("scene"));
            listed
                .find(|scene| scene.get("name") == Some(name))
                .into_iter()
                .fold(problem, |problem, scene| scene.place("path", problem))
        })
    }

    /// Checks that a table has the key, if a text is plainly `@key` and there is a project to have
    /// tables. The problem has no place.
    pub fn expect_translation(&self, text: &str) -> Result<(), Diagnostic> {
        let key = Languages::plain_key_in(text);
        key.filter(|_| self.project.document.is_some()).map_or(Ok(()), |key| self.languages.expect_key(key))
    }
}
