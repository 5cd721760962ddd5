//! What each change to the tree does to the files. Nothing here draws.

mod adding;
mod components;
mod draft;
mod file_nodes;
mod future;
mod kinds;
mod localizing;
mod moving;
mod names;
mod outer_overrides;
mod paths;
mod place;
mod removing;
mod scripts;
mod starters;

pub use adding::{add_node, add_node_at_each, add_nodes, duplicate};
pub use components::{component_holding, component_path, extract, would_hold_itself};
pub use file_nodes::{add_file, instance_of};
pub use kinds::{KindName, change_kind};
pub use localizing::make_local;
pub use moving::{Direction, can_move, move_by_one, move_to, rename};
pub use place::Place;
pub use removing::{copy, delete};
pub use scripts::{attach_script, custom_kinds, script_file};
pub use starters::add_kind;

use playfield_document::{Diagnostic, Element};
use playfield_world::INSTANCE_KIND;

use crate::model::{Home, NodeKey, Row, Workspace, refusal, tag_round};

pub fn name_of(workspace: &Workspace, node: NodeKey) -> &str {
    workspace.outline().get(node).map_or("", |row| &workspace.world().tree.common(row.node).name)
}

/// The current file's first node, if that is a component.
pub fn component_root(workspace: &Workspace) -> Option<NodeKey> {
    workspace.document().filter(|document| document.root().name() == "component")?;
    Some(workspace.outline().rows().get(1)?.key)
}

/// The file that an instance's element names.
fn component_of(node: Element<'_>) -> Option<String> {
    playfield_world::plain_path(
        node.get("component").filter(|_| node.get("kind") == Some(INSTANCE_KIND))?.trim(),
    )
}

/// A node's element in the current file, or where else the node is changed.
pub fn own_element(workspace: &Workspace, node: NodeKey) -> Result<Element<'_>, Diagnostic> {
    let (name, home) = (name_of(workspace, node), workspace.outline().get(node).map(|row| row.home));
    workspace.element(node).filter(|_| node != NodeKey::TOP).ok_or_else(|| {
        refusal(match home {
            Some(Home::Inside(_)) => format!("{name:?} is part of a component; open that to change its tree"),
            Some(Home::Generated) => format!("a level or a map made {name:?}, so it is changed there"),
            _ => "select a node first".into(),
        })
    })
}

/// Those of some nodes that the current file spells out and that lie under none of the others.
fn own_branches<'w>(workspace: &'w Workspace, nodes: &[NodeKey]) -> Result<Vec<&'w Row>, Diagnostic> {
    let own = Vec::from_iter(nodes.iter().copied().filter(|&node| workspace.element(node).is_some()));
    let branches = workspace.outline().outermost(&own);
    if branches.is_empty() {
        own_element(workspace, nodes.last().copied().unwrap_or(NodeKey::TOP))?;
    }
    Ok(branches)
}

/// [`own_branches`], for a change that would leave a component with no root or with two.
fn loose_branches<'w>(workspace: &'w Workspace, nodes: &[NodeKey]) -> Result<Vec<&'w Row>, Diagnostic> {
    let (branches, root) = (own_branches(workspace, nodes)?, component_root(workspace));
    if branches.iter().any(|row| Some(row.key) == root) {
        return Err(refusal("a component keeps its one root").help("its name and its kind can be changed"));
    }
    Ok(branches)
}
