//! The hero, and its five ways to move.

use glam::vec2;
use playfield_levels::grafixator::Property;

use super::actor::Parts;
use super::bodies::{layer, with_density, with_layers, with_surface};
use super::cast::Actor;
use super::properties::{BODY, DESTRUCTIBLE, PICKUP, PLATFORM};
use super::{FRAME_RATE, Importer, pair, tidy};
use crate::xml::Xml;

impl Importer<'_> {
    pub(super) fn add_hero(&mut self, actor: &Actor, hero: &Property, parts: &mut Parts) {
        let movement = self.movement(hero);
        if movement == "STANDARD" {
            let mover = Xml::node("CharacterMover", &actor.name).with("topDown", true);
            parts.root = with_layers(mover, &[layer::HERO_BODY], &[layer::TILES, layer::LOOSE_BODIES]);
            parts.children.push(actor.box_shape());
        } else {
            let body = Xml::node("DynamicBody", &actor.name).with("fixedRotation", true);
            let body =
                with_density(with_surface(body, self.map.friction, self.map.restitution), self.map.density);
            let meets = [layer::TILES, layer::OBSTACLES, layer::LOOSE_BODIES];
            parts.root = with_layers(body, &[layer::HERO_BODY], &meets);
            parts.children.push(actor.round_shape());
        }
        parts.groups.push("hero");
        parts.children.push(actor.hitbox(&[layer::HERO], &[layer::PICKUPS]));

        let is_ship = movement == "SPACESHIP";
        let turns = !is_ship && self.flag(hero, "charRotateToDir", false);
        parts.turns = turns || is_ship;
        let mut script = self.script("Hero");
        if turns {
            script = script.prop("turns", true);
        } else if actor.is_animated() && !is_ship {
            script = script.prop("mirrors", true);
        }
        if self.has_torch(actor) {
            script = script.prop("torch", "Light");
        }
        parts.scripts.extend([script, self.controls(hero, movement)]);
        parts.scripts.extend(self.gun(hero, is_ship));

        let unfit = [BODY, DESTRUCTIBLE[0], DESTRUCTIBLE[1], PICKUP, PLATFORM];
        for property in unfit.iter().filter_map(|key| actor.property(key)) {
            self.lose_at(property.line, format_args!("{} has no effect on the hero", property.key));
        }
    }

    pub(super) fn movement(&mut self, hero: &Property) -> &'static str {
        self.word(hero, "movementType", &["STANDARD", "PLATFORMER", "SPACESHIP", "JUMP", "CATAPULT"])
    }

    /// In pixels a second.
    pub(super) fn camera_speed(&mut self, hero: &Property) -> f32 {
        tidy(self.number(hero, "cameraSpeed", 4.0).trunc() * FRAME_RATE)
    }

    fn controls(&mut self, hero: &Property, movement: &str) -> Xml {
        let (tile, meter) = (self.tile_size(), self.pixels_per_meter());
        match movement {
            "PLATFORMER" => self
                .script("Platformer")
                .prop("speed", tidy(self.number(hero, "playerVelocity", 6.0) * tile.x))
                .prop("jumpSpeed", tidy(self.number(hero, "jumpForceVert", 8.0) * tile.y))
                .prop("leapSpeed", tidy(self.number(hero, "jumpForceHoriz", 5.0) * tile.x))
                .prop("doubleJump", self.flag(hero, "allowDoubleJump", false)),
            "SPACESHIP" => {
                self.script("Spaceship").prop("thrust", tidy(self.number(hero, "thrustForce", 13.0) * meter))
            }
            "JUMP" => self
                .script("Flap")
                .prop("lift", tidy(self.number(hero, "upwardsForce", 5.0) * tile.y))
                .prop("drift", self.camera_speed(hero)),
            // Ten newtons for each pixel, for one frame.
            "CATAPULT" => self.script("Catapult").prop("power", tidy(10.0 * meter / FRAME_RATE)),
            _ => self.walk(hero),
        }
    }

    fn walk(&mut self, hero: &Property) -> Xml {
        let speed = tidy(self.number(hero, "charSpeed", 4.0) * FRAME_RATE);
        if !self.flag(hero, "fullSquare", false) {
            return self.script("Walk").prop("speed", speed);
        }
        self.script("GridWalk")
            .prop("speed", speed)
            .prop("tileSize", pair(self.tile_size()))
            .prop("keepsGoing", self.flag(hero, "moveToBoundary", false))
    }

    fn gun(&mut self, hero: &Property, is_ship: bool) -> Option<Xml> {
        let bullet = self.bullets.hero.clone()?;
        let aim = match self.number(hero, "fire", 4.0) as i32 {
            _ if is_ship => "Nose",
            -1 => return None,
            1 => "Nose",
            2 => "Horizontal",
            3 => "Vertical",
            _ => "Heading",
        };
        let offset = vec2(self.number(hero, "bulletXOffset", 0.0), -self.number(hero, "bulletYOffset", 0.0));
        let gun = self
            .script("Gun")
            .prop("bullet", bullet)
            .prop("aim", aim)
            .prop("speed", tidy(self.number(hero, "bulletSpeed", 16.0).trunc() * FRAME_RATE))
            .prop("interval", self.number(hero, "bulletInterval", 50.0))
            .prop("offset", pair(offset));
        Some(gun)
    }
}
