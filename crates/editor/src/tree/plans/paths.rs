//! Makes the current file's paths follow the nodes that they lead to.

use playfield_document::{Edit, Element};
use playfield_schema::{NodeId, Type};
use playfield_world::paths::steps_of;

use super::draft::Draft;
use super::future::Future;
use super::scripts::NodeProps;
use super::{component_root, name_of};
use crate::model::{NodeKey, Workspace};

/// How the engine finds the node that an attribute names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lookup {
    /// By a path from the node that has it.
    Own,
    /// The same, for each of several with commas between them.
    List,
    /// By a path from an instance, which must not leave it.
    Inward,
    /// By a path from the node's parent.
    FromParent,
    /// By a path from the node or from the top, or by a name anywhere.
    Anywhere,
    /// By a path from the node, its parent or the top, or by the nearest name.
    Nearest,
}

/// The paths that kinds keep as plain text: the kind, the element inside it if any, and the attribute.
const UNDECLARED: &[(&str, Option<&str>, &str, Lookup)] = &[
    ("Animator", Some("track"), "node", Lookup::FromParent),
    ("Joint", None, "bodyA", Lookup::Nearest),
    ("Joint", None, "bodyB", Lookup::Nearest),
    ("SkinnedMesh", Some("mesh"), "bones", Lookup::List),
];

/// An attribute that names a node.
struct Mention<'w> {
    /// The node that it is a part of.
    owner: NodeKey,
    element: Element<'w>,
    attribute: &'w str,
    lookup: Lookup,
}

/// The edit that keeps every path leading where it does now.
pub fn follow(draft: &Draft, future: &Future) -> Edit {
    let rewrite = |Mention { owner, element, attribute, lookup }| {
        let old = element.get(attribute)?;
        let followed = |part: &str| {
            let new = followed(future, owner, part.trim(), lookup);
            new.map_or_else(|| part.to_owned(), |new| part.replacen(part.trim(), &new, 1))
        };
        let parts = old.split(|letter| letter == ',' && lookup == Lookup::List);
        Some(Edit::set_attribute(
            draft.same(element),
            attribute,
            &Vec::from_iter(parts.map(followed)).join(","),
        ))
    };
    mentions(future.workspace).into_iter().filter_map(rewrite).collect()
}

fn mentions(workspace: &Workspace) -> Vec<Mention<'_>> {
    let (mut mentions, mut props) = (Vec::new(), NodeProps::of(workspace));
    for row in workspace.outline().rows().iter().skip(1) {
        let Some(element) = workspace.element(row.key) else { continue };
        gather(workspace, row.node, element, &mut props, &mut mentions);
        for change in element.children_named("override") {
            mentions.push(Mention {
                owner: row.key,
                element: change,
                attribute: "node",
                lookup: Lookup::Inward,
            });
            let target =
                change.get("node").and_then(|path| workspace.world().tree.find(row.node, path.trim()));
            target
                .into_iter()
                .for_each(|target| gather(workspace, target, change, &mut props, &mut mentions));
        }
    }
    mentions
}

/// Finds those in a node's element, or in one of its overrides.
fn gather<'w>(
    workspace: &'w Workspace,
    node: NodeId,
    holder: Element<'w>,
    props: &mut NodeProps,
    mentions: &mut Vec<Mention<'w>>,
) {
    let (world, Some(row)) = (workspace.world(), workspace.outline().of_node(node)) else { return };
    let mut note =
        |element, attribute, lookup| mentions.push(Mention { owner: row.key, element, attribute, lookup });
    let kind = world.kind_of(node);
    for prop in kind.schema().props.iter().filter(|prop| prop.ty == Type::NodePath) {
        note(holder, prop.name.as_str(), Lookup::Anywhere);
    }
    for &(_, inner, attribute, lookup) in UNDECLARED.iter().filter(|(name, ..)| *name == kind.name()) {
        let Some(inner) = inner else {
            note(holder, attribute, lookup);
            continue;
        };
        let lists = holder.children().filter(|child| child.name() != "node" && child.name() != "override");
        let items = lists.flat_map(|list| [list].into_iter().chain(list.children()));
        items.filter(|item| item.name() == inner).for_each(|item| note(item, attribute, lookup));
    }
    holder.children_named("listener").for_each(|listener| note(listener, "target", Lookup::Own));
    let scripts =
        holder.children_named("script").map(|script| (script, script.get("name").unwrap_or_default()));
    for (script, name) in scripts.chain([(holder, world.kind_name(node))]) {
        let nodes = script.children_named("prop").filter(|prop| props.is_node(name.trim(), *prop));
        nodes.for_each(|prop| note(prop, "value", Lookup::Own));
    }
}

/// What a path must become, if it leads somewhere and will no longer.
pub fn followed(future: &Future, owner: NodeKey, path: &str, lookup: Lookup) -> Option<String> {
    let (workspace, is_absolute) = (future.workspace, path.starts_with('/'));
    // A component's top is that of whichever scene it is put in.
    if matches!(path, "" | ".") || is_absolute && component_root(workspace).is_some() {
        return None;
    }
    let is_name = !path.contains('/') && !path.starts_with('.');
    let own = (owner, owner);
    let parent = (workspace.outline().get(owner)?.parent?, future.parent(owner)?);
    let top = (NodeKey::TOP, NodeKey::TOP);
    let starts: &[_] = match lookup {
        _ if is_absolute => &[top],
        Lookup::Own | Lookup::List | Lookup::Inward => &[own],
        Lookup::FromParent => &[parent],
        Lookup::Anywhere if is_name => &[own],
        Lookup::Anywhere => &[own, top],
        Lookup::Nearest if is_name => &[],
        Lookup::Nearest => &[own, parent, top],
    };
    let found = starts.iter().find_map(|&(now, then)| Some((now == then, then, walk(future, now, path)?)));
    match found {
        Some((true, _, (_, true))) => None,
        Some((_, start, (target, _))) => {
            let new = format!("{}{}", if is_absolute { "/" } else { "" }, future.path(start, target));
            Some(new).filter(|new| lookup != Lookup::Inward || !new.starts_with(".."))
        }
        None if is_name => followed_name(future, owner, path, lookup),
        None => None,
    }
}

/// The node that a path leads to now, and whether each of its steps will still be there.
fn walk(future: &Future, start: NodeKey, path: &str) -> Option<(NodeKey, bool)> {
    let (outline, tree) = (future.workspace.outline(), &future.workspace.world().tree);
    steps_of(path).try_fold((start, true), |(from, holds), part| {
        let to = outline.of_node(tree.find(outline.get(from)?.node, part)?)?.key;
        let breaks = if part == ".." {
            future.is_reparented(from)
        } else {
            future.is_reparented(to) || future.is_renamed(to)
        };
        Some((to, holds && !breaks))
    })
}

/// A name that is searched for stays a name, unless another node has the new one.
fn followed_name(future: &Future, owner: NodeKey, name: &str, lookup: Lookup) -> Option<String> {
    let (workspace, outline) = (future.workspace, future.workspace.outline());
    let search = |top, name| outline.of_node(workspace.world().tree.search(outline.get(top)?.node, name)?);
    if !future.renames_any(|node| name_of(workspace, node) == name) {
        return None;
    }
    let target = match lookup {
        Lookup::Anywhere => search(NodeKey::TOP, name),
        Lookup::Nearest => outline.lineage(owner).find_map(|row| search(row.key, name)),
        _ => None,
    };
    let target = target.map(|row| row.key).filter(|&target| future.is_renamed(target))?;
    let is_taken = search(NodeKey::TOP, future.name(target)).is_some();
    Some(if is_taken { future.path(owner, target) } else { future.name(target).into() })
}
