//! All that the viewport knows of particular kinds.

use egui::Color32;
use playfield_schema::{NodeId, Value};
use playfield_world::{Category, World};

use super::forms::Form::{self, *};
use super::forms::Hold;
use super::forms::Space::{self, *};

const SHAPES: &[&str] = &["CollisionShape", "LightOccluder"];
const BODIES: &[&str] = &["Area", "CharacterMover", "DynamicBody", "StaticBody"];
const CONTROLS: &[&str] =
    &["Button", "CheckBox", "Panel", "ProgressBar", "RichText", "ScrollBox", "Slider", "TextField"];
/// The kinds whose place means nothing.
pub const PLACELESS: &[&str] = &["Animator", "AudioPlayer", "MusicPlayer", "ScreenEffect", "StateMachine"];
const SIZE: [&str; 2] = ["width", "height"];

/// The kinds, a property and the value that it must have, and what their handles drive.
type Entry = (&'static [&'static str], Option<(&'static str, &'static str)>, Space, Form);

/// The first that fits a node counts.
const FORMS: &[Entry] = &[
    (SHAPES, Some(("shape", "Rectangle")), Own, Sides(SIZE, Hold::Middle)),
    (SHAPES, Some(("shape", "Circle")), Round, Radius("radius")),
    (SHAPES, Some(("shape", "Capsule")), Own, Capsule { radius: "radius", height: "height" }),
    (SHAPES, Some(("shape", "Polygon")), Own, Points { is_closed: true }),
    (SHAPES, Some(("shape", "Segment")), Own, Points { is_closed: false }),
    (&["Line2D"], Some(("closed", "true")), Own, Points { is_closed: true }),
    (&["Line2D"], None, Own, Points { is_closed: false }),
    (&["Light2D"], Some(("lightKind", "Spot")), Turned, Cone { radius: "lightRadius", angle: "spotAngle" }),
    (&["Light2D"], None, Turned, Radius("lightRadius")),
    (&["CameraZone", "NavRegion"], None, Upright, Sides(SIZE, Hold::Corner)),
    (&["Camera"], None, Upright, Sides(["deadzoneX", "deadzoneY"], Hold::Mirrored)),
    (&["CameraView"], None, Screen, Sides(SIZE, Hold::Corner)),
    (&["DialogueBox"], None, Screen, Sides(["boxWidth", "boxHeight"], Hold::Corner)),
    (CONTROLS, None, Screen, Sides(SIZE, Hold::Anchor)),
    (&["TouchButton", "VirtualJoystick"], None, Screen, Radius("touchRadius")),
    (&["RayCast"], None, Own, Point("Target", ["targetX", "targetY"])),
    (&["Joint"], Some(("joint", "Distance")), Own, Point("Second anchor", ["offsetX", "offsetY"])),
    (&["AudioPlayer2D"], None, Upright, Radius("maxDistance")),
    (&["NavAgent"], None, Upright, Radius("avoidRadius")),
    (&["ParticleEmitter"], None, Own, Spread("spread")),
    (&["Bone2D"], None, Own, Length("boneLength")),
];

fn is_one_of(world: &World, node: NodeId, kinds: &[&str]) -> bool {
    world.tree.is_alive(node) && kinds.contains(&world.kind_of(node).name())
}

fn is_on(world: &World, node: NodeId, property: &str) -> bool {
    world.get(node, property).is_ok_and(|value| value == Value::Bool(true))
}

pub fn form_of(world: &World, node: NodeId) -> Option<(Space, Form)> {
    let has =
        |(property, value): (&str, &str)| world.get(node, property).is_ok_and(|it| it.to_string() == value);
    let fits = |(kinds, condition, ..): &&Entry| is_one_of(world, node, kinds) && condition.is_none_or(has);
    let &(.., space, form) = FORMS.iter().find(fits)?;
    let follows_slice = is_one_of(world, node, &["CollisionShape"]) && !has(("slice", ""));
    (!follows_slice).then_some((space, form))
}

/// The colour of a form's outline, for a node whose own gizmo shows only once physics runs.
pub fn color_of_form(world: &World, node: NodeId) -> Color32 {
    let body = world.tree.lineage(node).find(|&above| is_body(world, above));
    let is_sensor = body.is_some_and(|body| is_one_of(world, body, &["Area"]));
    if is_sensor { Color32::from_rgb(0xb7, 0x8c, 0xff) } else { Color32::from_rgb(0x4d, 0xe0, 0xd0) }
}

/// It and the nodes under it are picked as one thing.
pub fn is_body(world: &World, node: NodeId) -> bool {
    is_one_of(world, node, BODIES)
}

/// Its outline is all there is to see of it, so it needs no marker.
pub fn is_shape(world: &World, node: NodeId) -> bool {
    is_one_of(world, node, SHAPES)
}

/// Its gizmo shows that it is selected better than a box would.
pub fn is_own_outline(world: &World, node: NodeId) -> bool {
    is_one_of(world, node, CONTROLS) || is_shape(world, node) && form_of(world, node).is_some()
}

/// Its place means nothing, so a marker would only be in the way of its parent.
pub fn is_placeless(world: &World, node: NodeId) -> bool {
    is_one_of(world, node, PLACELESS)
}

/// Its gizmo would be clutter unless it is selected.
pub fn has_busy_gizmo(world: &World, node: NodeId) -> bool {
    is_placeless(world, node)
        || is_one_of(world, node, CONTROLS)
        || is_one_of(world, node, &["AudioPlayer2D", "Light2D", "Line2D", "ParticleEmitter", "SkinnedMesh"])
}

/// What it draws may go on for ever.
pub fn is_endless(world: &World, node: NodeId) -> bool {
    is_one_of(world, node, &["ParallaxLayer"])
}

/// What it draws comes and goes, and says nothing of its size.
pub fn is_fleeting(world: &World, node: NodeId) -> bool {
    is_one_of(world, node, &["ParticleEmitter", "Trail2D"])
}

/// It lies behind everything, so a drag that starts on it is meant as a box, until it is selected.
pub fn is_scenery(world: &World, node: NodeId) -> bool {
    is_endless(world, node) || world.kind_of(node).category() == Category::Levels
}

/// A step changes how it looks, and moves no node.
pub fn is_animated(world: &World, node: NodeId) -> bool {
    match world.kind_of(node).name() {
        "AnimatedSprite" => is_on(world, node, "playing"),
        "TileMap" => is_on(world, node, "animate"),
        name => matches!(name, "ParticleEmitter" | "TiledMap"),
    }
}
