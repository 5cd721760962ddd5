//! Which bodies are in which areas. Only what has moved or changed is looked at.

use glam::Vec2;
use playfield_render::Rect;
use playfield_schema::NodeId;
use playfield_world::{Scratch, World};

use super::{Body, Meeting, Simulation, Source};
use crate::physics::geometry::{Contour, SLACK, shifted, union};
use crate::physics::solver::Role;

/// A body that has moved or changed.
#[derive(Clone, Copy)]
pub(super) struct Stir {
    body: NodeId,
    /// Where it may meet something new.
    area: Rect,
    /// How far it came, if that is far enough to pass right through something.
    leap: Vec2,
}

impl Simulation {
    pub(super) fn stir(&mut self, body: NodeId, area: Rect, travel: Vec2) {
        if self.area_count > 0 {
            let leap = if travel.length() > area.size().min_element() { travel } else { Vec2::ZERO };
            self.stirs.push(Stir { body, area: union(area, shifted(area, -leap)), leap });
        }
    }

    pub(super) fn check_areas(&mut self, world: &World) {
        let mut others = Scratch::default();
        for &stir in std::mem::take(&mut self.stirs).iter() {
            let Stir { body: node, area, leap } = stir;
            let Some(role) = self.bodies.get(&node).map(|body| body.role) else { continue };
            others.extend(self.touches.overlapping(node));
            self.near_body(node, area, |part| {
                if role == Role::Area || part.role == Role::Area {
                    others.push(part.body);
                }
            });
            others.sort_unstable();
            others.dedup();
            for other in others.drain(..) {
                let counts = self.may_overlap(world, node, other);
                let mut meeting = counts.then(|| self.overlap(node, other, Vec2::ZERO)).flatten();
                if counts && meeting.is_none() && leap != Vec2::ZERO && !self.touches.are_told(node, other) {
                    meeting = self.overlap(node, other, -leap);
                    // It has passed through, and is found to have left at the next look.
                    self.stirs.extend(meeting.map(|_| Stir { leap: Vec2::ZERO, ..stir }));
                }
                let areas = [node, other]
                    .map(|node| self.bodies.get(&node).is_some_and(|body| body.role == Role::Area));
                self.touches.set_overlap([node, other], areas, meeting);
            }
        }
    }

    /// An area takes no notice of a body that it is under, and a map's areas none of a map's walls.
    fn may_overlap(&self, world: &World, a: NodeId, b: NodeId) -> bool {
        let is_map = |body: &Body| matches!(body.groups.first_key_value(), Some((Source::Chunk(_), _)));
        let (Some(first), Some(second)) = (self.bodies.get(&a), self.bodies.get(&b)) else { return false };
        let is_worn = |area, body: &Body, wearer| {
            body.role == Role::Area && world.tree.lineage(area).any(|above| above == wearer)
        };
        !(is_worn(a, first, b) || is_worn(b, second, a) || is_map(first) && is_map(second))
    }

    /// Where two bodies overlap, or would if the first made a motion.
    fn overlap(&self, a: NodeId, b: NodeId, motion: Vec2) -> Option<Meeting> {
        let (first, second) = (self.bodies.get(&a)?, self.bodies.get(&b)?);
        if first.part_count > second.part_count {
            return self.overlap(b, a, -motion).map(Meeting::reversed);
        }
        let origin = self.solver.pose(first.key).position;
        self.parts(first).find_map(|own| {
            let convex = self.solver.seen_from(origin, own);
            let area = shifted(convex.bounds(), origin);
            let mut found = None;
            self.near_body(a, union(area, shifted(area, motion)), |part| {
                if part.body == b && found.is_none() {
                    let contour = Contour::new(&self.solver.seen_from(origin, part), &convex);
                    let meets = contour.gap(Vec2::ZERO).0 < -SLACK
                        || contour.cross(Vec2::ZERO, motion, SLACK).is_some();
                    found = meets.then(|| Meeting { shapes: [own.shape, part.shape], ..Meeting::default() });
                }
            });
            found
        })
    }
}
