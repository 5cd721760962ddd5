//! One call of `move`.

use glam::{Vec2, vec2};
use playfield_document::Code;
use playfield_schema::NodeId;
use playfield_world::{Emitter, Scratch, World};

use super::slide::{Bump, MAX_STRETCH, OneWay, Side, Slide};
use super::{CharacterMover, MoverState, ride};
use crate::physics::simulation::{Meeting, Simulation};
use crate::physics::solver::{Push, Role};
use crate::physics::{complain, gravity, within};

/// The furthest that one call goes, in pixels.
const MAX_MOTION: f32 = 1024.0;
/// In pixels a second.
const MAX_SPEED: f32 = 1e6;
/// A floor this near below is stood on.
const FLOOR_REACH: f32 = 1.0;
/// A wall or a ceiling this near is touched.
const TOUCH_REACH: f32 = 0.2;
/// How far into a one-way shape dropping through it starts.
const DROP_DEPTH: f32 = 0.5;
/// A mover that is left this far inside something is crushed.
const CRUSH_DEPTH: f32 = 1.0;
/// A jump draws away from a rising floor by at least this part of its speed.
const MIN_TAKEOFF: f32 = 0.6;
/// A dynamic body that has not given way after this many moves is as good as a wall.
const MAX_STALLS: u8 = 6;

pub(super) fn walk(simulation: &mut Simulation, world: &mut World, node: NodeId, seconds: f32) -> Option<()> {
    if simulation.bodies.get(&node)?.groups.is_empty() {
        complain(world, node, "", Code::BadValue, "cannot move without a CollisionShape under it");
        return None;
    }
    let mover = world.node_mut::<CharacterMover>(node).ok()?;
    let (props, before) = (mover.props.clone(), std::mem::take(mover.state));
    let limited = |vector: Vec2, most: f32| vector.clamp(Vec2::splat(-most), Vec2::splat(most));
    let mut velocity = limited(take_off(&before), MAX_SPEED);
    let motion = limited(velocity * seconds, MAX_MOTION);
    let was_on_one_way = before.floor.is_some_and(|floor| floor.one_way);
    let drops = before.drop_through || before.drops_once && was_on_one_way;
    let walks = before.is_on_floor() && motion.y >= 0.0;

    // Going down the steepest slope leaves this much air under it.
    let steepest = Vec2::from_angle(within(props.floor_max_angle, 0.0, 80.0).to_radians());
    let snap = within(props.floor_snap, 0.0, MAX_MOTION);
    let snap = if walks && snap > 0.0 { snap + motion.x.abs() * steepest.y / steepest.x } else { 0.0 };
    let (snap, step_height) =
        (snap.clamp(FLOOR_REACH, MAX_MOTION), within(props.step_height, 0.0, MAX_MOTION));

    let mut slide =
        set_out(simulation, world, node, motion.length() * MAX_STRETCH + snap + step_height + 2.0)?;
    let (start, crushed) = (slide.at, slide.depth() > CRUSH_DEPTH);
    slide.step_height = if walks { step_height } else { 0.0 };
    slide.one_way = match () {
        () if drops => OneWay::Ignored,
        () if motion.y < 0.0 || walks && !was_on_one_way => OneWay::Sides,
        () => OneWay::SidesAndCorners,
    };
    slide.travel(if drops && walks && was_on_one_way {
        motion.max(motion.with_y(DROP_DEPTH))
    } else {
        motion
    });
    let lands = motion.y >= 0.0 || slide.bumps.iter().any(|bump| bump.side == Side::Floor);
    // A corner that holds it up just short of the floor does not make it airborne.
    let propped = |slide: &Slide| slide.feel(Vec2::Y, snap).find(|bump| walks && bump.side == Side::Floor);
    let floor = lands
        .then(|| slide.land(snap).or_else(|| wedged(&slide.bumps)).or_else(|| propped(&slide)))
        .flatten();
    slide.commit(world, node);

    for bump in slide.bumps.iter() {
        velocity = meet(simulation, world, node, velocity, bump, props.top_down);
    }
    let jam = jam(&slide.bumps, motion, slide.at - start, props.top_down);
    let stalls = if jam.is_some() { before.stalls.saturating_add(1) } else { 0 };
    if let Some(into) = jam.filter(|_| stalls >= MAX_STALLS) {
        velocity -= into * velocity.dot(into).max(0.0);
    }
    let mut contacts = Scratch::from_iter(slide.bumps.iter().copied());
    contacts.extend(floor);
    contacts
        .extend([Vec2::NEG_X, Vec2::X, Vec2::NEG_Y].into_iter().flat_map(|way| slide.feel(way, TOUCH_REACH)));
    contacts.extend(slide.feel(Vec2::Y, if floor.is_some() { FLOOR_REACH } else { TOUCH_REACH }));
    contacts.retain(|bump| bump.side != Side::Floor || floor.is_some());

    let after = MoverState {
        velocity: if floor.is_some() { velocity.with_y(0.0) } else { velocity },
        drop_through: before.drop_through,
        drops_once: false,
        crushed,
        stalls,
        floor,
        contacts: one_for_each_side(&contacts),
    };
    ride::note_floor(simulation, node, &before, &after, slide.at.x != 0.0);
    announce(simulation, world, node, &before, &after);
    *world.node_mut::<CharacterMover>(node).ok()?.state = after;
    Some(())
}

/// The velocity to move at. A floor that is being climbed must not catch up with a jump from it.
fn take_off(state: &MoverState) -> Vec2 {
    let velocity = state.velocity;
    let is_blocked = state.wall_normal().x * velocity.x < 0.0;
    let Some(Bump { normal, .. }) = state.floor.filter(|_| velocity.y < 0.0 && !is_blocked) else {
        return velocity;
    };
    let climb = (velocity.x * normal.x / normal.y).min(velocity.x.abs() * MAX_STRETCH);
    velocity.with_y(velocity.y.min(velocity.y * MIN_TAKEOFF - climb))
}

/// Starts a slide from where the mover is as clear of everything as it can get.
fn set_out(simulation: &mut Simulation, world: &mut World, node: NodeId, reach: f32) -> Option<Slide> {
    let mut slide = Slide::new(simulation, world, node, reach)?;
    let parting = slide.untangle();
    let depth = slide.depth();
    if depth > 1.0 {
        // It must know what lies along the way out.
        slide = Slide::new(simulation, world, node, reach + 2.0 * depth)?;
        slide.untangle();
    }
    slide.push_out(parting);
    if slide.at.length() > 1.0 {
        // Other things are near it now.
        slide.commit(world, node);
        simulation.sync(world);
        slide = Slide::new(simulation, world, node, reach)?;
        slide.untangle();
    }
    Some(slide)
}

/// Two steep slopes that hold a mover between them are as good as a floor.
fn wedged(bumps: &[Bump]) -> Option<Bump> {
    let &[.., a, b] = bumps else { return None };
    let holds =
        a.normal.x * b.normal.x < 0.0 && a.normal.y.max(b.normal.y) <= 0.0 && a.normal.y + b.normal.y < -0.01;
    holds.then_some(Bump { normal: Vec2::NEG_Y, side: Side::Floor, ..b })
}

/// The direction in which a surface takes speed away.
fn way_into(bump: &Bump, top_down: bool) -> Vec2 {
    match bump.side {
        Side::Floor => Vec2::Y,
        Side::Wall if !top_down => vec2(-bump.normal.x.signum(), 0.0),
        _ => -bump.normal,
    }
}

/// The direction in which a dynamic body has kept a mover from making any of a motion.
fn jam(bumps: &[Bump], motion: Vec2, made: Vec2, top_down: bool) -> Option<Vec2> {
    let pushed = bumps.iter().filter(|bump| bump.role == Role::Dynamic && bump.side != Side::Floor);
    pushed.map(|bump| way_into(bump, top_down)).find(|&into| made.dot(into) < 0.05 * motion.dot(into))
}

/// The velocity that is left after running into something. A dynamic body takes its share.
fn meet(
    simulation: &mut Simulation,
    world: &World,
    node: NodeId,
    velocity: Vec2,
    bump: &Bump,
    top_down: bool,
) -> Vec2 {
    let into = way_into(bump, top_down);
    let (speed, dt) = (velocity.dot(into).max(0.0), world.clock.dt() as f32);
    // What it gains from gravity in a step reaches a floor as its weight.
    let is_resting = bump.side == Side::Floor && speed <= 2.0 * gravity(world).y * dt;
    let Some(key) = simulation
        .bodies
        .get(&bump.body)
        .filter(|_| bump.role == Role::Dynamic && !is_resting)
        .map(|body| body.key)
    else {
        return velocity - into * speed;
    };
    let (own_mass, other_mass) = (ride::mass(simulation, world, node), simulation.solver.mass(key));
    let closing = (speed - simulation.solver.velocity(key).dot(into)).clamp(0.0, speed);
    let lost = closing * other_mass / (own_mass + other_mass).max(f32::MIN_POSITIVE);
    // As a force rather than a blow, it is held by friction, and what is too heavy does not creep.
    simulation.solver.push(key, Push::Force(into * lost * own_mass / dt, None));
    velocity - into * lost
}

/// Keeps the first contact with each side of each body.
fn one_for_each_side(contacts: &[Bump]) -> Scratch<Bump> {
    let mut kept = Scratch::<Bump>::default();
    for &bump in contacts {
        if !kept.iter().any(|other| (other.body, other.side) == (bump.body, bump.side)) {
            kept.push(bump);
        }
    }
    kept
}

fn announce(
    simulation: &mut Simulation,
    world: &mut World,
    node: NodeId,
    before: &MoverState,
    after: &MoverState,
) {
    before.contacts.iter().for_each(|bump| simulation.touches.end_contact([node, bump.body]));
    for &Bump { body, shapes, point, normal, .. } in after.contacts.iter() {
        simulation
            .touches
            .begin_contact([node, body], Meeting { shapes, point, normal: Vec2::ZERO - normal });
    }
    let events = [
        ("onLanded", before.floor, after.floor),
        ("onLeftFloor", after.floor, before.floor),
        ("onWallHit", before.contact(Side::Wall), after.contact(Side::Wall)),
        ("onCeilingHit", before.contact(Side::Ceiling), after.contact(Side::Ceiling)),
    ];
    for (event, without, with) in events {
        if let (None, Some(bump)) = (without, with) {
            world.events.emit(Emitter::Node(node), event, bump.body.into());
        }
    }
}
