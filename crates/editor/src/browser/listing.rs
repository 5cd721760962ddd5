//! The rows of the Files panel, listed again only when they may differ.

use std::collections::BTreeSet;

use playfield_schema::Text;
use playfield_world::{Entry, Files};

use crate::look;
use crate::model::{EditedFiles, Workspace, join};

#[derive(Clone)]
pub(super) struct Item {
    pub path: Text,
    pub is_folder: bool,
}

impl Item {
    pub fn new(path: &str, is_folder: bool) -> Self {
        Self { path: path.into(), is_folder }
    }
}

pub(super) struct Listing {
    pub search: String,
    unfolded: BTreeSet<Text>,
    items: Vec<Item>,
    /// The assets' revision and the search that the items are of.
    listed: Option<(u64, String)>,
}

impl Default for Listing {
    fn default() -> Self {
        let unfolded = ["scenes", "components"].map(Text::from).into();
        Self { search: String::new(), unfolded, items: Vec::new(), listed: None }
    }
}

impl Listing {
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn index_of(&self, path: &str) -> Option<usize> {
        self.items.iter().position(|item| item.path == path)
    }

    /// Whether it lists the files that match a search, without their folders.
    pub fn is_flat(&self) -> bool {
        !self.search.trim().is_empty()
    }

    pub fn is_unfolded(&self, folder: &str) -> bool {
        self.unfolded.contains(folder)
    }

    pub fn toggle(&mut self, folder: &Text) {
        if !self.unfolded.remove(folder) {
            self.unfolded.insert(folder.clone());
        }
        self.forget();
    }

    pub fn unfold_to(&mut self, path: &str) {
        self.unfolded.extend(path.match_indices('/').map(|(end, _)| path[..end].into()));
        self.search.clear();
        self.forget();
    }

    /// Has the folders listed again.
    pub fn forget(&mut self) {
        self.listed = None;
    }

    pub fn follow(&mut self, workspace: &Workspace) {
        let wanted = (workspace.assets_revision(), self.search.clone());
        if self.listed.replace(wanted.clone()) == Some(wanted) {
            return;
        }
        self.items.clear();
        if self.is_flat() {
            let matches =
                workspace.all_files().into_iter().filter(|path| look::matches_search(path, &self.search));
            self.items.extend(matches.map(|path| Item::new(&path, false)));
        } else {
            self.list(&workspace.files().snapshot(), "");
        }
    }

    fn list(&mut self, files: &EditedFiles, folder: &str) {
        let mut entries = files.list(folder);
        entries.retain(|entry| !entry.name.starts_with('.'));
        entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
        for Entry { name, is_folder } in entries {
            let path = join(folder, &name);
            self.items.push(Item::new(&path, is_folder));
            if is_folder && self.is_unfolded(&path) {
                self.list(files, &path);
            }
        }
    }
}
