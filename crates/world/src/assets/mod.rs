//! A project's files, each read once and shared.

mod bmfont;
mod data;
mod files;
mod folder;
mod font;
mod image;
mod shader;

use std::any::{Any, TypeId};
use std::rc::Rc;

use playfield_document::{Diagnostic, Document, Report};
use playfield_schema::Text;
use rustc_hash::FxHashMap;

pub use data::DataFile;
pub(crate) use data::explain_json;
pub use files::{DiskFiles, Entry, Files, MemoryFiles};
pub use folder::{Folder, plain_path};
pub use font::DEFAULT_FONT;
pub use image::{Image, ImagePath};

use crate::{Languages, Project, open_document};

/// Something made from a file.
pub trait Asset: Sized + 'static {
    /// Makes it. What does not stop it from being used goes to `report`. A failure without a place
    /// is shown where the asset was asked for.
    fn load(path: &str, assets: &mut Assets, report: &mut Report) -> Result<Self, Diagnostic>;
}

type Loaded = Result<Rc<dyn Any>, Diagnostic>;

/// The project's settings and files, and what has been made of them.
pub struct Assets {
    /// The files.
    pub folder: Folder,
    /// The settings.
    pub project: Rc<Project>,
    /// The translations.
    pub languages: Languages,
    loaded: FxHashMap<TypeId, FxHashMap<Text, Loaded>>,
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
            loaded: FxHashMap::default(),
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
        let key = Languages::key_in(text).filter(|key| key.starts_with(char::is_alphanumeric));
        key.filter(|_| self.project.document.is_some()).map_or(Ok(()), |key| self.languages.expect_key(key))
    }

    /// Whether an asset has been asked for, under this very path.
    pub fn has_tried<T: Asset>(&self, path: &str) -> bool {
        self.loaded.get(&TypeId::of::<T>()).is_some_and(|by_path| by_path.contains_key(path))
    }

    /// An asset, made the first time it is asked for. A failure is remembered too.
    pub fn load<T: Asset>(&mut self, path: &str, report: &mut Report) -> Result<Rc<T>, Diagnostic> {
        let known = self.loaded.get(&TypeId::of::<T>()).and_then(|by_path| by_path.get(path)).cloned();
        let loaded = known.unwrap_or_else(|| {
            let loaded: Loaded = T::load(path, self, report).map(|asset| Rc::new(asset) as _);
            self.loaded.entry(TypeId::of::<T>()).or_default().insert(path.into(), loaded.clone());
            loaded
        });
        loaded.map(|asset| asset.downcast().expect("assets are kept by their type"))
    }
}
