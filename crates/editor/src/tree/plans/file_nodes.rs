//! Putting a file in the tree.

use glam::Vec2;
use playfield_document::empty_tag;
use playfield_player::FileType;
use playfield_world::{INSTANCE_KIND, PLACEMENT};

use super::names::capitalized;
use super::scripts::script_name;
use super::{add_node, attach_script};
use crate::model::{Change, NodeKey, Outcome, Setting, Usage, Workspace, refusal, stem_of};

/// [`add_node`], with the right node for a file: a Sprite for an image, an instance for a component.
/// A script, a shader or a material is put on `parent` instead.
pub fn add_file(workspace: &Workspace, parent: NodeKey, path: &str, place: Option<Vec2>) -> Outcome {
    let set = |property| {
        Ok(Change::from(workspace.write_settings(&[Setting::new(parent, property, path)])?).select([parent]))
    };
    let parent_kind = workspace.outline().get(parent).map(|row| workspace.world().kind_of(row.node));
    match FileType::of_name(path) {
        Some(FileType::Script) => {
            let name = script_name(path).ok_or_else(|| refusal("a node's script must be under scripts/"))?;
            attach_script(workspace, parent, name)
        }
        Some(FileType::Shader) if parent != NodeKey::TOP => set("shader"),
        Some(FileType::Material) if parent_kind.is_some_and(|it| it.property("material").is_some()) => {
            set("material")
        }
        Some(FileType::Material) => Err(refusal("a material goes on a body")),
        Some(FileType::Scene) => Err(refusal("a scene cannot be put in another").help("use a component")),
        _ => {
            let no_use = || refusal(format!("no kind of node shows or plays {path}"));
            let usage @ Usage { kind, attribute } = Usage::of(workspace, path).ok_or_else(no_use)?;
            let name =
                Some(capitalized(stem_of(path))).filter(|name| !name.is_empty()).unwrap_or(kind.into());
            if kind == INSTANCE_KIND {
                return add_node(workspace, parent, &instance_of(workspace, path, &name), place);
            }
            // A map stays at the origin, so that its cells lie on the grid.
            let place = place.filter(|_| !Usage::MAPS.contains(&usage));
            let more = companion(workspace, kind, path);
            let attributes = [("kind", kind), ("name", &name), (attribute, path)].into_iter();
            let xml = empty_tag("node", attributes.chain(more.iter().map(|(name, value)| (*name, &**value))));
            add_node(workspace, parent, &xml, place)
        }
    }
}

/// An instance of a component. It has the layer, angle and size of the root, which it would otherwise undo.
pub fn instance_of(workspace: &Workspace, path: &str, name: &str) -> String {
    let component = workspace.document_at(path).ok();
    let root = component.as_ref().and_then(|document| document.root().children_named("node").next());
    let kept = PLACEMENT.into_iter().filter(|name| !matches!(*name, "x" | "y"));
    let kept = kept.filter_map(|name| Some((name, root?.get(name)?)));
    empty_tag("node", [("kind", INSTANCE_KIND), ("name", name), ("component", path)].into_iter().chain(kept))
}

/// The attribute and the file for a kind that is of no use without one, if the project has just one.
pub fn only_file_for(workspace: &Workspace, kind: &str) -> Option<(&'static str, String)> {
    let usage = Usage::MAPS.into_iter().chain([Usage::DIALOGUE_BOX]).find(|it| it.kind == kind)?;
    let is_worth_reading = |path: &String| match FileType::of_name(path) {
        Some(FileType::Aseprite) => usage == Usage::TILE_MAP,
        other => other.is_some() || path.to_lowercase().ends_with(".dat"),
    };
    let files = workspace.all_files().into_iter().filter(is_worth_reading);
    let mut files = files.filter(|path| Usage::of(workspace, path) == Some(usage));
    Some((usage.attribute, files.next().filter(|_| files.next().is_none())?))
}

/// The attribute without which a file's node would show nothing.
fn companion(workspace: &Workspace, kind: &str, path: &str) -> Option<(&'static str, String)> {
    if kind == "Label" {
        return Some(("text", "Label".into()));
    }
    let atlas =
        (FileType::of_name(path) == Some(FileType::Atlas)).then(|| workspace.document_at(path))?.ok()?;
    Some(("region", atlas.root().children_named("region").next()?.get("name")?.into()))
}
