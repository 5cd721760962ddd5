use glam::Vec2;
use playfield_schema::{Layers, NodeId, Props, Text};
use playfield_world::{Declaration, Kind, NodeMut, Result, World};

use super::bodies::{self, body_props};
use super::simulation::Simulation;
use super::solver::{BodyKey, Push, Role, Solver};

body_props! {
    /// A body that gravity, collisions and forces move.
    pub struct DynamicBody {
        /// Multiplies the scene's gravity.
        #[prop(default = 1.0)]
        pub gravity_scale: f32,
        /// Slows its movement over time.
        #[prop(min = 0.0)]
        pub linear_damping: f32,
        /// Slows its spin over time.
        #[prop(min = 0.0)]
        pub angular_damping: f32,
        /// It never turns.
        pub fixed_rotation: bool,
        /// However fast it goes, it does not pass through other moving bodies either.
        pub bullet: bool,
    }
}

/// What was done to a [`DynamicBody`] before it joined its scene.
#[derive(Default)]
pub struct Pending(Vec<Push>);

impl DynamicBody {
    /// Pixels a second.
    pub fn velocity(world: &World, node: NodeId) -> Vec2 {
        let given = |push: &Push| if let Push::Velocity(velocity) = *push { Some(velocity) } else { None };
        Self::read(world, node, Solver::velocity)
            .or_else(|| Self::pending(world, node, given))
            .unwrap_or_default()
    }

    /// Degrees clockwise a second.
    pub fn angular_velocity(world: &World, node: NodeId) -> f32 {
        let given = |push: &Push| if let Push::Spin(spin) = *push { Some(spin) } else { None };
        Self::read(world, node, Solver::spin)
            .or_else(|| Self::pending(world, node, given))
            .unwrap_or_default()
    }

    /// Kilograms, from its density and area; 0 until it has joined its scene.
    pub fn mass(world: &World, node: NodeId) -> f32 {
        Self::read(world, node, Solver::mass).unwrap_or_default()
    }

    /// Whether it has come to rest, and costs nothing until something disturbs it.
    pub fn is_sleeping(world: &World, node: NodeId) -> bool {
        Self::read(world, node, Solver::is_awake) == Some(false)
    }

    /// Sets [`DynamicBody::velocity`].
    pub fn set_velocity(world: &mut World, node: NodeId, velocity: Vec2) -> Result<()> {
        Self::push(world, node, Push::Velocity(velocity))
    }

    /// Sets [`DynamicBody::angular_velocity`].
    pub fn set_angular_velocity(world: &mut World, node: NodeId, degrees: f32) -> Result<()> {
        Self::push(world, node, Push::Spin(degrees))
    }

    /// Pushes it during the next step, in kg·px/s², at a point of the world or else at its centre of mass.
    pub fn apply_force(world: &mut World, node: NodeId, force: Vec2, point: Option<Vec2>) -> Result<()> {
        Self::push(world, node, Push::Force(force, point))
    }

    /// Strikes it, in kg·px/s, at a point of the world or else at its centre of mass.
    pub fn apply_impulse(world: &mut World, node: NodeId, impulse: Vec2, point: Option<Vec2>) -> Result<()> {
        Self::push(world, node, Push::Impulse(impulse, point))
    }

    /// Twists it clockwise during the next step, in kg·px²/s².
    pub fn apply_torque(world: &mut World, node: NodeId, torque: f32) -> Result<()> {
        Self::push(world, node, Push::Torque(torque))
    }

    /// Spins it clockwise at once, in kg·px²/s.
    pub fn apply_angular_impulse(world: &mut World, node: NodeId, impulse: f32) -> Result<()> {
        Self::push(world, node, Push::AngularImpulse(impulse))
    }

    fn read<T>(world: &World, node: NodeId, read: fn(&Solver, BodyKey) -> T) -> Option<T> {
        let simulation = Simulation::of(world, world.node::<Self>(node).map(|_| node)?)?;
        let simulation = simulation.borrow();
        simulation.bodies.get(&node).map(|body| read(&simulation.solver, body.key))
    }

    fn pending<T>(world: &World, node: NodeId, pick: impl Fn(&Push) -> Option<T>) -> Option<T> {
        world.node::<Self>(node)?.1.0.iter().rev().find_map(pick)
    }

    fn push(world: &mut World, node: NodeId, push: Push) -> Result<()> {
        world.node_mut::<Self>(node)?;
        let is_number = match push {
            Push::Velocity(vector) => vector.is_finite(),
            Push::Weight(vector, point) => vector.is_finite() && point.is_finite(),
            Push::Force(vector, point) | Push::Impulse(vector, point) => {
                vector.is_finite() && point.is_none_or(Vec2::is_finite)
            }
            Push::Spin(amount) | Push::Torque(amount) | Push::AngularImpulse(amount) => amount.is_finite(),
        };
        if !is_number {
            return Err(format!(
                "{:?} cannot be moved by an amount that is not a number",
                world.tree.path(node)
            )
            .into());
        }
        let done = Simulation::with(world, node, |simulation, _| {
            simulation.bodies.get(&node).map(|body| simulation.solver.push(body.key, push))
        });
        if done.flatten().is_none() && !world.tree.has_joined(node) {
            world.node_mut::<Self>(node)?.state.0.push(push);
        }
        Ok(())
    }

    /// Does to a new body what was waiting for it. Other nodes are passed over.
    pub(super) fn catch_up(simulation: &mut Simulation, world: &mut World, node: NodeId) {
        let body = simulation.bodies.get(&node).filter(|body| body.role == Role::Dynamic);
        if let Some((body, waiting)) = body.and_then(|body| Some((body, world.node_mut::<Self>(node).ok()?)))
        {
            waiting.state.0.drain(..).for_each(|push| simulation.solver.push(body.key, push));
        }
    }
}

impl Kind for DynamicBody {
    type State = Pending;

    fn declare(kind: &mut Declaration<'_, Self>) {
        bodies::declare(kind, Role::Dynamic);
        kind.world_property(
            "velocity",
            "Pixels a second.",
            |world, node| Self::velocity(world, node).into(),
            Self::set_velocity,
        );
        kind.world_property(
            "angularVelocity",
            "Degrees clockwise a second.",
            |world, node| Self::angular_velocity(world, node).into(),
            Self::set_angular_velocity,
        );
        kind.read_from_world(
            "mass",
            "Kilograms, from its density and area; 0 until it has joined its scene.",
            Self::mass,
        );
        kind.read_from_world(
            "sleeping",
            "It has come to rest, and costs nothing until disturbed.",
            Self::is_sleeping,
        );
        kind.world_method(
            "applyForce",
            ["force", "point"],
            "Pushes it during the next step, at a point of the world or else at its centre of mass.",
            |world, node, (force, point)| Self::apply_force(world, node, force, point),
        );
        kind.world_method(
            "applyImpulse",
            ["impulse", "point"],
            "Strikes it, at a point of the world or else at its centre of mass. Its velocity gains impulse / mass.",
            |world, node, (impulse, point)| Self::apply_impulse(world, node, impulse, point),
        );
        kind.world_method(
            "applyTorque",
            ["torque"],
            "Twists it clockwise during the next step.",
            |world, node, (torque,)| Self::apply_torque(world, node, torque),
        );
        kind.world_method(
            "applyAngularImpulse",
            ["impulse"],
            "Spins it clockwise at once.",
            |world, node, (impulse,)| Self::apply_angular_impulse(world, node, impulse),
        );
    }

    fn prepare(body: &mut NodeMut<'_, Self>) {
        bodies::prepare(body, |props| &props.material);
    }
}
