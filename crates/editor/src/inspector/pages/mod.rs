//! Makes the forms, from declarations and from what the files say.

mod files;
mod input;
mod listeners;
mod lists;
mod names;
mod nodes;
mod project;
mod rows;
mod scripts;
mod shader;

use std::cell::RefCell;
use std::rc::Rc;

use playfield_schema::{Schema, Text};
use rustc_hash::FxHashMap;

use super::catalog::Catalog;
use super::plan::Item;
use crate::model::Workspace;
pub use files::of_file;
pub use input::add_binding;
pub use nodes::{follow_stage, of_selection};

/// The names that have been found for each property, by its name and its doc.
type KnownNames = FxHashMap<(Text, &'static str), Rc<[Text]>>;

/// Makes the parts of one page.
struct Maker<'a> {
    workspace: &'a Workspace,
    catalog: &'a Catalog,
    /// The node, or the file's root.
    root: Item<'a>,
    schema: &'static Schema,
    known_names: RefCell<KnownNames>,
}

impl<'a> Maker<'a> {
    fn new(workspace: &'a Workspace, catalog: &'a Catalog, root: Item<'a>, schema: &'static Schema) -> Self {
        Self { workspace, catalog, root, schema, known_names: RefCell::default() }
    }
}
