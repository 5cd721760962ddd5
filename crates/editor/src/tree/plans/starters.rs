//! What a new node starts with, so that it is of use at once.

use glam::Vec2;
use playfield_world::Category;

use super::file_nodes::only_file_for;
use super::names::capitalized;
use super::{KindName, Place, add_node, tag_round};
use crate::model::{NodeKey, Outcome, Workspace};
use crate::viewport::PLACELESS;

const SHAPE: &str = r#"<node kind="CollisionShape" name="Shape"/>"#;

/// A kind, its attributes and what is inside it.
type Starter = (&'static str, &'static [(&'static str, &'static str)], &'static str);

const STARTERS: &[Starter] = &[
    ("Area", &[], SHAPE),
    ("Button", &[("text", "Button")], ""),
    ("CameraView", &[("width", "160"), ("height", "90")], ""),
    ("CameraZone", &[("width", "320"), ("height", "180")], ""),
    ("CharacterMover", &[], SHAPE),
    ("CheckBox", &[("text", "Option")], ""),
    ("DynamicBody", &[], SHAPE),
    ("Label", &[("text", "Label")], ""),
    ("Line2D", &[("points", "0,0 32,-16 64,0")], ""),
    ("Menu", &[], "<item label=\"Play\"/>\n<item label=\"Quit\" action=\"quit\"/>"),
    ("NavRegion", &[("width", "320"), ("height", "180")], ""),
    ("Panel", &[("width", "160"), ("height", "100")], ""),
    ("ProgressBar", &[("value", "0.5")], ""),
    ("RichText", &[("text", "Text")], ""),
    ("ScreenEffect", &[("shader", "builtin:crt")], ""),
    ("ScrollBox", &[("width", "160"), ("height", "100")], ""),
    ("Skeleton2D", &[], r#"<node kind="Bone2D" name="Bone"/>"#),
    ("Slider", &[("value", "0.5")], ""),
    ("StaticBody", &[], SHAPE),
    ("TextField", &[("placeholder", "Type here")], ""),
    ("TouchButton", &[("text", "A")], ""),
];

/// Adds a node of a kind. At a scene's top it goes to `view`, the middle of what the viewport shows,
/// unless the user has pointed `here`.
pub fn add_kind(
    workspace: &Workspace,
    parent: NodeKey,
    kind: &KindName,
    view: Vec2,
    here: Option<Vec2>,
) -> Outcome {
    let built_as = kind.base.as_ref().unwrap_or(&kind.name).as_str();
    let category = kind.info(workspace).map(|info| info.category());
    let is_at_top = Place::inside(parent).allowed(workspace).parent == NodeKey::TOP;
    let (_, values, inner) = STARTERS.iter().find(|(name, ..)| *name == built_as).unwrap_or(&("", &[], ""));
    let (name, file) = (capitalized(&kind.name), only_file_for(workspace, built_as));
    let screen_layer = (0..8).rfind(|&layer| workspace.world().scene().is_screen_layer(layer));
    let layer = screen_layer.filter(|_| is_at_top && category == Some(Category::Ui)).map(|it| it.to_string());

    let attributes = [
        Some(("kind", kind.name.as_str())),
        kind.base.as_deref().map(|base| ("baseKind", base)),
        Some(("name", &name)),
        layer.as_deref().map(|layer| ("layer", layer)),
        file.as_ref().map(|(attribute, path)| (*attribute, path.as_str())),
    ];
    let xml = tag_round("node", attributes.into_iter().flatten().chain(values.iter().copied()), inner);
    let is_placed = is_at_top && category != Some(Category::Levels) && !PLACELESS.contains(&built_as);
    add_node(workspace, parent, &xml, here.or(is_placed.then(|| view.round())))
}
