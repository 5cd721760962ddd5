//! The mass and the motion of dynamic bodies.

use box2d_rust::body;
use box2d_rust::types::{BodyType, MotionLocks};
use glam::Vec2;
use playfield_render::Rect;
use playfield_schema::Layers;
use playfield_world::Scratch;

use super::{BodyKey, Role, Solver, limited, plain};
use crate::physics::{DynamicBody, within};

/// Box2D's own limit, in metres a second.
const MAX_SPEED: f32 = 400.0;
/// Far past Box2D's own limit, in radians a second.
const MAX_SPIN: f32 = 1000.0;

/// In kilograms.
const MIN_MASS: f32 = 1e-5;
const MAX_MASS: f32 = 1e7;
/// A body turns no more easily than if its mass lay this far out, for each metre to its joints.
/// A speck on the end of a long arm is more than 32 bits can solve.
const MIN_SPREAD: f32 = 0.01;

/// Something done to a dynamic body, in pixels and degrees. A point is in the world.
#[derive(Clone, Copy, Debug)]
pub enum Push {
    Velocity(Vec2),
    Spin(f32),
    Force(Vec2, Option<Vec2>),
    /// A force that lets a body sleep on.
    Weight(Vec2, Vec2),
    Impulse(Vec2, Option<Vec2>),
    Torque(f32),
    AngularImpulse(f32),
}

impl Solver {
    pub fn configure(&mut self, key: BodyKey, props: &DynamicBody) {
        let (world, id) = (&mut self.world, key.0);
        body::body_set_gravity_scale(world, id, within(props.gravity_scale, -1000.0, 1000.0));
        body::body_set_linear_damping(world, id, within(props.linear_damping, 0.0, 1e6));
        body::body_set_angular_damping(world, id, within(props.angular_damping, 0.0, 1e6));
        body::body_set_motion_locks(
            world,
            id,
            MotionLocks { angular_z: props.fixed_rotation, ..MotionLocks::default() },
        );
        body::body_set_bullet(world, id, props.bullet);
        self.weigh(key);
        self.wake(key);
    }

    /// Brings a body's mass in line with its parts.
    pub fn weigh(&mut self, key: BodyKey) {
        if body::body_get_type(&self.world, key.0) != BodyType::Static {
            body::body_apply_mass_from_shapes(&mut self.world, key.0);
        }
        let data = body::body_get_mass_data(&self.world, key.0);
        let mut kept = data;
        if data.mass > 0.0 {
            let spread = MIN_SPREAD * self.ledger.bodies[key.index()].leverage.max(1.0);
            kept.mass = data.mass.clamp(MIN_MASS, MAX_MASS);
            if data.rotational_inertia != 0.0 {
                kept.rotational_inertia =
                    (data.rotational_inertia * (kept.mass / data.mass)).max(kept.mass * spread * spread);
            }
        }
        if kept != data {
            body::body_set_mass_data(&mut self.world, key.0, kept);
        }
    }

    pub fn mass(&self, key: BodyKey) -> f32 {
        body::body_get_mass(&self.world, key.0)
    }

    pub fn velocity(&self, key: BodyKey) -> Vec2 {
        self.pixels(body::body_get_linear_velocity(&self.world, key.0))
    }

    pub fn spin(&self, key: BodyKey) -> f32 {
        body::body_get_angular_velocity(&self.world, key.0).to_degrees()
    }

    pub fn is_awake(&self, key: BodyKey) -> bool {
        body::body_is_awake(&self.world, key.0)
    }

    pub fn wake(&mut self, key: BodyKey) {
        body::body_set_awake(&mut self.world, key.0, true);
    }

    /// Wakes the dynamic bodies round an area in which something has appeared or gone.
    pub fn wake_near(&mut self, area: Rect) {
        let mut sleepers = Scratch::default();
        if self.has_dynamic_bodies() {
            self.near(area, Layers::ALL, |part| {
                sleepers.extend((part.role == Role::Dynamic).then_some(part.key))
            });
        }
        sleepers.iter().for_each(|&key| self.wake(key));
    }

    /// Nothing is allowed to do more in one step than reverse the top speed, so nothing overflows.
    pub fn push(&mut self, key: BodyKey, push: Push) {
        let (id, scale, dt) = (key.0, self.pixels_per_meter, self.dt);
        let (mass, inertia) = (self.mass(key), body::body_get_rotational_inertia(&self.world, id));
        let center = self.pixels(body::body_get_world_center(&self.world, id));
        let range = self.range();
        let at =
            |point: Option<Vec2>| plain((center + limited(point.unwrap_or(center) - center, range)) / scale);
        let linear =
            |amount: Vec2, seconds: f32| plain(limited(amount / scale, 2.0 * MAX_SPEED * mass / seconds));
        let angular = |amount: f32, seconds: f32| {
            let most = MAX_SPIN * inertia.max(0.0) / seconds;
            within(amount / (scale * scale), -most, most)
        };
        let world = &mut self.world;
        match push {
            // They would add up until time went on again.
            Push::Force(..) | Push::Weight(..) | Push::Torque(_) if dt == 0.0 => {}
            Push::Velocity(velocity) => {
                body::body_set_linear_velocity(world, id, plain(limited(velocity / scale, MAX_SPEED)))
            }
            Push::Spin(spin) => {
                body::body_set_angular_velocity(world, id, within(spin.to_radians(), -MAX_SPIN, MAX_SPIN))
            }
            Push::Force(force, None) => body::body_apply_force_to_center(world, id, linear(force, dt), true),
            Push::Force(force, point) => {
                body::body_apply_force(world, id, linear(force, dt), at(point), true)
            }
            Push::Weight(force, point) => {
                body::body_apply_force(world, id, linear(force, dt), at(Some(point)), false)
            }
            Push::Impulse(impulse, None) => {
                body::body_apply_linear_impulse_to_center(world, id, linear(impulse, 1.0), true)
            }
            Push::Impulse(impulse, point) => {
                body::body_apply_linear_impulse(world, id, linear(impulse, 1.0), at(point), true)
            }
            Push::Torque(torque) => body::body_apply_torque(world, id, angular(torque, dt), true),
            Push::AngularImpulse(impulse) => {
                body::body_apply_angular_impulse(world, id, angular(impulse, 1.0), true)
            }
        }
    }
}
