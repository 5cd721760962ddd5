//! One scene's physics: what has been made of its nodes, and keeping the two in step.

mod areas;
mod joints;
mod shapes;
mod step;
mod sync;
mod touches;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use glam::{Affine2, Mat2, Vec2};
use playfield_render::Rect;
use playfield_schema::NodeId;
use playfield_world::{Declaration, Kind, NodeMut, Scratch, World};
use rustc_hash::FxHashMap;

pub use step::{build, settle, step};
pub(super) use sync::Shift;
pub(super) use touches::{Meeting, Touches};

use super::RayCast;
use super::bodies::Surface;
use super::geometry::{Convex, Pose};
use super::solver::{BodyKey, Part, PartKey, Role, Solver};

/// What a node is to the simulation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Member {
    Body(Role),
    /// With the body that has it now.
    Shape(Option<NodeId>),
    Ray,
    Joint,
}

/// A convex shape in the space of the node that has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Solid {
    pub convex: Convex,
    pub one_way: bool,
}

/// Where some of a body's parts come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Source {
    Shape(NodeId),
    Chunk(u64),
}

/// The parts that come from one [`Source`].
pub(super) struct Group {
    solids: Rc<[Solid]>,
    /// From the solids' space to the body's.
    place: Affine2,
    pub parts: Vec<PartKey>,
}

pub(super) struct Body {
    pub key: BodyKey,
    pub role: Role,
    pub surface: Surface,
    pub groups: BTreeMap<Source, Group>,
    /// Holds every part that it has had, measured from its pose.
    pub bounds: Rect,
    part_count: usize,
    /// The node's scale and mirroring, which are built into the parts.
    warp: Mat2,
}

/// A body that code moves, and that dynamic bodies should feel moving.
#[derive(Default)]
struct Glide {
    /// Where it was at the last step, if it has moved since.
    start: Option<Pose>,
    idle_steps: u32,
}

pub(super) struct Simulation {
    root: NodeId,
    pub solver: Solver,
    /// The physics nodes that have joined. Look-ups only: nothing depends on its order.
    members: FxHashMap<NodeId, Member>,
    /// The members that are bodies and in range.
    pub bodies: FxHashMap<NodeId, Body>,
    /// The bodies that have had others under their nodes.
    holders: BTreeSet<NodeId>,
    joints: BTreeMap<NodeId, joints::Link>,
    rays: BTreeSet<NodeId>,
    /// The shapes that follow a slice.
    followers: BTreeSet<NodeId>,
    glides: BTreeMap<NodeId, Glide>,
    /// The movers that stand on dynamic bodies.
    pub riders: BTreeSet<NodeId>,
    pub touches: Touches,
    area_count: usize,
    pub mover_count: usize,
    /// Where walls have come or gone. It is kept only once something has asked.
    pub wall_changes: Option<Vec<Rect>>,

    // What has happened since the last sync.
    changed: Scratch<NodeId>,
    changed_chunks: Scratch<(NodeId, u64)>,
    /// Each with whether it jumped.
    moved: Vec<(NodeId, bool)>,
    unweighed: Vec<NodeId>,
    /// Where bodies may have entered or left areas.
    stirs: Scratch<areas::Stir>,
}

impl Simulation {
    /// The simulation of a living node's scene. A scene has none until a physics node joins it.
    pub fn of(world: &World, node: NodeId) -> Option<Rc<RefCell<Self>>> {
        world.scene_of(node).system()
    }

    /// Works with the simulation of a living node's scene, once it has caught up with the nodes.
    pub fn with<T>(
        world: &mut World,
        node: NodeId,
        work: impl FnOnce(&mut Self, &mut World) -> T,
    ) -> Option<T> {
        let simulation = Self::of(world, node)?;
        let simulation = &mut *simulation.borrow_mut();
        simulation.solver.dt = world.clock.dt() as f32;
        simulation.sync(world);
        Some(work(simulation, world))
    }

    /// Has a kind's nodes take part for as long as they are in a scene.
    pub fn enlist<K: Kind>(kind: &mut Declaration<'_, K>, member: Member) {
        kind.on_join(move |world, node| Self::join(world, node, member));
        kind.on_leave(|world, node| {
            // A scene that closes takes its simulation with it.
            let stays = !world.tree.is_leaving(world.tree.root_of(node));
            if let Some(simulation) = Self::of(world, node).filter(|_| stays) {
                simulation.borrow_mut().leave(world, node);
            }
        });
    }

    /// Notes that a node's properties have changed.
    pub fn note_change<K: Kind>(node: &NodeMut<'_, K>) {
        if let Some(simulation) = node.context.scene.system::<Self>() {
            simulation.borrow_mut().changed.push(node.context.node);
        }
    }

    pub fn note_chunk(&mut self, body: NodeId, chunk: u64) {
        self.changed_chunks.push((body, chunk));
    }

    fn join(world: &mut World, node: NodeId, member: Member) {
        let (root, scale) = (world.tree.root_of(node), world.assets.project.pixels_per_meter);
        let simulation = world.scene_of_mut(node).system_or_insert_with(|| Self::new(root, scale));
        let simulation = &mut *simulation.borrow_mut();
        simulation.members.insert(node, member);
        simulation.changed.push(node);
        match member {
            Member::Ray => _ = simulation.rays.insert(node),
            Member::Body(_) | Member::Shape(_) => world.tree.watch(node),
            Member::Joint => {}
        }
    }

    fn leave(&mut self, world: &mut World, node: NodeId) {
        match self.members.remove(&node) {
            Some(Member::Body(_)) => {
                self.remove_body(world, node);
                self.rays.iter().for_each(|&ray| RayCast::lose(world, ray, node));
            }
            Some(Member::Shape(owner)) => {
                self.followers.remove(&node);
                owner.into_iter().for_each(|owner| self.remove_group(owner, Source::Shape(node)));
            }
            Some(Member::Ray) => _ = self.rays.remove(&node),
            Some(Member::Joint) => self.remove_joint(node),
            None => {}
        }
    }

    fn new(root: NodeId, pixels_per_meter: f32) -> Self {
        let (members, bodies, joints, rays, followers, glides, riders, touches) = Default::default();
        let (holders, changed, changed_chunks, moved, unweighed, stirs) = Default::default();
        Self {
            root,
            solver: Solver::new(super::within(pixels_per_meter, 1.0, 1000.0)),
            members,
            bodies,
            holders,
            joints,
            rays,
            followers,
            glides,
            riders,
            touches,
            area_count: 0,
            mover_count: 0,
            wall_changes: None,
            changed,
            changed_chunks,
            moved,
            unweighed,
            stirs,
        }
    }

    /// The nearest body above a node.
    pub fn body_above(&self, world: &World, node: NodeId) -> Option<NodeId> {
        world.tree.lineage(node).skip(1).find(|&above| self.is_body(above))
    }

    fn is_body(&self, node: NodeId) -> bool {
        matches!(self.members.get(&node), Some(Member::Body(_)))
    }

    pub fn parts<'a>(&'a self, body: &'a Body) -> impl Iterator<Item = &'a Part> {
        body.groups.values().flat_map(|group| &group.parts).map(|&key| self.solver.part(key))
    }

    /// Visits the parts near an area that a body's layers and mask let it meet.
    pub fn near_body<'a>(&'a self, node: NodeId, area: Rect, mut visit: impl FnMut(&'a Part)) {
        let Some(Body { surface, .. }) = self.bodies.get(&node) else { return };
        self.solver.near(area, surface.mask, |part| {
            if part.body != node && part.mask.meets(surface.layers) {
                visit(part);
            }
        });
    }
}

const NOWHERE: Rect = Rect { min: Vec2::ZERO, max: Vec2::ZERO };
