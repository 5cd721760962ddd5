//! What moving bodies do to movers, and what movers do to the dynamic bodies that they stand on.

use glam::{Vec2, vec2};
use playfield_schema::NodeId;
use playfield_world::{Scratch, World};

use super::slide::{MAX_STRETCH, OneWay, Side, Slide};
use super::{CharacterMover, MoverState};
use crate::physics::geometry::{Pose, grown, union};
use crate::physics::simulation::{Shift, Simulation};
use crate::physics::solver::{Push, Role};

/// A body under a mover bears at most this many times its own weight, or it would be crushed
/// through what it lies on.
const MAX_LOAD: f32 = 10.0;
/// The furthest that a turning body takes a mover at once, in pixels.
const MAX_CARRY: f32 = 256.0;

/// Has a body that code has moved carry the movers on it, and push those in its way. Those that
/// were `taken_along` by a node above them, which are sorted, have already made the same move.
pub(in crate::physics) fn make_way(
    simulation: &Simulation,
    world: &mut World,
    shift: Shift,
    taken_along: &[NodeId],
) {
    let Some(body) = simulation.bodies.get(&shift.body) else { return };
    if simulation.mover_count == usize::from(body.role == Role::Mover) {
        return;
    }
    let mut movers = Scratch::default();
    let swept = union(shift.from.bounds(body.bounds), shift.to.bounds(body.bounds));
    simulation.near_body(shift.body, grown(swept, 2.0), |part| {
        movers.extend((part.role == Role::Mover).then_some(part.body))
    });
    movers.sort_unstable();
    movers.dedup();
    let went_together = |mover| taken_along.binary_search(&mover).is_ok();
    for &mover in movers.iter().filter(|&&mover| !went_together(mover)) {
        match world.node::<CharacterMover>(mover).map(|(_, state)| state.floor()) {
            Some(floor) if floor == Some(shift.body) => _ = carry(simulation, world, mover, shift),
            _ => _ = push(simulation, world, mover, shift),
        }
    }
}

/// Takes a mover along with its floor.
pub(in crate::physics) fn carry(
    simulation: &Simulation,
    world: &mut World,
    mover: NodeId,
    shift: Shift,
) -> Option<()> {
    let is_attached = world.tree.lineage(mover).any(|above| above == shift.body);
    let foot = world
        .node::<CharacterMover>(mover)?
        .1
        .floor
        .filter(|_| !is_attached && shift.from != shift.to)?
        .point;
    let motion = shift.from.carries(foot, shift.to).clamp_length_max(MAX_CARRY);
    let width = simulation.bodies.get(&mover)?.bounds.size().x;
    // A floor that tilts rises under one side of the mover, which is lifted clear and set down again.
    let lift = shift.from.sees(shift.to).facing.y.abs() * width * 2.0;
    let mut slide = Slide::new(simulation, world, mover, motion.length() * MAX_STRETCH + lift + 2.0)?;
    slide.ignored = Some(shift.body);
    slide.travel(motion - vec2(0.0, lift));
    slide.ignored = None;
    let landing = (lift > 0.0).then(|| slide.land(2.0 * lift)).flatten();
    if landing.is_none() {
        slide.travel(vec2(0.0, lift));
    }
    finish(&slide, world, mover)
}

fn push(simulation: &Simulation, world: &mut World, mover: NodeId, shift: Shift) -> Option<()> {
    let motion = shift.from.carries(world.tree.world_position(mover), shift.to).clamp_length_max(MAX_CARRY);
    let mut slide = Slide::new(simulation, world, mover, motion.length() * 2.0 * MAX_STRETCH + 2.0)?;
    slide.one_way =
        if world.node::<CharacterMover>(mover)?.1.drop_through { OneWay::Ignored } else { OneWay::Sides };
    if slide.is_inside_mover(shift.body, motion) {
        // They were already inside each other, and part by themselves.
        return None;
    }
    let way_out = slide.push_from(shift.body, motion)?;
    slide.ignored = Some(shift.body);
    slide.travel(way_out);
    finish(&slide, world, mover)
}

fn finish(slide: &Slide, world: &mut World, mover: NodeId) -> Option<()> {
    // Something else may have moved it since the slide's start was last noted.
    let position = world.tree.world_position(mover);
    world.tree.set_world_position(mover, position + slide.at);
    let state = world.node_mut::<CharacterMover>(mover).ok()?.state;
    state.floor.iter_mut().chain(state.contacts.iter_mut()).for_each(|bump| bump.point += slide.at);
    Some(())
}

/// A mover's mass, from its area and density.
pub(super) fn mass(simulation: &Simulation, world: &World, mover: NodeId) -> f32 {
    let scale = world.assets.project.pixels_per_meter;
    simulation.bodies.get(&mover).map_or(0.0, |body| {
        simulation.parts(body).map(|part| part.convex.area()).sum::<f32>() * body.surface.material.density
            / (scale * scale)
    })
}

/// Tells the simulation what a mover stands on after a move.
pub(super) fn note_floor(
    simulation: &mut Simulation,
    mover: NodeId,
    before: &MoverState,
    after: &MoverState,
    walked: bool,
) {
    let Some(key) = simulation.bodies.get(&mover).map(|body| body.key) else { return };
    simulation.solver.set_standing(key, after.is_on_floor());
    if after.loaded().next().is_some() {
        simulation.riders.insert(mover);
    } else {
        simulation.riders.remove(&mover);
    }
    if walked || before.floor() != after.floor() {
        for body in before.loaded().chain(after.loaded()).filter_map(|(node, _)| simulation.bodies.get(&node))
        {
            simulation.solver.wake(body.key);
        }
    }
}

/// Puts each mover's weight on the dynamic bodies under it, for the coming step. Gives each mover
/// whose floor is one, with that floor and its pose.
pub(in crate::physics) fn press_floors(
    simulation: &mut Simulation,
    world: &World,
    gravity: Vec2,
) -> Scratch<(NodeId, NodeId, Pose)> {
    let mut floors = Scratch::default();
    for &mover in &simulation.riders {
        let Some((_, state)) = world.node::<CharacterMover>(mover) else { continue };
        let share = mass(simulation, world, mover)
            / state.contacts.iter().filter(|bump| bump.side == Side::Floor).count() as f32;
        for (node, point) in state.loaded() {
            let Some(key) = simulation.bodies.get(&node).map(|body| body.key) else { continue };
            let load = share.min(MAX_LOAD * simulation.solver.mass(key));
            simulation.solver.push(key, Push::Weight(gravity * load, point));
            floors.extend((state.floor() == Some(node)).then(|| (mover, node, simulation.solver.pose(key))));
        }
    }
    floors
}
