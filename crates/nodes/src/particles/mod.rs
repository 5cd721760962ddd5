//! Sparks, smoke, fire and rain: many small things that are rows of arrays, not nodes.

mod birth;
mod collisions;
mod draw;
mod emitter;
mod idle;
mod ramp;
mod settings;
mod swarm;

pub use emitter::EmitterState;
pub use settings::{ParticleEmitter, ParticleShape};
pub use swarm::Particle;

use playfield_world::Registry;

/// The most particles that one emitter has alive.
const MAX_PER_EMITTER: u32 = 200_000;
/// The most that all of a game's emitters have alive together.
const MAX_PER_GAME: usize = 2_000_000;
const MIN_LIFETIME: f32 = 0.001;

pub(crate) fn register(registry: &mut Registry) {
    registry.kind::<ParticleEmitter>();
}
