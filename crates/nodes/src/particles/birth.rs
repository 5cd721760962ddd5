//! When particles are born, and as what.

use glam::{Affine2, Mat2, Vec2, vec2, vec3};
use playfield_world::Random;

use super::ParticleEmitter;
use super::swarm::{Look, Motion};

/// Lifetimes are kept in 32 bits, so a sum of steps may fall short of one by this part of it.
const CYCLE_SLACK: f64 = 1e-6;

/// How far a run of births has got.
#[derive(Default)]
pub(super) struct Cycle {
    /// The part of the cycle that has passed; `None` before its first update.
    phase: Option<f64>,
    /// The births of this cycle so far, as if `amount` had always been what it is now.
    born: u32,
    amount: u32,
}

impl Cycle {
    /// Lets time pass. Gives how many are born, and whether there will be more.
    pub fn advance(&mut self, settings: &ParticleEmitter, dt: f64) -> (u32, bool) {
        let amount = settings.births_per_cycle();
        if amount != std::mem::replace(&mut self.amount, amount) {
            self.born = self.phase.map_or(0, |phase| due(settings, phase));
        }
        let mut phase = self.phase.map_or(0.0, |phase| phase + dt / f64::from(settings.life()));
        let mut births = 0;
        if phase + CYCLE_SLACK >= 1.0 {
            births = amount - std::mem::take(&mut self.born);
            if !settings.continuous {
                return (births, false);
            }
            let cycles = (phase + CYCLE_SLACK).floor();
            (phase, births) = ((phase - cycles).max(0.0), if cycles > 1.0 { amount } else { births });
        }
        let due = due(settings, phase).max(self.born);
        births += due - self.born;
        (self.phase, self.born) = (Some(phase), due);
        // Where cycles are shorter than a step, any more than this would already be dead.
        (births.min(amount), true)
    }
}

/// How many have been born by a part of a cycle.
fn due(settings: &ParticleEmitter, phase: f64) -> u32 {
    let (amount, window) = (settings.births_per_cycle(), 1.0 - f64::from(settings.burst.max(0.0)));
    let share = if window > 0.0 { (phase + CYCLE_SLACK) / window } else { 1.0 };
    ((share * f64::from(amount)) as u32).saturating_add(1).min(amount)
}

/// A function that makes new particles. `place` takes the emitter's space to theirs.
pub(super) fn maker(
    settings: &ParticleEmitter,
    place: Affine2,
    random: &mut Random,
) -> impl FnMut() -> (Motion, Look) {
    // Turns and mirrors directions as the emitter does, without scaling them.
    let across = place.matrix2.x_axis.normalize_or(Vec2::X);
    let facing =
        Mat2::from_cols(across, across.perp() * if place.matrix2.determinant() < 0.0 { -1.0 } else { 1.0 });
    move || {
        let mut about = |middle: f32, reach: f32| {
            if reach > 0.0 { middle + reach * random.between(-1.0, 1.0) } else { middle }
        };
        let offset = vec2(about(0.0, settings.spread.x.abs()), about(0.0, settings.spread.y.abs()));
        let angle = about(settings.angle, settings.angle_spread * settings.angle_variance);
        let heading = facing * Vec2::from_angle(angle.to_radians());
        let motion = Motion {
            position: place.transform_point2(offset),
            velocity: heading
                * about(settings.velocity, settings.velocity_spread * settings.velocity_variance),
            heading,
            rotation: about(
                settings.particle_rotation,
                settings.rotation_spread * settings.rotation_variance,
            ),
            spin: about(settings.torque, settings.torque_spread * settings.torque_variance),
            age: 0.0,
            life: settings.life(),
        };
        let (growth, shade) =
            (settings.size_spread * settings.size_variance, 255.0 * settings.color_variance);
        let look = Look {
            size: vec2(about(settings.size.x, growth), about(settings.size.y, growth)),
            scales: [settings.scale_start, settings.scale_end],
            colors: [settings.particle_color, settings.color_end],
            shade: vec3(about(0.0, shade), about(0.0, shade), about(0.0, shade)),
        };
        (motion, look)
    }
}
