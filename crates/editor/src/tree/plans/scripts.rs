//! What the tree needs to know of scripts. It reads their text, since none is run.

use std::collections::BTreeMap;

use playfield_document::{Element, Source, empty_tag};
use playfield_player::FileType;
use playfield_world::snake_case;

use super::draft::Draft;
use super::{KindName, component_root, name_of};
use crate::model::stem_of;
use crate::model::{NodeKey, Outcome, Workspace, refusal};

/// Puts a script on a node, by its name, and selects the node.
pub fn attach_script(workspace: &Workspace, node: NodeKey, name: &str) -> Outcome {
    let (mut draft, world) = (Draft::of(workspace)?, workspace.world());
    let node = if node == NodeKey::TOP { component_root(workspace) } else { Some(node) };
    let row = node.and_then(|node| workspace.outline().get(node));
    let row = row.ok_or_else(|| refusal("a script goes on a node, and not on the scene itself"))?;
    let mut attached = world.tree.scripts(row.node).iter().filter_map(|&script| world.scripts.get(script));
    if attached.any(|script| snake_case(&script.name) == snake_case(name)) {
        return Err(refusal(format!("{:?} already has the script {name}", name_of(workspace, row.key))));
    }
    draft.apply(draft.append(row.key, &empty_tag("script", [("name", name)]))?)?;
    Ok(draft.finish().select([row.key]))
}

/// The name that a script's file goes by. `None` for any other file, and for a module outside `scripts/`.
pub fn script_name(path: &str) -> Option<&str> {
    let is_script = path.starts_with("scripts/") && FileType::of_name(path) == Some(FileType::Script);
    Some(crate::model::name_of(path).rsplit_once('.')?.0).filter(|_| is_script)
}

/// The file of a script, if it is written in Luau.
pub fn script_file(workspace: &Workspace, name: &str) -> Option<String> {
    let files = workspace.all_files();
    let named = |name: &str| files.iter().find(|path| script_name(path) == Some(name)).cloned();
    named(name).or_else(|| named(&snake_case(name)))
}

/// The scripts that say which `baseKind` they are made for.
pub fn custom_kinds(workspace: &Workspace) -> Vec<KindName> {
    let kinds = workspace.world().registry().kinds();
    let is_built_in = |name: &str| kinds.iter().any(|kind| kind.name() == name);
    let custom_kind = |path: &String| {
        script_name(path).filter(|name| !is_built_in(name))?;
        let text = text_at(workspace, path);
        let quoted = values_of(&text, "baseKind").find_map(|value| value.strip_prefix(['"', '\'']))?;
        let base = quoted.split(['"', '\'']).next().filter(|base| is_built_in(base))?;
        Some(KindName { name: stem_of(path).into(), base: Some(base.into()) })
    };
    workspace.all_files().iter().filter_map(custom_kind).collect()
}

/// Tells which of scripts' props are nodes.
pub struct NodeProps<'w> {
    workspace: &'w Workspace,
    /// By the script's name; `None` for one that has no file.
    texts: BTreeMap<String, Option<String>>,
}

impl<'w> NodeProps<'w> {
    pub fn of(workspace: &'w Workspace) -> Self {
        Self { workspace, texts: BTreeMap::new() }
    }

    /// With no file to say, a value is taken for a path if it looks like nothing else.
    pub fn is_node(&mut self, script: &str, prop: Element<'_>) -> bool {
        let read = || script_file(self.workspace, script).map(|path| text_at(self.workspace, &path));
        let [name, value] = ["name", "value"].map(|attribute| prop.get(attribute).unwrap_or_default().trim());
        match self.texts.entry(script.into()).or_insert_with(read) {
            Some(text) => values_of(text, name).any(|value| value.starts_with("prop.node")),
            None => value.contains('/') || value == "..",
        }
    }
}

fn text_at(workspace: &Workspace, path: &str) -> String {
    let bytes = workspace.files().content(path).ok().and_then(|content| content.to_bytes());
    bytes
        .and_then(|bytes| Source::decode(path, bytes).ok())
        .map(|source| source.text().into())
        .unwrap_or_default()
}

/// The text after each `name =`.
fn values_of<'t>(text: &'t str, name: &'t str) -> impl Iterator<Item = &'t str> {
    let starts_word =
        |at: usize| !text[..at].ends_with(|letter: char| letter.is_alphanumeric() || letter == '_');
    let found = text.match_indices(name).filter(move |(at, _)| starts_word(*at));
    found
        .filter_map(move |(at, _)| Some(text[at + name.len()..].trim_start().strip_prefix('=')?.trim_start()))
}
