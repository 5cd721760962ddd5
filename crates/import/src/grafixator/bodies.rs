//! Physics bodies, and the boxes that bullets and the hero hit.

use super::Importer;
use super::actor::Parts;
use super::cast::Actor;
use super::properties::{BODY, LIGHT, PLATFORM, item};
use crate::xml::Xml;

/// Collision layers. `layers.luau` gives scripts the same numbers.
pub(super) mod layer {
    pub const TILES: u32 = 1;
    pub const OBSTACLES: u32 = 2;
    pub const LOOSE_BODIES: u32 = 3;
    pub const HERO_BODY: u32 = 4;
    pub const HERO: u32 = 5;
    pub const DESTRUCTIBLES: u32 = 6;
    pub const PICKUPS: u32 = 7;
}

pub(super) fn with_layers(body: Xml, own: &[u32], meets: &[u32]) -> Xml {
    let list = |layers: &[u32]| layers.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
    body.with("collisionLayer", list(own)).with("collisionMask", list(meets))
}

pub(super) fn with_surface(body: Xml, friction: f32, restitution: f32) -> Xml {
    body.unless("friction", friction.clamp(0.0, 1000.0), 0.6).unless(
        "restitution",
        restitution.clamp(0.0, 1.0),
        0.0,
    )
}

/// A body without density would have no mass, where Grafixator's physics gave it about a kilogram.
pub(super) fn with_density(body: Xml, density: f32) -> Xml {
    body.unless("density", if density > 0.0 { density } else { 1.0 }, 1.0)
}

pub(super) fn obstacle(name: &str) -> Xml {
    Xml::node("StaticBody", name).with("collisionLayer", layer::OBSTACLES)
}

pub(super) fn shape() -> Xml {
    Xml::node("CollisionShape", "Shape")
}

impl Actor<'_> {
    pub fn box_shape(&self) -> Xml {
        shape().with("width", self.size.x).with("height", self.size.y)
    }

    pub fn round_shape(&self) -> Xml {
        shape().with("shape", "Circle").with("radius", self.size.x as f32 / 2.0)
    }

    pub fn hitbox(&self, own: &[u32], meets: &[u32]) -> Xml {
        with_layers(Xml::node("Area", "Hitbox"), own, meets).child(self.box_shape())
    }
}

impl Importer<'_> {
    pub(super) fn add_body(&mut self, actor: &Actor, parts: &mut Parts) {
        let (body, is_platform) = (actor.property(BODY), actor.property(PLATFORM).is_some());
        let form = body.and_then(|body| item(body, "SHP"));
        if is_platform || form == Some("ST") {
            parts.root = obstacle(&actor.name);
            // A visible shape casts shadows, and would shut its own light in.
            parts.children.push(actor.box_shape().unless("visible", actor.property(LIGHT).is_none(), true));
        } else if body.is_some() {
            let meets = [layer::TILES, layer::OBSTACLES, layer::LOOSE_BODIES, layer::HERO_BODY];
            parts.root = with_layers(Xml::node("DynamicBody", &actor.name), &[layer::LOOSE_BODIES], &meets);
            parts.children.push(if form == Some("CI") { actor.round_shape() } else { actor.box_shape() });
        }
        if let Some(body) = body {
            let [density, friction, restitution] =
                ["DEN", "FRI", "RES"].map(|name| self.number(body, name, 1.0));
            parts.root = with_density(with_surface(parts.root.clone(), friction, restitution), density);
        }
    }
}
