//! The two moments of a step at which physics acts.

use playfield_document::Code;
use playfield_schema::NodeId;
use playfield_world::{Scratch, World};

use super::{Meeting, Shift, Simulation};
use crate::physics::geometry::Pose;
use crate::physics::solver::{Contact, Role};
use crate::physics::{DynamicBody, RayCast, complain, gravity, mover};

/// A StaticBody that has not been moved for this many steps is no longer a moving platform.
const MAX_IDLE_STEPS: u32 = 30;

/// Simulates one step of the current scene, unless it is paused: moves the dynamic bodies if time
/// is passing, sends the events and casts the rays. A game calls this before nodes update.
pub fn step(world: &mut World) {
    if !world.scene().paused {
        Simulation::with(world, world.scene().root, Simulation::step);
    }
}

/// Builds the bodies and joints that have joined the current scene, and reports their mistakes.
/// A game calls this before their scripts start.
pub fn build(world: &mut World) {
    Simulation::with(world, world.scene().root, |_, _| ());
}

/// Has physics catch up with what scripts did in this step, without letting time pass: platforms
/// carry their riders, shapes follow their slices, and the events are sent.
pub fn settle(world: &mut World) {
    Simulation::with(world, world.scene().root, Simulation::settle);
}

impl Simulation {
    fn settle(&mut self, world: &mut World) {
        self.follow_slices(world);
        self.sync(world);
        self.check_areas(world);
        self.touches.announce(world);
    }

    fn step(&mut self, world: &mut World) {
        if self.solver.dt > 0.0 {
            self.move_bodies(world);
        }
        self.settle(world);
        self.rays.iter().for_each(|&ray| RayCast::update(self, world, ray));
    }

    fn move_bodies(&mut self, world: &mut World) {
        let gravity = gravity(world);
        if self.solver.set_gravity(gravity) {
            let bodies = world.tables.get::<DynamicBody>().into_iter().flat_map(|table| table.iter());
            bodies
                .filter_map(|(node, ..)| self.bodies.get(&node))
                .for_each(|body| self.solver.wake(body.key));
        }
        let arrivals = self.start_glides();
        let floors = mover::press_floors(self, world, gravity);
        let moved = self.solver.step();
        self.solver.report_contacts(|contact| match contact {
            Contact::Began { parts, point, normal } => {
                let meeting = Meeting { shapes: parts.map(|part| part.shape), point, normal };
                self.touches.begin_contact(parts.map(|part| part.body), meeting);
            }
            Contact::Ended { bodies } => self.touches.end_contact(bodies),
        });
        self.relieve_joints();
        for &(node, pose) in arrivals.iter() {
            self.bodies.get(&node).into_iter().for_each(|body| self.solver.place(body.key, pose));
        }
        self.move_nodes(world, &moved);
        for &(rider, floor, from) in floors.iter() {
            let to = self.bodies.get(&floor).map_or(from, |body| self.solver.pose(body.key));
            mover::carry(self, world, rider, Shift { body: floor, from, to });
        }
    }

    /// Has the bodies that code moved go the same way in this step. Gives where each should end.
    fn start_glides(&mut self) -> Scratch<(NodeId, Pose)> {
        let mut arrivals = Scratch::default();
        self.glides.retain(|&node, glide| {
            let Some(body) = self.bodies.get(&node) else { return false };
            if let Some(start) = glide.start.take() {
                arrivals.push((node, self.solver.pose(body.key)));
                self.solver.glide(body.key, start);
                glide.idle_steps = 0;
                return true;
            }
            self.solver.halt(body.key);
            glide.idle_steps += 1;
            if glide.idle_steps == MAX_IDLE_STEPS && body.role == Role::Static {
                self.solver.fix(body.key);
            }
            glide.idle_steps < MAX_IDLE_STEPS
        });
        arrivals
    }

    /// Puts the nodes of dynamic bodies where the solver has moved them. It keeps out of `bodies` when it
    /// can, since by now the solver has pushed that out of the processor's cache.
    fn move_nodes(&mut self, world: &mut World, moved: &[(NodeId, Pose, Pose)]) {
        let mut holders = Scratch::default();
        for &(node, from, to) in moved {
            if !(self.solver.is_in_range(to.position) && to.facing.is_finite()) {
                if !(to.position.is_finite() && to.facing.is_finite()) {
                    let why =
                        "was torn apart by joints that cannot all hold; it meets nothing until it is moved";
                    complain(world, node, "", Code::BadValue, why);
                }
                // Otherwise it has fallen off the world, and stays there until code brings it back.
                self.remove_body(world, node);
                continue;
            }
            if self.holders.contains(&node) {
                holders.push(node);
            }
            move_node(world, node, to, !to.facing.abs_diff_eq(from.facing, 1e-6));
            if self.area_count > 0
                && let Some(bounds) = self.bodies.get(&node).map(|body| body.bounds)
            {
                self.stir(node, to.bounds(bounds), to.position - from.position);
            }
        }
        // A dynamic body stays where it is when one above it moves. Any other goes along.
        for &holder in holders.iter() {
            for &node in Scratch::from_iter(world.tree.subtree(holder).skip(1)).iter() {
                if let Some(body) = self.bodies.get(&node).filter(|body| body.role == Role::Dynamic) {
                    move_node(world, node, self.solver.pose(body.key), true);
                }
            }
            self.moved.push((holder, false));
        }
        world.tree.drain_moved().for_each(drop);
    }
}

fn move_node(world: &mut World, node: NodeId, to: Pose, turns: bool) {
    to.give_to(&mut world.tree, node, turns);
    if !world.assets.project.physics_smoothing {
        world.tree.mark_jump(node);
    }
}
