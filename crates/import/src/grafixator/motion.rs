//! Things that turn, shrink and patrol by themselves.

use glam::Vec2;
use playfield_levels::grafixator::Property;

use super::actor::Parts;
use super::cast::Actor;
use super::properties::{PATROL, ROTATE, SHRINK};
use super::{FRAME_RATE, Importer, pair, tidy};
use crate::xml::Xml;

impl Importer<'_> {
    pub(super) fn add_motion(&mut self, actor: &Actor, parts: &mut Parts) {
        if let Some(rotate) = actor.property(ROTATE) {
            parts.on_sprite.push(self.rotation(rotate));
            parts.turns = true;
        }
        if actor.property(SHRINK).is_some() {
            parts.on_sprite.push(self.script("Shrink"));
        }
        if let Some(patrol) = actor.property(PATROL) {
            let axis = Vec2::AXES[self.index(patrol, "SpriteMovement", 0, 1)];
            let side = [-1.0, 1.0][self.index(patrol, "SpriteInitDir", 0, 1)];
            let script = self
                .script("Patrol")
                .prop("heading", pair(axis * side))
                .prop("speed", tidy(self.number(patrol, "SpriteSpeed", 0.0) * FRAME_RATE))
                .prop("mapSize", pair(self.map_size()));
            parts.scripts.push(if actor.is_animated() { script.prop("mirrors", true) } else { script });
        }
    }

    fn rotation(&mut self, rotate: &Property) -> Xml {
        // Grafixator turns twice in each frame, and its "clockwise" is drawn the other way.
        let speed = tidy(self.number(rotate, "RS", 4.0) * 2.0 * FRAME_RATE);
        let goes_back = self.flag(rotate, "RD", true);
        if self.flag(rotate, "FULLR", true) {
            return self.script("Spin").prop("speed", tidy(if goes_back { -speed } else { speed }));
        }
        let (start, end) = (self.number(rotate, "ROTS", 0.0), self.number(rotate, "ROTE", 0.0));
        let (from, to) = if goes_back { (end, start) } else { (start, end) };
        self.script("Swing").prop("from", from).prop("to", to).prop("speed", speed)
    }
}
