//! The pages for an XML file that holds no nodes.

use playfield_schema::Props;
use playfield_world::Project;

use super::Maker;
use crate::inspector::catalog::Catalog;
use crate::inspector::form::Page;
use crate::inspector::plan::{Inheritance, Item};
use crate::look;
use crate::model::stem_of;
use crate::model::{NodeKey, Workspace};

/// None for a file that nothing declares.
pub fn of_file(workspace: &Workspace, catalog: &Catalog) -> Vec<Page> {
    let inheritance = Inheritance::default();
    let root = Item::of(workspace, NodeKey::TOP, &inheritance);
    if root.tag() == "project" {
        return Maker::new(workspace, catalog, root, Project::schema()).project();
    }
    let declared = playfield_nodes::xml_files().into_iter().find(|(tag, ..)| *tag == root.tag());
    let (Some((.., schema)), Some(path)) = (declared, workspace.path()) else { return Vec::new() };
    let maker = Maker::new(workspace, catalog, root, schema);
    let mut parts = maker.attribute_rows(&maker.root, &schema.props, "");
    parts.extend(maker.list_sections());
    vec![Page {
        subtitle: path.to_string(),
        doc: schema.doc,
        ..Page::new(look::icon_of_file(path), stem_of(path), parts)
    }]
}
