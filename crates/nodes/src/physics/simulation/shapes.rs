//! Giving bodies the parts that their CollisionShapes and pieces call for.

use std::collections::BTreeSet;
use std::mem::take;
use std::rc::Rc;

use glam::{Affine2, Vec2};
use playfield_document::Code;
use playfield_schema::NodeId;
use playfield_world::{Scratch, World};

use super::{Group, Member, Simulation, Solid, Source};
use crate::physics::geometry::{bounds_of, union};
use crate::physics::pieces::Chunks;
use crate::physics::solver::{Part, Role};
use crate::physics::{CollisionShape, complain, slices};

impl Simulation {
    /// Gives a CollisionShape the form that its properties describe. Other nodes are passed over.
    pub(super) fn refresh_shape(&mut self, world: &mut World, node: NodeId) {
        let Some(Member::Shape(_)) = self.members.get(&node) else { return };
        if CollisionShape::reshape(world, node) {
            self.followers.insert(node);
        } else {
            self.followers.remove(&node);
        }
        self.follow_shape(world, node);
    }

    /// After a reload, other sprites may have the slices that shapes follow, and mistakes are reported anew.
    pub fn look_at_shapes_again(world: &World) {
        for simulation in world.scenes().iter().filter_map(|scene| scene.system::<Self>()) {
            let Self { changed, members, .. } = &mut *simulation.borrow_mut();
            #[expect(clippy::disallowed_methods, reason = "they are sorted")]
            let shapes = members.iter().filter(|(_, member)| matches!(member, Member::Shape(_)));
            changed.extend(BTreeSet::from_iter(shapes.map(|(node, _)| *node)));
        }
    }

    /// Gives each shape that follows a slice the form of the frame that shows.
    pub(super) fn follow_slices(&mut self, world: &mut World) {
        for &node in Scratch::from_iter(self.followers.iter().copied()).iter() {
            if slices::follow(world, node) {
                self.follow_shape(world, node);
            }
        }
    }

    /// Puts a CollisionShape on the body above it, at its place there.
    pub(super) fn follow_shape(&mut self, world: &mut World, node: NodeId) {
        let (source, owner) = (Source::Shape(node), self.body_above(world, node));
        if let Some(Member::Shape(Some(earlier))) = self.members.insert(node, Member::Shape(owner))
            && Some(earlier) != owner
        {
            self.remove_group(earlier, source);
        }
        let body = owner.and_then(|owner| self.bodies.get(&owner));
        let solids = CollisionShape::solids_for(world, node, body.map(|body| body.role));
        let Some((owner, body)) = owner.zip(body) else { return };
        let place = world.tree.transform_within(owner, node);
        if body.groups.get(&source).is_none_or(|group| group.place != place || group.solids != solids) {
            self.set_group(world, owner, source, solids, place);
        }
    }

    pub(super) fn note_all_chunks(&mut self, world: &World, node: NodeId) {
        let chunks = Chunks::of(world, node).into_iter().flat_map(Chunks::numbers);
        self.changed_chunks.extend(chunks.map(|chunk| (node, chunk)));
    }

    pub(super) fn refresh_chunks(&mut self, world: &mut World) {
        let mut chunks = take(&mut self.changed_chunks);
        chunks.sort_unstable();
        chunks.dedup();
        for &(node, chunk) in chunks.iter() {
            let group = self.bodies.get(&node).and_then(|body| body.groups.get(&Source::Chunk(chunk)));
            match Chunks::of(world, node).and_then(|chunks| chunks.solids(chunk)) {
                // Making the same parts again would jolt what rests on them.
                Some(solids) if group.is_some_and(|group| group.solids == solids) => {}
                Some(solids) => self.set_group(world, node, Source::Chunk(chunk), solids, Affine2::IDENTITY),
                None => self.remove_group(node, Source::Chunk(chunk)),
            }
        }
    }

    /// Makes all of a body's parts again, for another scale, other layers or another material.
    pub(super) fn rebuild_groups(&mut self, world: &mut World, node: NodeId) {
        let groups = self.bodies.get(&node).into_iter().flat_map(|body| &body.groups);
        let groups: Vec<_> =
            groups.map(|(source, group)| (*source, group.solids.clone(), group.place)).collect();
        for (source, solids, place) in groups {
            self.set_group(world, node, source, solids, place);
        }
    }

    fn set_group(
        &mut self,
        world: &mut World,
        node: NodeId,
        source: Source,
        solids: Rc<[Solid]>,
        place: Affine2,
    ) {
        self.remove_group(node, source);
        let Some(body) = self.bodies.get_mut(&node) else { return };
        let (key, role, mask) = (body.key, body.role, body.surface.mask);
        let shape = if let Source::Shape(shape) = source { Some(shape) } else { None };
        let baked = Affine2::from_mat2(body.warp) * place;
        // Scaling something to nothing is a way to put it out of play.
        let is_flat = baked.matrix2.determinant().abs() < 1e-12;
        let (mut parts, mut corners) = (Vec::new(), Vec::new());
        for &Solid { convex, one_way } in solids.iter().filter(|_| !is_flat) {
            let convex = convex.transformed(baked);
            let bounds = convex.bounds();
            if baked.is_finite() && self.solver.is_in_range(bounds.min) && self.solver.is_in_range(bounds.max)
            {
                let part = Part { body: node, key, role, mask, shape, convex, one_way };
                parts.push(self.solver.add_part(part, &body.surface));
                corners.extend([bounds.min, bounds.max]);
            } else {
                let why = format!(
                    "has a shape that does not lie within {} pixels of its body; it is left out",
                    self.solver.range()
                );
                complain(world, shape.unwrap_or(node), "", Code::BadValue, &why);
            }
        }
        let (bounds, is_empty) = (bounds_of(corners), parts.is_empty());
        if !is_empty {
            body.bounds = if body.part_count == 0 { bounds } else { union(body.bounds, bounds) };
        }
        body.part_count += parts.len();
        body.groups.insert(source, Group { solids, place, parts });
        let area = self.solver.pose(key).bounds(bounds);
        self.note_walls(node, Some(source));
        self.unweighed.push(node);
        self.stir(node, area, Vec2::ZERO);
        match role {
            Role::Static | Role::Mover if !is_empty => self.solver.wake_near(area),
            Role::Dynamic => self.solver.wake(key),
            _ => {}
        }
    }

    pub(super) fn remove_group(&mut self, node: NodeId, source: Source) {
        self.note_walls(node, Some(source));
        let Some(body) = self.bodies.get_mut(&node) else { return };
        let Some(group) = body.groups.remove(&source) else { return };
        body.part_count -= group.parts.len();
        group.parts.into_iter().for_each(|part| self.solver.remove_part(part));
        let place = bounds_of([self.solver.pose(body.key).position]);
        self.unweighed.push(node);
        self.stir(node, place, Vec2::ZERO);
    }
}
