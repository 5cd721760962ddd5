use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use glam::Vec2;
use playfield_document::{Code, Diagnostic};
use playfield_schema::{Color, NodeId, Props};
use playfield_world::{Category, Declaration, Gizmos, Kind, Result, World};

use super::map::Map;
use super::traffic::Traffic;
use super::{NavRegion, Points};
use crate::physics::{self, CharacterMover, DynamicBody, StaticBody, geometry::Convex};

const PATH: Color = Color::hex(0xffe45c);
const SPACE: Color = Color::hex(0x5cd0ff);

/// Finds a path through a [`NavRegion`], and moves its parent along it and round other agents.
#[derive(Props, Clone, Debug)]
pub struct NavAgent {
    /// Pixels a second.
    #[prop(default = 100.0, min = 0.0)]
    pub speed: f32,
    /// How near it must come to a point of its path, and to the end.
    #[prop(default = 4.0, min = 0.0)]
    pub arrive_distance: f32,
    /// The room that it likes to have. With 0 it does not steer round others.
    #[prop(default = 12.0, min = 0.0)]
    pub avoid_radius: f32,
    /// It moves its parent. Otherwise it only works out `velocity`, for code to use.
    #[prop(default = true)]
    pub auto_move: bool,
}

/// Where a [`NavAgent`] is going.
#[derive(Default)]
pub struct AgentState {
    pub(super) journey: Option<Journey>,
    pub(super) path: VecDeque<Vec2>,
    pub(super) velocity: Vec2,
    /// The node that it has set moving, which would go on by itself.
    driven: Option<NodeId>,
    /// It is in the queue for a path.
    pub(super) is_queued: bool,
    /// Seconds of being held up by others.
    pub(super) impatience: f32,
    /// Where it stopped when it last arrived, and the end of that path.
    pub(super) rest: Option<[Vec2; 2]>,
}

pub(super) struct Journey {
    pub target: Vec2,
    pub region: NodeId,
    pub map: Rc<RefCell<Map>>,
}

impl AgentState {
    /// The point of the world that it was sent to, until it arrives or stops.
    pub fn target(&self) -> Option<Vec2> {
        self.journey.as_ref().map(|journey| journey.target)
    }

    /// The points of the world that it has yet to go through.
    pub fn waypoints(&self) -> impl Iterator<Item = Vec2> {
        self.path.iter().copied()
    }

    /// Pixels a second; zero while it is idle.
    pub fn velocity(&self) -> Vec2 {
        self.velocity
    }

    /// How far it has to go from a place, along its path.
    pub(super) fn distance_left(&self, from: Vec2) -> f32 {
        self.waypoints().fold((from, 0.0), |(from, sum), to| (to, sum + from.distance(to))).1
    }
}

impl NavAgent {
    /// Sends it to a point of the world. If there is no way, it stops, sends `onPathFailed` and gives false.
    pub fn set_target(world: &mut World, agent: NodeId, target: Vec2) -> Result<bool> {
        world.node_mut::<Self>(agent)?;
        if NavRegion::beside(world, agent).next().is_none() {
            let message = format!("the NavAgent {:?} has no NavRegion in its scene", world.tree.path(agent));
            let help = "add <node kind=\"NavRegion\" width=\"...\" height=\"...\"/> over where it may go";
            world.report.add(Diagnostic::new(Code::UnknownNode, message).help(help));
        }
        Traffic::of(world, agent).borrow_mut().send(world, agent, target)
    }

    /// Has it stop where it is, with no event.
    pub fn stop(world: &mut World, agent: NodeId) -> Result<()> {
        let state = world.node_mut::<Self>(agent)?.state;
        state.path.clear();
        state.impatience = 0.0;
        state.journey = None;
        Self::let_go(world, agent)
    }

    /// Brings to rest whatever it has set moving.
    pub(super) fn let_go(world: &mut World, agent: NodeId) -> Result<()> {
        let node = world.node_mut::<Self>(agent)?;
        node.state.velocity = Vec2::ZERO;
        match node.state.driven.take().filter(|_| node.props.auto_move) {
            Some(moved) if world.tree.is_alive(moved) && !world.tree.is_leaving(moved) => {
                Self::carry(world, moved, Vec2::ZERO, 0.0)
            }
            _ => Ok(()),
        }
    }

    /// Stops it, and sends the event that says why.
    pub(super) fn finish(world: &mut World, agent: NodeId, event: &str) -> Result<()> {
        world.node_mut::<Self>(agent)?.context.emit(event, ());
        Self::stop(world, agent)
    }

    /// Publishes a velocity and, with `autoMove`, moves at it in the way that suits its parent.
    pub(super) fn drive(world: &mut World, agent: NodeId, velocity: Vec2, dt: f32) -> Result<()> {
        let moved = Self::carrier(world, agent);
        if world.node::<Self>(agent).is_some_and(|(_, state)| state.driven.is_some_and(|old| old != moved)) {
            Self::let_go(world, agent)?;
        }
        let node = world.node_mut::<Self>(agent)?;
        (node.state.velocity, node.state.driven) = (velocity, node.props.auto_move.then_some(moved));
        if node.props.auto_move { Self::carry(world, moved, velocity, dt) } else { Ok(()) }
    }

    fn carry(world: &mut World, moved: NodeId, velocity: Vec2, dt: f32) -> Result<()> {
        if world.node::<CharacterMover>(moved).is_some() {
            world.node_mut::<CharacterMover>(moved)?.state.velocity = velocity;
            if dt > 0.0 { CharacterMover::slide(world, moved, dt) } else { Ok(()) }
        } else if world.node::<DynamicBody>(moved).is_some() {
            DynamicBody::set_velocity(world, moved, velocity)
        } else {
            if velocity != Vec2::ZERO {
                world.tree.set_world_position(moved, world.tree.world_position(moved) + velocity * dt);
            }
            Ok(())
        }
    }

    /// Its parent or, at the top of a scene, itself.
    fn carrier(world: &World, agent: NodeId) -> NodeId {
        world.tree.parent(agent).filter(|&parent| world.tree.parent(parent).is_some()).unwrap_or(agent)
    }
}

impl Kind for NavAgent {
    type State = AgentState;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Navigation);
        kind.on_join(|world, node| {
            Traffic::of(world, node).borrow_mut().agents.push(node);
            let moves = world.node::<Self>(node).is_some_and(|(agent, _)| agent.auto_move);
            if moves && world.node::<StaticBody>(Self::carrier(world, node)).is_some() {
                let what = "moves a StaticBody, which is a wall in its own way; make that a CharacterMover";
                physics::complain(world, node, "", Code::BadValue, what);
            }
        });
        kind.on_leave(|world, node| _ = Self::let_go(world, node));
        kind.event("onArrived", "It has reached the end of its path.");
        kind.event("onPathFailed", "There is no way to its target, or no longer one. It has stopped.");
        kind.read_only("moving", "It has a target that it has not reached.", |_, state| {
            state.journey.is_some()
        });
        kind.read_only("target", "The point that it was sent to; nil while it is idle.", |_, state| {
            state.target()
        });
        kind.read_only("velocity", "Pixels a second; zero while it is idle.", |_, state| state.velocity);
        kind.read_only("waypoints", "The points of the world that it has yet to go through.", |_, state| {
            Points(state.waypoints().collect())
        });
        kind.read_only(
            "planning",
            "It waits its turn for a path, and follows its old one meanwhile.",
            |_, state| state.is_queued && state.journey.is_some(),
        );
        kind.read_from_world("distanceLeft", "How far it has to go, along its path.", |world, node| {
            world
                .node::<Self>(node)
                .map_or(0.0, |(_, state)| state.distance_left(world.tree.world_position(node)))
        });
        kind.world_method(
            "setTarget",
            ["point"],
            "Sends it to a point of the world, and says whether there is a way.",
            |world, node, (point,)| Self::set_target(world, node, point),
        );
        kind.world_method("stop", [], "Has it stop where it is, with no event.", |world, node, ()| {
            Self::stop(world, node)
        });
    }

    fn gizmo(&self, state: &AgentState, gizmos: &mut Gizmos<'_>) {
        let (place, back) = (gizmos.to_world().translation, gizmos.to_world().inverse());
        let rim = Convex::circle(place, self.avoid_radius).rim();
        gizmos.ring(&Vec::from_iter(rim.into_iter().map(|point| back.transform_point2(point))), SPACE);
        let mut from = Vec2::ZERO;
        for to in state.waypoints().map(|point| back.transform_point2(point)) {
            gizmos.line(std::mem::replace(&mut from, to), to, PATH);
        }
    }
}
