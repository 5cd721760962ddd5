use glam::{Vec2, vec2};
use playfield_schema::{Choice, NodeId, Props, Text};
use playfield_world::{Category, Declaration, Gizmos, Kind, NodeMut, World};

use super::debug;
use super::geometry::Convex;
use super::simulation::{Member, Simulation};

/// Holds two bodies together at its place: a hinge, rod, rope, spring, slider, weld or wheel.
#[derive(Props, Clone, Debug, PartialEq)]
pub struct Joint {
    /// How it holds them.
    pub joint: JointKind,
    /// The name or path of one body; empty for the nearest body above, or else the world.
    pub body_a: Text,
    /// The name or path of the other body.
    pub body_b: Text,
    /// Where a Distance joint holds `bodyB`, in its own space.
    #[prop(attrs = ["offsetX", "offsetY"], default = vec2(0.0, 100.0))]
    pub offset: Vec2,
    /// It keeps between `lower` and `upper`.
    pub limit: bool,
    /// Degrees from the start for Revolute, the length for Distance, or else pixels from the start.
    pub lower: f32,
    /// The other end of its travel, in the units of `lower`.
    pub upper: f32,
    /// It drives itself.
    pub motor: bool,
    /// Degrees clockwise a second for Revolute and Wheel, or else pixels a second.
    pub motor_speed: f32,
    /// The motor's greatest torque or force. With 0 it does nothing.
    #[prop(min = 0.0)]
    pub max_motor: f32,
    /// It gives, and springs back.
    pub spring: bool,
    /// How many times a second the spring would swing.
    #[prop(min = 0.0)]
    pub hertz: f32,
    /// How soon the spring settles: 0 never, 1 without overshooting.
    #[prop(default = 0.5, min = 0.0)]
    pub damping: f32,
    /// The two bodies still collide with each other.
    pub collide_connected: bool,
}

/// How a [`Joint`] holds its bodies.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum JointKind {
    /// They turn about it.
    #[default]
    Revolute,
    /// They keep their distance: a rod or, with `spring`, a spring or a rope.
    Distance,
    /// One slides along its x axis, without turning.
    Prismatic,
    /// They move as one.
    Weld,
    /// One slides along its x axis, and spins freely.
    Wheel,
}

/// Where a [`Joint`]'s two ends are in the world, as of the last step that was drawn with `physicsDebug`.
#[derive(Default)]
pub struct Anchors(pub(super) Option<[Vec2; 2]>);

impl Joint {
    /// Whether it holds two bodies. It stops when either is removed.
    pub fn is_connected(world: &World, node: NodeId) -> bool {
        let simulation = world.node::<Self>(node).and_then(|_| Simulation::of(world, node));
        simulation.is_some_and(|simulation| simulation.borrow().anchors(node).is_some())
    }

    /// Whether two joints hold the same bodies in the same way, whatever their limits, motors and springs.
    pub(super) fn has_ends_of(&self, other: &Self) -> bool {
        (self.joint, &self.body_a, &self.body_b, self.offset)
            == (other.joint, &other.body_a, &other.body_b, other.offset)
    }
}

impl Kind for Joint {
    type State = Anchors;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Physics);
        Simulation::enlist(kind, Member::Joint);
        kind.read_from_world(
            "connected",
            "It holds two bodies. It stops when either is removed.",
            Self::is_connected,
        );
    }

    fn prepare(joint: &mut NodeMut<'_, Self>) {
        Simulation::note_change(joint);
    }

    fn gizmo(&self, anchors: &Anchors, gizmos: &mut Gizmos<'_>) {
        let Some(ends) = anchors.0 else { return };
        let back = gizmos.to_world().inverse();
        for end in ends {
            gizmos.ring(&Convex::circle(end, 2.5).transformed(back).rim(), debug::JOINT);
        }
        gizmos.line(back.transform_point2(ends[0]), back.transform_point2(ends[1]), debug::JOINT);
    }
}
