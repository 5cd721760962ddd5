//! Bullets, what fires them, and what bursts.

use playfield_document::Diagnostic;

use super::actor::Parts;
use super::bodies::layer;
use super::cast::Actor;
use super::properties::{DESTRUCTIBLE, ENEMY_BULLET, ENEMY_FIRE, HERO_BULLET, PICKUP};
use super::{FRAME_RATE, Importer, tidy};
use crate::xml::Xml;

const LAST_SLOT: usize = 8;
/// By the number in `FireDir`.
const AIMS: [&str; 6] = ["Hero", "Up", "Down", "Left", "Right", "Ring"];
/// The most that one emitter holds.
const MAX_PARTICLES: u32 = 1000;

/// The paths of the bullets' components.
#[derive(Default)]
pub(super) struct Bullets {
    pub hero: Option<String>,
    enemy: [Option<String>; LAST_SLOT + 1],
}

impl Actor<'_> {
    pub fn is_bullet(&self) -> bool {
        self.property(HERO_BULLET).or(self.property(ENEMY_BULLET)).is_some()
    }
}

impl Importer<'_> {
    pub(super) fn add_bullets(&mut self, cast: &[Actor]) -> Result<(), Diagnostic> {
        for actor in cast {
            if let Some(property) = actor.property(HERO_BULLET) {
                match self.bullets.hero {
                    Some(_) => {
                        self.lose_at(property.line, "the hero already has a bullet, so this is not fired")
                    }
                    None => self.bullets.hero = Some(self.bullet(actor, "HeroBullet", "Destructible")?),
                }
            }
            if let Some(property) = actor.property(ENEMY_BULLET) {
                let slot = self.index(property, "FireTexture", 0, LAST_SLOT);
                match self.bullets.enemy[slot] {
                    Some(_) => {
                        self.lose_at(property.line, "its slot already has a bullet, so this is not fired")
                    }
                    None => {
                        self.bullets.enemy[slot] =
                            Some(self.bullet(actor, &format!("EnemyBullet{slot}"), "Hero")?)
                    }
                }
            }
        }
        Ok(())
    }

    fn bullet(&mut self, actor: &Actor, name: &str, target: &str) -> Result<String, Diagnostic> {
        let root = Xml::node("Node2D", name)
            .with("groups", "bullets")
            .child(self.script("Bullet").prop("target", target))
            .child(self.sprite(actor)?)
            .children(self.bullet_light(actor)?);
        Ok(self.add_component(name, root))
    }

    pub(super) fn add_turret(&mut self, actor: &Actor, parts: &mut Parts) {
        let Some(fire) = actor.property(ENEMY_FIRE) else { return };
        let slot = self.index(fire, "FireTexture", 0, LAST_SLOT);
        let Some(bullet) = self.bullets.enemy[slot].clone() else {
            let why =
                format_args!("no {ENEMY_BULLET} has FireTexture={slot}, so {} does not fire", actor.name);
            return self.lose_at(fire.line, why);
        };
        let turret = self
            .script("Turret")
            .prop("bullet", bullet)
            .prop("aim", AIMS[self.index(fire, "FireDir", 4, AIMS.len() - 1)])
            .prop("speed", tidy(self.number(fire, "FireSpeed", 4.0).trunc() * FRAME_RATE))
            .prop("interval", self.number(fire, "FireInterval", 2.0).max(0.0));
        parts.scripts.push(turret);
    }

    /// Lets an actor be shot down or picked up, if its properties say so.
    pub(super) fn add_target(&mut self, actor: &Actor, parts: &mut Parts) -> Result<(), Diagnostic> {
        let destructible = DESTRUCTIBLE.iter().find_map(|key| actor.property(key));
        let is_pickup = actor.property(PICKUP).is_some();
        if destructible.is_none() && !is_pickup {
            return Ok(());
        }
        let (burst, mut layers) = (self.burst(actor)?, Vec::new());
        if let Some(property) = destructible {
            let hits = self.number(property, "HITS", 1.0);
            parts.scripts.push(self.script("Destructible").prop("hits", hits).prop("burst", &burst));
            parts.groups.push("destructibles");
            layers.push(layer::DESTRUCTIBLES);
        }
        if !is_pickup {
            parts.children.push(actor.hitbox(&layers, &[]));
            return Ok(());
        }
        parts.scripts.push(self.script("Pickup").prop("burst", &burst));
        parts.groups.push("pickups");
        layers.push(layer::PICKUPS);
        let listener = Xml::new("listener")
            .with("event", "onCollisionEnter")
            .with("target", "..")
            .with("handler", "collect");
        parts.children.push(actor.hitbox(&layers, &[layer::HERO]).child(listener));
        Ok(())
    }

    /// The component in which fading copies of an actor fly apart; empty if the map has no particles.
    fn burst(&mut self, actor: &Actor) -> Result<String, Diagnostic> {
        let settings = &self.map.settings;
        if !settings.particles || settings.particle_count == 0 {
            return Ok(String::new());
        }
        if settings.particle_count > MAX_PARTICLES {
            self.project
                .lose(format_args!("noParticles is cut to {MAX_PARTICLES}, the most that an emitter holds."));
        }
        // Grafixator picks each axis from -10 to 9 times the velocity, which gives speeds of about 1 to 14 times.
        let velocity = settings.particle_velocity.abs();
        let particles = Xml::new("particles")
            .with("continuous", false)
            .with("amount", settings.particle_count.min(MAX_PARTICLES))
            .with("lifetime", 1)
            .with("burst", 1)
            .with("shape", "Texture")
            .with("size", format_args!("{},{}", actor.size.x, actor.size.y))
            .with("colorRamp", "0:#ffffffc0 1:#ffffff00")
            .with("angleVariance", 1)
            .with("angleSpread", 180)
            .with("velocity", tidy(velocity * 7.5))
            .with("velocityVariance", 1)
            .with("velocitySpread", tidy(velocity * 6.5))
            .with("gravityVelocity", tidy(settings.particle_gravity * 100.0));
        let name = format!("{}Burst", actor.name);
        let root = Xml::node("ParticleEmitter", &name)
            .with("texture", self.still(actor)?)
            .with("blendMode", "Add")
            .child(particles)
            .child(self.script("Burst"));
        Ok(self.add_component(&name, root))
    }
}
