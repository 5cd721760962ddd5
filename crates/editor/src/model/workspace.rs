//! An open project: its files, its tabs and what is selected.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use playfield_document::{Diagnostic, Document, Report};
use playfield_player::FileType;
use playfield_schema::Text;
use playfield_world::{Asset, Assets, Project, Registry, World, check_version};

use super::stage::assets_of;
use super::undoing::Undoing;
use super::{Content, NodeKey, OpenFiles, Outline, Stage, is_level_file};

/// A file that is open for editing.
pub struct Tab {
    pub path: Text,
    /// In the order they were chosen.
    pub(super) selection: Vec<NodeKey>,
}

/// Something to tell the user.
pub struct Notice {
    pub text: String,
    pub is_error: bool,
}

/// Everything that the panels show. They read it, and ask for changes through [`Requests`](crate::Requests).
pub struct Workspace {
    pub(super) files: OpenFiles,
    pub(super) tabs: Vec<Tab>,
    pub(super) current: usize,
    pub(super) stage: Stage,
    pub(super) undoing: Undoing,
    pub(super) conflicts: BTreeSet<Text>,
    /// What the panels have loaded, apart from the stage, which they cannot change.
    library: RefCell<Assets>,
    /// The files that have changed since the assets were made.
    outdated: BTreeSet<Text>,
    revision: u64,
    assets_revision: u64,
    notices: Vec<Notice>,
}

impl Workspace {
    pub fn new(folder: PathBuf, registry: Registry) -> Self {
        let files = OpenFiles::new(folder);
        Self {
            stage: Stage::new(registry.into(), assets_of(files.snapshot()), None),
            library: assets_of(files.snapshot()).into(),
            files,
            tabs: Vec::new(),
            current: 0,
            undoing: Undoing::default(),
            conflicts: BTreeSet::new(),
            outdated: BTreeSet::new(),
            revision: 0,
            assets_revision: 0,
            notices: Vec::new(),
        }
    }

    pub fn files(&self) -> &OpenFiles {
        &self.files
    }

    pub fn tabs(&self) -> &[Tab] {
        &self.tabs
    }

    /// The current tab's file.
    pub fn path(&self) -> Option<&Text> {
        self.tabs.get(self.current).map(|tab| &tab.path)
    }

    /// The current tab's file, if it is XML.
    pub fn document(&self) -> Option<&Document> {
        if let Content::Xml(document) = self.files.opened(self.path()?)? { Some(document) } else { None }
    }

    /// Any of the project's XML files, with its unsaved changes.
    pub fn document_at(&self, path: &str) -> Result<Arc<Document>, Diagnostic> {
        self.files.content(path)?.into_document(path)
    }

    /// Whether the current tab is a scene or a component.
    pub fn has_nodes(&self) -> bool {
        self.document().is_some_and(holds_nodes)
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn stage_mut(&mut self) -> &mut Stage {
        &mut self.stage
    }

    pub fn world(&self) -> &World {
        self.stage.world()
    }

    pub fn outline(&self) -> &Outline {
        self.stage.outline()
    }

    /// The project's settings, with their unsaved changes.
    pub fn project(&self) -> &Project {
        &self.world().assets.project
    }

    /// Loads an asset for a panel to show. It is kept until [`Workspace::assets_revision`] grows.
    pub fn load<T: Asset>(&self, path: &str) -> Result<Rc<T>, Diagnostic> {
        self.library.borrow_mut().load(path, &mut Report::default())
    }

    /// The path of every file of the project.
    pub fn all_files(&self) -> Vec<String> {
        self.library.borrow_mut().folder.files_under("")
    }

    /// Assets of the project as it now is, for a stage of one's own.
    pub fn new_assets(&self) -> Assets {
        assets_of(self.files.snapshot())
    }

    /// A number that grows whenever any file changes, or another tab comes to the front.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// A number that grows whenever a file comes or goes, or one that scenes use has changed.
    pub fn assets_revision(&self) -> u64 {
        self.assets_revision
    }

    /// The selected nodes, in the order they were chosen. Each is in the outline.
    pub fn selection(&self) -> &[NodeKey] {
        self.tabs.get(self.current).map_or(&[], |tab| &tab.selection)
    }

    pub fn select(&mut self, nodes: impl IntoIterator<Item = NodeKey>) {
        let (outline, mut seen) = (self.stage.outline(), BTreeSet::new());
        if let Some(tab) = self.tabs.get_mut(self.current) {
            tab.selection =
                nodes.into_iter().filter(|&key| outline.get(key).is_some() && seen.insert(key)).collect();
        }
    }

    /// Brings a file's tab to the front, opening it if need be.
    pub fn open(&mut self, path: &str) {
        self.end_gesture();
        if !self.tabs.iter().any(|tab| tab.path == path) {
            if let Err(problem) = self.expect_editable(path) {
                return self.complain(&problem);
            }
            self.tabs.push(Tab { path: path.into(), selection: Vec::new() });
        }
        self.current = self.tabs.iter().position(|tab| tab.path == path).unwrap_or_default();
        self.refresh();
    }

    fn expect_editable(&mut self, path: &str) -> Result<(), Diagnostic> {
        match self.files.open(path)? {
            Content::Bytes(_) if !FileType::of_name(path).is_some_and(FileType::is_xml) => Ok(()),
            content => check_version(&*content.into_document(path)?).map(drop),
        }
    }

    /// Closes a file's tab. Changes that are not saved stay in memory.
    pub fn close(&mut self, path: &str) {
        self.end_gesture();
        self.drop_tab(path);
        self.refresh();
    }

    fn drop_tab(&mut self, path: &str) {
        let Some(index) = self.tabs.iter().position(|tab| tab.path == path) else { return };
        self.tabs.remove(index);
        self.current =
            (self.current - usize::from(index < self.current)).min(self.tabs.len().saturating_sub(1));
    }

    /// Changes a file in memory. Follow with [`Workspace::refresh`].
    pub(super) fn put(&mut self, path: &Text, content: Content) {
        let was_scene =
            matches!(self.files.opened(path), Some(Content::Xml(it)) if it.root().name() == "scene");
        if !was_scene || content == Content::Missing {
            self.outdate(path);
        }
        if content == Content::Missing {
            self.drop_tab(path);
        }
        self.files.put(path, content);
    }

    pub(super) fn outdate(&mut self, path: &Text) {
        self.outdated.insert(path.clone());
    }

    /// Builds the stage again, which also undoes every preview.
    pub fn refresh(&mut self) {
        let content = self.path().and_then(|path| self.files.opened(path)).cloned();
        let document = if let Some(Content::Xml(it)) = &content { Some(&**it) } else { None };
        let document = document.filter(|document| holds_nodes(document));
        // The stage takes its own document as it is given, so loading everything again can wait.
        let is_outdated = self.outdated.iter().any(|path| document.is_none() || Some(path) != self.path());
        if is_outdated {
            self.outdated.clear();
            self.library = self.new_assets().into();
            self.assets_revision += 1;
        }
        let assets = is_outdated.then(|| self.new_assets());
        self.stage.rebuild(assets, document);
        if let Some(path) = self.path().filter(|path| is_level_file(path)).cloned() {
            self.stage.show_level(&path);
        }
        self.revision += 1;
        self.select(self.selection().to_vec());
    }

    /// Tells the user something in passing.
    pub fn tell(&mut self, text: impl Into<String>) {
        self.notices.push(Notice { text: text.into(), is_error: false });
    }

    /// Tells the user why something was not done.
    pub fn complain(&mut self, problem: &Diagnostic) {
        self.notices.push(Notice { text: super::sentence_of(problem), is_error: true });
    }

    pub fn has_notices(&self) -> bool {
        !self.notices.is_empty()
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }
}

fn holds_nodes(document: &Document) -> bool {
    matches!(document.root().name(), "scene" | "component")
}
