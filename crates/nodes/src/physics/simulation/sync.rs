//! Catching up with what code has done to the nodes. The work follows what changed, not what exists.

use std::collections::BTreeMap;
use std::mem::take;

use glam::Vec2;
use playfield_document::Code;
use playfield_schema::NodeId;
use playfield_world::{Scratch, World};

use super::{Body, Member, NOWHERE, Simulation};
use crate::physics::bodies::Surface;
use crate::physics::geometry::{Pose, grown};
use crate::physics::solver::Role;
use crate::physics::{DynamicBody, complain, mover};

/// A platform carries a mover that carries another, and so on, this many deep in one go.
const MAX_ROUNDS: usize = 16;
/// A body that code moves further than this at once has jumped: it carries and pushes nothing.
const MAX_SHIFT: f32 = 64.0;

/// A body's move from one pose to the next.
#[derive(Clone, Copy)]
pub struct Shift {
    pub body: NodeId,
    pub from: Pose,
    pub to: Pose,
}

impl Simulation {
    pub fn sync(&mut self, world: &mut World) {
        for _ in 0..MAX_ROUNDS {
            self.collect_moves(world);
            if self.changed.is_empty() && self.moved.is_empty() && self.changed_chunks.is_empty() {
                break;
            }
            let changed = take(&mut self.changed);
            for &node in changed.iter() {
                if let Some(&Member::Body(role)) = self.members.get(&node) {
                    self.refresh_body(world, node, role);
                }
            }
            let (shifts, mut taken_along) = self.follow_moves(world);
            changed.iter().for_each(|&node| self.refresh_shape(world, node));
            self.refresh_chunks(world);
            self.weigh_bodies();
            changed.iter().for_each(|&node| DynamicBody::catch_up(self, world, node));
            self.refresh_joints(world, &changed);
            taken_along.sort_unstable();
            shifts.iter().for_each(|&shift| mover::make_way(self, world, shift, &taken_along));
        }
        self.weigh_bodies();
    }

    fn collect_moves(&mut self, world: &mut World) {
        for &(node, jumped) in Scratch::from_iter(world.tree.drain_moved()).iter() {
            if world.scene_of(node).root == self.root {
                self.moved.push((node, jumped));
            } else if let Some(other) = Self::of(world, node) {
                other.borrow_mut().moved.push((node, jumped));
            }
        }
    }

    fn weigh_bodies(&mut self) {
        self.unweighed.dedup();
        for node in self.unweighed.drain(..) {
            self.bodies.get(&node).into_iter().for_each(|body| self.solver.weigh(body.key));
        }
    }

    /// Builds a body, or gives one its node's properties.
    fn refresh_body(&mut self, world: &mut World, node: NodeId, role: Role) {
        let surface = Surface::of(world, node);
        match self.bodies.get_mut(&node) {
            Some(body) if body.surface == surface => {}
            Some(body) => {
                body.surface = surface;
                self.rebuild_groups(world, node);
            }
            None => self.add_body(world, node, role, surface),
        }
        if let Some(((props, _), body)) = world.node::<DynamicBody>(node).zip(self.bodies.get(&node)) {
            self.solver.configure(body.key, props);
        }
    }

    fn add_body(&mut self, world: &mut World, node: NodeId, role: Role, surface: Surface) {
        let (pose, warp) = Pose::of_node(&world.tree, node);
        if !self.can_hold(world, node, pose) {
            return;
        }
        let (key, groups) = (self.solver.add_body(node, role, pose), BTreeMap::new());
        let body = Body { key, role, surface, groups, bounds: NOWHERE, part_count: 0, warp };
        self.bodies.insert(node, body);
        self.area_count += usize::from(role == Role::Area);
        self.mover_count += usize::from(role == Role::Mover);
        self.note_nesting(world, node);
        self.note_all_chunks(world, node);
    }

    fn note_nesting(&mut self, world: &World, node: NodeId) {
        self.holders.extend(world.tree.lineage(node).skip(1).filter(|above| self.bodies.contains_key(above)));
    }

    /// Whether a body can be at a pose. If not, it is reported, unless it is a mover that fell there.
    fn can_hold(&self, world: &mut World, node: NodeId, pose: Pose) -> bool {
        let is_number = pose.position.is_finite() && pose.facing.is_finite();
        if !is_number {
            complain(
                world,
                node,
                "",
                Code::BadValue,
                "has a place or an angle that is not a number; it meets nothing",
            );
        } else if !self.solver.is_in_range(pose.position)
            && self.members.get(&node) != Some(&Member::Body(Role::Mover))
        {
            let why = format!(
                "is more than {} pixels from the origin; it meets nothing there",
                self.solver.range()
            );
            complain(world, node, "", Code::BadValue, &why);
        }
        is_number && self.solver.is_in_range(pose.position)
    }

    pub(super) fn remove_body(&mut self, world: &mut World, node: NodeId) {
        self.touches.end_all(world, node);
        self.note_walls(node, None);
        let Some(body) = self.bodies.remove(&node) else { return };
        self.solver.remove_body(body.key);
        self.area_count -= usize::from(body.role == Role::Area);
        self.mover_count -= usize::from(body.role == Role::Mover);
        self.holders.remove(&node);
        self.glides.remove(&node);
        self.riders.remove(&node);
    }

    /// Moves the bodies and shapes under each node that has moved. Gives the shifts that movers
    /// should feel, and the bodies that went along with a node above them.
    fn follow_moves(&mut self, world: &mut World) -> (Scratch<Shift>, Scratch<NodeId>) {
        let (mut shifts, mut taken_along, mut under) =
            (Scratch::default(), Scratch::default(), Scratch::default());
        let moved = Scratch::from_iter(self.moved.drain(..).filter(|&(top, _)| world.tree.is_alive(top)));
        // A jump must not be mistaken for part of a move of some node above.
        let those_that = |jumped| moved.iter().filter(move |&&(_, other)| other == jumped);
        for &(top, jumped) in those_that(true).chain(those_that(false)) {
            under.extend(world.tree.subtree(top).filter_map(|node| Some((node, *self.members.get(&node)?))));
            for (node, member) in under.drain(..) {
                if jumped {
                    // It may have another parent.
                    world.tree.watch(node);
                }
                match member {
                    Member::Body(_) if self.bodies.contains_key(&node) => {
                        shifts.extend(self.follow_body(world, node, jumped));
                        taken_along.extend((node != top).then_some(node));
                    }
                    // It may be back in range.
                    Member::Body(_) => self.changed.extend(world.tree.subtree(node)),
                    Member::Shape(_) => self.follow_shape(world, node),
                    Member::Ray | Member::Joint => {}
                }
            }
        }
        (shifts, taken_along)
    }

    fn follow_body(&mut self, world: &mut World, node: NodeId, jumped: bool) -> Option<Shift> {
        let (to, warp) = Pose::of_node(&world.tree, node);
        if !self.can_hold(world, node, to) {
            self.remove_body(world, node);
            return None;
        }
        if jumped {
            self.note_nesting(world, node);
        }
        let body = self.bodies.get_mut(&node)?;
        let Body { key, role, bounds, .. } = *body;
        if !body.warp.abs_diff_eq(warp, 1e-4) {
            body.warp = warp;
            self.rebuild_groups(world, node);
        }
        let from = self.solver.pose(key);
        if from == to || role == Role::Dynamic && is_rounding(from, to) {
            return None;
        }
        self.note_walls(node, None);
        self.solver.place(key, to);
        self.note_walls(node, None);
        let travel = to.position - from.position;
        let jumped = jumped || travel.length() > MAX_SHIFT;
        self.stir(node, to.bounds(bounds), if jumped { Vec2::ZERO } else { travel });
        if role == Role::Area {
            return None;
        }
        if jumped || role == Role::Dynamic {
            self.glides.entry(node).and_modify(|glide| glide.start = None);
            [from, to].into_iter().for_each(|pose| self.solver.wake_near(grown(pose.bounds(bounds), 1.0)));
            self.solver.wake(key);
            return None;
        }
        if self.solver.has_dynamic_bodies() {
            self.glides.entry(node).or_default().start.get_or_insert(from);
        }
        Some(Shift { body: node, from, to })
    }
}

/// Whether two poses differ by no more than a trip to a node and back.
fn is_rounding(a: Pose, b: Pose) -> bool {
    a.position.abs_diff_eq(b.position, 1e-3 + 1e-6 * a.position.abs().max_element())
        && a.facing.abs_diff_eq(b.facing, 1e-5)
}
