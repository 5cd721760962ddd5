//! One emitter's particles bouncing off each other, as discs of equal mass, and off the view's edges.

use glam::Vec2;
use playfield_render::Rect;

use super::swarm::{Motion, Swarm};
use super::{ParticleEmitter, ParticleShape};
use crate::neighbours::Neighbours;

/// What finding collisions needs, kept from step to step.
#[derive(Default)]
pub(super) struct Collisions {
    radii: Vec<f32>,
    neighbours: Neighbours,
}

impl Collisions {
    pub fn resolve(&mut self, swarm: &mut Swarm, settings: &ParticleEmitter, view: Option<Rect>) {
        let share =
            if matches!(settings.shape, ParticleShape::Circle | ParticleShape::Ellipse) { 1.0 } else { 0.5 };
        let motions = swarm.motions.make_contiguous();
        self.radii.clear();
        self.radii.extend(
            motions.iter().zip(&swarm.looks).map(|(motion, look)| {
                (look.size.x * look.scale_at(motion.age / motion.life).x * share).abs()
            }),
        );
        let largest = self.radii.iter().copied().fold(0.0, f32::max);
        if largest > 0.0 {
            self.neighbours.fill(2.0 * largest, motions.iter().map(|motion| motion.position));
            for later in 0..motions.len() {
                let (earlier, rest) = motions.split_at_mut(later);
                let own = &mut rest[0];
                self.neighbours.near(own.position, |index| {
                    if let Some(other) = earlier.get_mut(index) {
                        bounce(own, other, self.radii[later] + self.radii[index], settings.elasticity);
                    }
                });
            }
        }
        if let Some(view) = view {
            for (motion, &radius) in motions.iter_mut().zip(&self.radii) {
                confine(motion, Rect { min: view.min + radius, max: view.max - radius }, settings.elasticity);
            }
        }
    }
}

#[inline]
fn bounce(a: &mut Motion, b: &mut Motion, reach: f32, elasticity: f32) {
    let apart = b.position - a.position;
    let squared = apart.length_squared();
    // Those born together on one spot are left to fly apart.
    if squared > 0.0 && squared < reach * reach {
        let distance = squared.sqrt();
        let toward_b = apart / distance;
        let shove = toward_b * (reach - distance) / 2.0;
        let closing = (a.velocity - b.velocity).dot(toward_b).max(0.0);
        let kick = toward_b * closing * (1.0 + elasticity) / 2.0;
        (a.position, a.velocity) = (a.position - shove, a.velocity - kick);
        (b.position, b.velocity) = (b.position + shove, b.velocity + kick);
    }
}

fn confine(motion: &mut Motion, room: Rect, elasticity: f32) {
    let inside = motion.position.max(room.min).min(room.max);
    let is_leaving = ((motion.position - inside) * motion.velocity).cmpgt(Vec2::ZERO);
    motion.velocity = Vec2::select(is_leaving, motion.velocity * -elasticity, motion.velocity);
    motion.position = inside;
}
