//! From one entity to one node.

use glam::{Affine3A, Vec2, Vec3Swizzles};
use playfield_schema::Color;

use super::entity::{ACTIVE, Entity, NO_COLLISION, NOT_DRAWN, Sort};
use super::space::{Bounds, PIXELS, Pose, degrees, rounded};
use super::{BLOCK, Importer};
use crate::xml::Xml;

/// The side of the picture that footprints are drawn with.
pub(super) const BLOCK_SIDE: f32 = 16.0;
/// How far the player reaches above its middle, in Symmetry's units.
pub(super) const HEADROOM: f32 = 1.5;
/// So far that a light with no place of its own is as bright everywhere.
const SUN_RADIUS: f32 = 1_000_000.0;
/// Anything overhead that covers more square units than this is a roof, to be seen through.
const ROOF_AREA: f32 = 64.0;

/// The collision layers for each `trigger_mask`: the player is on 2, and 3 is for enemies.
const TRIGGER_MASKS: [&str; 4] = ["", "2", "3", "2 3"];

/// What a mesh's height comes to, seen from above.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Standing {
    pub z_index: i32,
    pub blocks: bool,
    pub opacity: f32,
    /// It is under the player's feet, and is drawn darker.
    is_floor: bool,
}

/// Higher things are drawn later.
pub(super) fn z_index(height: f32) -> i32 {
    (height * 10.0).round().clamp(-1e6, 1e6) as i32
}

impl Importer<'_> {
    /// The node for an entity, without a place. `pose` is the one that it will be given, and
    /// `in_world` where that puts it.
    pub(super) fn node(
        &mut self,
        entity: Entity<'_>,
        sort: Sort,
        name: &str,
        pose: Pose,
        in_world: Affine3A,
    ) -> Xml {
        let plain = || Xml::node("Node2D", name);
        let (node, used): (Xml, &[&str]) = match sort {
            Sort::Light => (light(entity, name, pose), &["color", "intensity", "radius", "cast_shadow"]),
            Sort::Mesh => (self.mesh(entity, name, pose, in_world), &[]),
            Sort::Sound => (self.sound(entity, name), &["volume", "loop", "paused", "sound_max_distance"]),
            Sort::Trigger => (trigger(entity, name, pose), &["bounding_box_min", "bounding_box_max"]),
            Sort::Door => {
                (plain().child(self.door(entity)), &["door_mask", "door_speed", "door_open_position"])
            }
            Sort::Pickup => (
                plain().child(self.pickup(entity)),
                &["pickup_key_type", "pickup_health", "pickup_spin_speed"],
            ),
            Sort::Enemy => {
                self.project
                    .lose("Enemies stand still. Their settings are kept as props, for a script to use.");
                (plain().with("groups", "enemies"), &[])
            }
            Sort::Camera => {
                self.project.lose(
                    "Cameras are plain nodes with their settings as props. The view follows the player.",
                );
                (plain(), &[])
            }
            Sort::Plain => (plain(), &[]),
        };
        let is_shown = entity.has_flag(ACTIVE) && !entity.has_flag(NOT_DRAWN);
        node.unless("visible", is_shown, true).child(self.kept.script(data_script(sort), entity, used))
    }

    fn model(&mut self, mesh: Entity<'_>) -> Bounds {
        mesh.text("geometry").map_or(Bounds::UNIT, |name| self.files.model(name, &mut self.project))
    }

    pub(super) fn standing(&mut self, mesh: Entity<'_>, in_world: Affine3A) -> Standing {
        let (Bounds { min, max }, player) = (self.model(mesh).transformed(in_world), self.player);
        let area = (max - min).xz().element_product();
        let (is_floor, is_overhead) = (max.y <= player.y, min.y >= player.y + HEADROOM);
        // A box round the player is a building that it is in.
        let is_around = !is_floor && player.xz().clamp(min.xz(), max.xz()) == player.xz();
        let is_solid = mesh.has_flag(ACTIVE) && !mesh.has_flag(NO_COLLISION) && area > 0.0;
        Standing {
            z_index: z_index(if is_around && !is_overhead { min.y } else { max.y }),
            blocks: is_solid && !is_floor && !is_overhead && !is_around,
            opacity: if is_overhead && area > ROOF_AREA { 0.25 } else { 1.0 },
            is_floor: is_floor || is_around,
        }
    }

    fn mesh(&mut self, entity: Entity<'_>, name: &str, pose: Pose, in_world: Affine3A) -> Xml {
        let (Standing { z_index, blocks, opacity, is_floor }, model) =
            (self.standing(entity, in_world), self.model(entity));
        let (middle, size) = pose.footprint(model);
        self.project.lose("Meshes are drawn as their footprints, in their own colours.");
        if let Some(texture) = entity.text("diffuse_texture") {
            self.project
                .lose(format_args!("The texture {texture:?} is not shown. {BLOCK} stands in for it."));
        }
        let shade = if is_floor { 0.6 } else { 1.0 };
        let grey = (255.0 * shade) as u8;
        let tint =
            entity.color("diffuse_color", shade).unwrap_or(Color { r: grey, g: grey, b: grey, a: u8::MAX });
        let picture = Xml::node("Sprite", "Footprint").at(middle).with("texture", BLOCK);
        let picture = picture
            .with("scaleX", size.x / BLOCK_SIDE)
            .with("scaleY", size.y / BLOCK_SIDE)
            .with("tint", tint);
        let picture = picture.unless("zIndex", z_index, 0).unless("opacity", opacity, 1.0);
        Xml::node("StaticBody", name)
            .children([picture, shape(middle, size).unless("disabled", !blocks, false)])
    }

    fn sound(&mut self, entity: Entity<'_>, name: &str) -> Xml {
        let file = entity.text("source_filename").and_then(|path| self.files.sound(path, &mut self.project));
        let reach = if entity.number("sound_attenuation_type", 2.0) == 0.0 {
            SUN_RADIUS
        } else {
            rounded(entity.number("sound_max_distance", 30.0) * PIXELS).max(1.0)
        };
        Xml::node("AudioPlayer2D", name)
            .unless("autostart", file.is_some() && !entity.flag("paused"), false)
            .unless("sound", file.unwrap_or_default(), String::new())
            .unless("volume", entity.number("volume", 1.0).max(0.0), 1.0)
            .unless("loop", entity.flag("loop"), false)
            .with("maxDistance", reach)
    }

    fn door(&mut self, entity: Entity<'_>) -> Xml {
        self.project.add("scripts/Door.luau", include_str!("scripts/Door.luau"));
        Xml::script("Door")
            .prop("keys", (entity.number("door_mask", 0.0) as u8) & 7)
            .prop("speed", rounded(entity.number("door_speed", 6.0).abs() * PIXELS))
            .prop("openX", rounded(entity.number("door_open_position", -7.0) * PIXELS))
    }

    fn pickup(&mut self, entity: Entity<'_>) -> Xml {
        self.project.add("scripts/Pickup.luau", include_str!("scripts/Pickup.luau"));
        let is_key = entity.number("pickup_type", 0.0) == 0.0;
        let script = Xml::script("Pickup").prop("spin", -entity.number("pickup_spin_speed", 0.0) + 0.0);
        if is_key {
            script.prop("keys", (entity.number("pickup_key_type", 0.0) as u8) & 7)
        } else {
            script.prop("health", entity.number("pickup_health", 0.0))
        }
    }
}

/// The script that keeps the other keys of a sort of entity.
pub(super) fn data_script(sort: Sort) -> &'static str {
    match sort {
        Sort::Plain => "EntityData",
        Sort::Camera => "CameraData",
        Sort::Light => "LightData",
        Sort::Mesh => "MeshData",
        Sort::Sound => "SoundData",
        Sort::Enemy => "EnemyData",
        Sort::Trigger => "TriggerData",
        Sort::Door => "DoorData",
        Sort::Pickup => "PickupData",
    }
}

/// Whether an entity is a spot light whose cone shows from above. One that looks down makes a disc.
pub(super) fn is_cone(entity: Entity<'_>, pose: Pose) -> bool {
    entity.sort() == Some(Sort::Light)
        && entity.number("light_type", 2.0) == 0.0
        && pose.forward().length() > 0.5
}

/// Gives a node an entity's place. A cone lies along its node's x axis, where Symmetry's lies along -z.
pub(super) fn placed(node: Xml, entity: Entity<'_>, pose: Pose) -> Xml {
    let (node, forward) = (pose.place(node), pose.forward());
    if is_cone(entity, pose) {
        node.with("rotation", degrees(libm::atan2f(forward.y, forward.x)))
    } else {
        node
    }
}

fn light(entity: Entity<'_>, name: &str, pose: Pose) -> Xml {
    let is_sun = entity.number("light_type", 2.0) == 1.0;
    let radius = if is_sun { SUN_RADIUS } else { entity.number("radius", 20.0).trunc().max(0.0) * PIXELS };
    let light = Xml::node("Light2D", name)
        .with("lightColor", entity.color("color", 1.0).unwrap_or(Color::WHITE))
        .unless("energy", entity.number("intensity", 1.0).max(0.0), 1.0)
        .with("lightRadius", radius)
        .unless("shadows", entity.flag("cast_shadow") && !is_sun, true);
    let width = (entity.number("outer_angle", 30.0) * 2.0).clamp(1.0, 359.0);
    if is_cone(entity, pose) { light.with("lightKind", "Spot").with("spotAngle", width) } else { light }
}

fn trigger(entity: Entity<'_>, name: &str, pose: Pose) -> Xml {
    let (middle, size) = pose.footprint(entity.bounds(Bounds::UNIT));
    let mask = TRIGGER_MASKS[entity.number("trigger_mask", 3.0) as usize & 3];
    let shape =
        shape(middle, size).unless("disabled", size.min_element() <= 0.0 || !entity.has_flag(ACTIVE), false);
    Xml::node("Area", name).with("collisionMask", mask).child(shape)
}

fn shape(middle: Vec2, size: Vec2) -> Xml {
    let size = size.max(Vec2::splat(0.1));
    Xml::node("CollisionShape", "Shape").at(middle).with("width", size.x).with("height", size.y)
}
