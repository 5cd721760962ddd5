//! Getting a mover out of what it is inside.

use glam::{Vec2, vec2};
use playfield_schema::NodeId;
use playfield_world::Scratch;

use super::slide::{Obstacle, Side, Slide};
use crate::physics::geometry::SLACK;
use crate::physics::solver::Role;

const MAX_PUSHES: usize = 6;
/// Shapes that overlap by more than this are inside each other, and do not just touch.
const INSIDE: f32 = 2.0 * SLACK;
/// How far a move takes a mover from another that it is inside, in pixels.
const PARTING: f32 = 1.0;

impl Slide {
    /// How far it is inside the thing that it most has to leave, and the way out. Dynamic bodies
    /// get out of its way by themselves, unless it is on top of them.
    fn deepest(&self) -> Option<(f32, Vec2)> {
        let solid = self.obstacles.iter().filter(|obstacle| !obstacle.other.one_way);
        solid
            .map(|obstacle| (obstacle.contour.gap(self.at), obstacle.other.role))
            .filter(|&((gap, normal), role)| {
                gap < -2e-3 && (role != Role::Dynamic || self.side(normal) == Side::Floor)
            })
            .map(|((gap, normal), _)| (-gap, normal))
            .max_by(|(a, _), (b, _)| a.total_cmp(b))
    }

    pub fn depth(&self) -> f32 {
        self.deepest().map_or(0.0, |(depth, _)| depth)
    }

    /// Whether it would be inside another mover, after a motion.
    pub fn is_inside_mover(&self, mover: NodeId, motion: Vec2) -> bool {
        self.obstacles.iter().any(|obstacle| {
            (obstacle.other.body, obstacle.other.role) == (mover, Role::Mover)
                && obstacle.contour.gap(self.at + motion).0 < -INSIDE
        })
    }

    /// Leaves whatever it overlaps, and then goes on by `parting`, but never by way of a StaticBody
    /// that it is clear of. With no room to, it stays.
    pub fn push_out(&mut self, parting: Vec2) {
        let (start, depth) = (self.at, self.depth());
        if depth == 0.0 && parting == Vec2::ZERO {
            return;
        }
        for obstacle in self.obstacles.iter_mut() {
            obstacle.passable =
                obstacle.other.role != Role::Static || obstacle.contour.gap(start).0 < -INSIDE;
        }
        for _ in 0..MAX_PUSHES {
            let Some((depth, normal)) = self.deepest() else { break };
            self.travel(self.way_out(normal, depth));
        }
        if self.depth() >= depth {
            self.at = start;
        }
        self.obstacles.iter_mut().for_each(|obstacle| obstacle.passable = obstacle.other.role == Role::Mover);
        self.travel(parting);
        self.obstacles.iter_mut().for_each(|obstacle| obstacle.passable = false);
        self.bumps.clear();
    }

    /// Forgets the movers that it is inside, other than any that it can climb out on top of.
    /// Gives a small motion away from them.
    pub fn untangle(&mut self) -> Vec2 {
        let mut tangles: Scratch<_> =
            self.obstacles.iter().filter_map(|obstacle| self.tangle(obstacle)).collect();
        tangles.sort_by_key(|&(mover, _)| mover);
        tangles.dedup_by_key(|&mut (mover, _)| mover);
        self.obstacles.retain(|obstacle| tangles.iter().all(|&(mover, _)| mover != obstacle.other.body));
        tangles.iter().map(|&(_, away)| away).sum::<Vec2>().clamp_length_max(PARTING)
    }

    fn tangle(&self, Obstacle { own, other, contour, .. }: &Obstacle) -> Option<(NodeId, Vec2)> {
        if other.role != Role::Mover || other.one_way {
            return None;
        }
        let (gap, normal) = contour.gap(self.at);
        let middles = [own, other].map(|part| part.convex.bounds()).map(|rect| rect.min.midpoint(rect.max));
        let apart = middles[0] - middles[1];
        // Two at one point must choose opposite ways.
        let tie = if own.body < other.body { Vec2::NEG_X } else { Vec2::X };
        let away = match self.side(normal) {
            _ if gap >= -INSIDE => return None,
            Side::Floor if apart.y < -PARTING => return None,
            Side::Ceiling if apart.y > PARTING => Vec2::ZERO,
            _ if self.is_top_down() => apart.normalize_or(tie),
            _ => vec2(apart.x, 0.0).normalize_or(tie),
        };
        Some((other.body, away * PARTING.min(-gap)))
    }
}
