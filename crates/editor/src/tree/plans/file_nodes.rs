//! The right node for each type of file.

use glam::Vec2;
use playfield_aseprite::{Aseprite, LayerKind};
use playfield_document::empty_tag;
use playfield_levels::binary::is_binary_world;
use playfield_player::FileType;
use playfield_world::{INSTANCE_KIND, PLACEMENT};

use super::names::capitalized;
use super::scripts::script_name;
use super::{add_node, attach_script};
use crate::model::stem_of;
use crate::model::{Change, NodeKey, Outcome, Setting, Workspace, refusal};

/// A kind, and its attribute that takes a file.
type Usage = (&'static str, &'static str);

const SPRITE: Usage = ("Sprite", "texture");
const ANIMATED_SPRITE: Usage = ("AnimatedSprite", "animations");
const TILE_MAP: Usage = ("TileMap", "tilemap");
const LDTK_LEVEL: Usage = ("LDtkLevel", "ldtk");
const TILED_MAP: Usage = ("TiledMap", "map");
const WORLD_MAP: Usage = ("WorldMap", "world");
const DIALOGUE_BOX: Usage = ("DialogueBox", "dialogue");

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
            let (kind, attribute) = usage_of(workspace, path).ok_or_else(no_use)?;
            let name =
                Some(capitalized(stem_of(path))).filter(|name| !name.is_empty()).unwrap_or(kind.into());
            if kind == INSTANCE_KIND {
                return add_node(workspace, parent, &instance_of(workspace, path, &name), place);
            }
            // A map stays at the origin, so that its cells lie on the grid.
            let place =
                place.filter(|_| ![TILE_MAP, LDTK_LEVEL, TILED_MAP, WORLD_MAP].contains(&(kind, attribute)));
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
    let usage =
        [TILE_MAP, LDTK_LEVEL, TILED_MAP, WORLD_MAP, DIALOGUE_BOX].into_iter().find(|it| it.0 == kind)?;
    let is_worth_reading = |path: &String| match FileType::of_name(path) {
        Some(FileType::Aseprite) => usage == TILE_MAP,
        other => other.is_some() || path.to_lowercase().ends_with(".dat"),
    };
    let files = workspace.all_files().into_iter().filter(is_worth_reading);
    let mut files = files.filter(|path| usage_of(workspace, path) == Some(usage));
    Some((usage.1, files.next().filter(|_| files.next().is_none())?))
}

fn usage_of(workspace: &Workspace, path: &str) -> Option<Usage> {
    let lower_case = path.to_lowercase();
    let Some(file_type) = FileType::of_name(path) else { return usage_by_content(workspace, path) };
    Some(match file_type {
        FileType::Image | FileType::Atlas => SPRITE,
        FileType::Aseprite => {
            workspace.load::<Aseprite>(path).map_or(SPRITE, |file| usage_of_aseprite(&file))
        }
        FileType::Animations => ANIMATED_SPRITE,
        FileType::Component => (INSTANCE_KIND, "component"),
        FileType::Level if lower_case.ends_with(".ldtk") => LDTK_LEVEL,
        FileType::Level => TILED_MAP,
        FileType::Sound if lower_case.contains("music") => ("MusicPlayer", "sound"),
        FileType::Sound => ("AudioPlayer", "sound"),
        FileType::Dialogue | FileType::Yarn => DIALOGUE_BOX,
        FileType::Font => ("Label", "font"),
        FileType::Shader => ("ScreenEffect", "shader"),
        _ => return None,
    })
}

fn usage_of_aseprite(file: &Aseprite) -> Usage {
    if file.layers.iter().any(|layer| matches!(layer.kind, LayerKind::Tilemap { .. })) {
        TILE_MAP
    } else if file.frames.len() > 1 || !file.tags.is_empty() {
        ANIMATED_SPRITE
    } else {
        SPRITE
    }
}

/// A binary world may have any name, and both level editors can save as plain `.json`.
fn usage_by_content(workspace: &Workspace, path: &str) -> Option<Usage> {
    let bytes = workspace.files().content(path).ok()?.to_bytes()?;
    if is_binary_world(&bytes) {
        return Some(WORLD_MAP);
    }
    let text = path.to_lowercase().ends_with(".json").then(|| String::from_utf8_lossy(&bytes))?;
    let signs = [("\"jsonVersion\"", LDTK_LEVEL), ("\"orientation\"", TILED_MAP)];
    signs.into_iter().find(|(key, _)| text.contains(key)).map(|(_, usage)| usage)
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
