//! Makes other files' overrides follow the nodes of the current component.

use playfield_document::{Edit, Element};
use playfield_player::FileType;
use playfield_world::MAX_COMPONENT_NESTING;
use playfield_world::paths::steps_of;

use super::future::Future;
use super::paths::{Lookup, followed};
use super::{component_of, component_root};
use crate::model::{Change, Workspace};

/// Adds to a change the edits of every file that overrides a node whose path will be another.
pub fn follow(change: Change, future: &Future) -> Change {
    let workspace = future.workspace;
    let Some(root) = component_root(workspace) else { return change };
    let rewrite = |instance: Element<'_>, change: Element<'_>| {
        let names = Vec::from_iter(steps_of(change.get("node")?.trim()));
        let inner = names_inside(workspace, instance, &names, MAX_COMPONENT_NESTING)?;
        let (outer, inner) = names.split_at(names.len() - inner);
        let new = followed(future, root, &inner.join("/"), Lookup::Inward)?;
        Some(Edit::set_attribute(change, "node", &[outer, &[&new]].concat().join("/")))
    };
    let holds_nodes =
        |path: &String| matches!(FileType::of_name(path), Some(FileType::Scene | FileType::Component));
    let others =
        workspace.all_files().into_iter().filter(|path| workspace.path().is_some_and(|own| own != path));
    others.filter(holds_nodes).fold(change, |change, path| {
        let Ok(document) = workspace.document_at(&path) else { return change };
        let overrides = document
            .root()
            .descendants()
            .flat_map(|it| it.children_named("override").map(move |own| (it, own)));
        let edit = Edit::from_iter(overrides.filter_map(|(instance, own)| rewrite(instance, own)));
        if edit.is_empty() { change } else { change.edit(&path, edit) }
    })
}

/// How many of a path's last names lie inside the current component, if it gets there from this element.
fn names_inside(workspace: &Workspace, node: Element<'_>, names: &[&str], nesting: usize) -> Option<usize> {
    let through_component = || {
        let component = component_of(node)?;
        if *workspace.path()? == component {
            return Some(names.len());
        }
        let document = workspace.document_at(&component).ok()?;
        names_inside(
            workspace,
            document.root().children_named("node").next()?,
            names,
            nesting.checked_sub(1)?,
        )
    };
    through_component().or_else(|| {
        let (name, rest) = names.split_first()?;
        names_inside(workspace, child_named(node, name)?, rest, nesting)
    })
}

fn child_named<'d>(node: Element<'d>, name: &str) -> Option<Element<'d>> {
    node.children_named("node").find(|child| playfield_world::name_of(*child) == name)
}
