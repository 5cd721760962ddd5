//! One emitter's living particles.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use glam::{Affine2, Vec2, Vec3};
use playfield_schema::Color;
use playfield_world::Systems;

use super::ramp::Ramp;
use super::{MAX_PER_EMITTER, MAX_PER_GAME, ParticleEmitter};
use crate::gradient;

/// Ages are sums in 32 bits, and fall short of a lifetime by up to this, which must not cost a step.
const AGE_SLACK: f32 = 1e-4;
/// An empty swarm with room for more than this many gives its memory back.
const MAX_IDLE_ROOM: usize = 4096;

/// One particle, as it looks at some moment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Particle {
    /// Where it is: in the world or, with `localSpace`, in its emitter's space.
    pub position: Vec2,
    /// Pixels a second, before `velocityScale`.
    pub velocity: Vec2,
    /// Degrees clockwise.
    pub rotation: f32,
    /// Its size, with `scale` applied.
    pub size: Vec2,
    /// Where it has got to between `scaleStart` and `scaleEnd`.
    pub scale: Vec2,
    /// Its colour, before the node's tint.
    pub color: Color,
    /// The part of its life that has passed, from 0 to 1.
    pub age: f32,
}

/// What every step changes or needs.
#[derive(Clone, Copy)]
pub(super) struct Motion {
    pub position: Vec2,
    pub velocity: Vec2,
    /// The direction that it set off in.
    pub heading: Vec2,
    pub rotation: f32,
    pub spin: f32,
    pub age: f32,
    pub life: f32,
}

/// What is settled at birth, and kept apart so that a step need not read it.
#[derive(Clone, Copy)]
pub(super) struct Look {
    pub size: Vec2,
    pub scales: [Vec2; 2],
    pub colors: [Color; 2],
    /// Added to its red, green and blue.
    pub shade: Vec3,
}

impl Motion {
    #[inline]
    fn is_dead(&self) -> bool {
        self.age + AGE_SLACK >= self.life
    }
}

impl Look {
    #[inline]
    pub fn scale_at(&self, age: f32) -> Vec2 {
        self.scales[0].lerp(self.scales[1], age)
    }
}

/// How many particles the whole game has.
#[derive(Default)]
struct Census(usize);

/// Oldest first, in both arrays.
#[derive(Default)]
pub(super) struct Swarm {
    pub motions: VecDeque<Motion>,
    pub looks: VecDeque<Look>,
    census: Rc<RefCell<Census>>,
}

impl Swarm {
    pub fn new(systems: &mut Systems) -> Self {
        let census = systems.get_or_insert_with(Census::default);
        Self { motions: VecDeque::new(), looks: VecDeque::new(), census }
    }

    pub fn count(&self) -> usize {
        self.motions.len()
    }

    /// Adds particles, in place of the oldest if it is full. False if the game has no room for them all.
    pub fn add(&mut self, count: u32, mut make: impl FnMut() -> (Motion, Look)) -> bool {
        let wanted = count.min(MAX_PER_EMITTER) as usize;
        self.remove_oldest((self.count() + wanted).saturating_sub(MAX_PER_EMITTER as usize));
        let Census(total) = &mut *self.census.borrow_mut();
        let count = wanted.min(MAX_PER_GAME - *total);
        *total += count;
        for _ in 0..count {
            let (motion, look) = make();
            self.motions.push_back(motion);
            self.looks.push_back(look);
        }
        count == wanted
    }

    pub fn clear(&mut self) {
        self.remove_oldest(self.count());
    }

    /// Moves and ages them all, and removes those whose time is up.
    pub fn advance(&mut self, settings: &ParticleEmitter, dt: f32) {
        let (down, length) = settings.gravity_direction.normalize_and_length();
        let gravity = if length > 0.01 { down * settings.gravity_velocity } else { Vec2::ZERO };
        let (pull, thrust) = ((gravity + settings.wind) * dt, settings.acceleration * dt);
        let (twist, travel) = (settings.torque_acceleration * dt, settings.velocity_scale * dt);
        let mut dead = 0;
        self.motions.iter_mut().for_each(|motion| {
            motion.velocity += pull + motion.heading * thrust;
            motion.position += motion.velocity * travel;
            motion.spin += twist;
            motion.rotation += motion.spin * dt;
            motion.age += dt;
            dead += usize::from(motion.is_dead());
        });
        // The oldest die first, unless the lifetime has been shortened.
        if !self.motions.range(..dead).all(Motion::is_dead) {
            let mut motions = self.motions.iter();
            self.looks.retain(|_| motions.next().is_some_and(|motion| !motion.is_dead()));
            self.motions.retain(|motion| !motion.is_dead());
            self.census.borrow_mut().0 -= std::mem::take(&mut dead);
        }
        self.remove_oldest(dead);
    }

    /// Moves them into another space.
    pub fn transform(&mut self, transform: Affine2) {
        for motion in &mut self.motions {
            motion.position = transform.transform_point2(motion.position);
            motion.velocity = transform.transform_vector2(motion.velocity);
            motion.heading = transform.transform_vector2(motion.heading).normalize_or_zero();
        }
    }

    /// Each as it was `lag` seconds ago, leaving out those that had not been born.
    #[inline]
    pub fn seen(&self, settings: &ParticleEmitter, ramp: &Ramp, lag: f32) -> impl Iterator<Item = Particle> {
        let born = self.motions.iter().zip(&self.looks).filter(move |(motion, _)| motion.age >= lag);
        born.map(move |(motion, look)| {
            let age = (motion.age - lag) / motion.life;
            let (scale, [first, last]) = (look.scale_at(age), look.colors);
            let color =
                if settings.use_color_ramp { ramp.at(age) } else { gradient::between(first, last, age) };
            Particle {
                position: motion.position - motion.velocity * (settings.velocity_scale * lag),
                velocity: motion.velocity,
                rotation: motion.rotation - motion.spin * lag,
                size: look.size * scale,
                scale,
                color: gradient::nearest_color(color + look.shade.extend(0.0)),
                age,
            }
        })
    }

    fn remove_oldest(&mut self, count: usize) {
        self.motions.drain(..count);
        self.looks.drain(..count);
        self.census.borrow_mut().0 -= count;
    }

    /// Gives back the memory of a large swarm that has died out.
    pub fn rest(&mut self) {
        self.motions.shrink_to(MAX_IDLE_ROOM);
        self.looks.shrink_to(MAX_IDLE_ROOM);
    }
}

impl Drop for Swarm {
    fn drop(&mut self) {
        self.clear();
    }
}
