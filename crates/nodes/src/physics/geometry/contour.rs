//! One shape against another, as a point against their Minkowski difference.
//!
//! The solver keeps bodies about half a pixel from where they touch, which shows in pixel art.
//! Movers and queries use this instead, and are exact.

use glam::Vec2;

use super::{Convex, MAX_CORNERS};

/// Shapes that overlap by less than this only touch. It is why a mover slides over the join between
/// two tiles, and fits a gap of exactly its own size.
pub const SLACK: f32 = 0.05;
/// Covers rounding, in pixels.
const HAIR: f32 = 1e-3;

/// The offsets at which a shape touches an obstacle. Inside it, they overlap.
#[derive(Clone, Copy)]
pub struct Contour {
    corners: [Corner; 2 * MAX_CORNERS],
    count: usize,
    radius: f32,
}

/// A corner, and the side that starts at it.
#[derive(Clone, Copy, Default)]
struct Corner {
    point: Vec2,
    /// Zero where the contour is one point.
    normal: Vec2,
    length: f32,
}

/// Where a motion runs into a contour.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    /// The part of the motion after which they touch; negative if they overlap from the start.
    pub fraction: f32,
    /// The part after which they overlap by more than the slack. The least of these comes first.
    pub order: f32,
    /// Out of the obstacle.
    pub normal: Vec2,
    /// It is on a rounded corner rather than a side.
    pub rounded: bool,
}

impl Contour {
    pub fn new(obstacle: &Convex, shape: &Convex) -> Self {
        let mut contour =
            Self { corners: Default::default(), count: 0, radius: obstacle.radius + shape.radius };
        // The sides of both, in order of their angle.
        let mut walks = [Walk::new(obstacle, 1.0), Walk::new(shape, -1.0)];
        while walks.iter().any(|walk| walk.left > 0) {
            let point = walks[0].point(0) + walks[1].point(0);
            let [a, b] = &mut walks;
            let walk = if a.left == 0 || b.left > 0 && b.heading() < a.heading() { b } else { a };
            let (along, length) = walk.side().normalize_and_length();
            contour.corners[contour.count] = Corner { point, normal: -along.perp(), length };
            contour.count += 1;
            (walk.index, walk.left) = (walk.index + 1, walk.left - 1);
        }
        if contour.count == 0 {
            (contour.corners[0].point, contour.count) = (walks[0].point(0) + walks[1].point(0), 1);
        }
        contour
    }

    fn sides(&self) -> &[Corner] {
        &self.corners[..if self.count > 1 { self.count } else { 0 }]
    }

    /// How far apart they are at an offset, negative when they overlap, and the shortest way out.
    pub fn gap(&self, at: Vec2) -> (f32, Vec2) {
        let mut nearest = (f32::MIN, Vec2::NEG_Y);
        for side in self.sides() {
            let height = side.height(at);
            if height >= 0.0 && side.spans(at) {
                return (height - self.radius, side.normal);
            } else if height > nearest.0 {
                nearest = (height, side.normal);
            }
        }
        if nearest.0 >= 0.0 || self.count == 1 {
            let arms = self.corners[..self.count].iter().map(|corner| at - corner.point);
            let arm =
                arms.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared())).unwrap_or_default();
            nearest = (arm.length(), arm.normalize_or(nearest.1));
        }
        (nearest.0 - self.radius, nearest.1)
    }

    /// Where a motion first makes them overlap by more than `slack`. If they already do, it is
    /// stopped only from going deeper.
    pub fn cross(&self, from: Vec2, motion: Vec2, slack: f32) -> Option<Crossing> {
        let (gap, normal) = self.gap(from);
        let closing = -motion.dot(normal);
        if gap <= -slack {
            return (closing > HAIR).then(|| Crossing {
                fraction: gap / closing,
                order: 0.0,
                normal,
                rounded: self.sides().iter().all(|side| side.normal != normal),
            });
        }
        // All of a convex shape lies behind the line through its nearest point.
        if closing < gap + slack {
            return None;
        }
        let margin = self.radius - slack;
        if margin < 0.0 {
            return self.clip(from, motion, margin);
        }
        let sides = self.sides().iter().filter_map(|side| {
            let crossing = self.cross_side(side, from, motion, margin)?;
            (crossing.order >= 0.0 && side.spans(from + motion * crossing.order)).then_some(crossing)
        });
        let rounds = self.corners[..self.count]
            .iter()
            .filter_map(|corner| self.cross_round(from - corner.point, motion, margin));
        sides
            .chain(rounds)
            .filter(|crossing| crossing.order <= 1.0)
            .min_by(|a, b| a.order.total_cmp(&b.order))
    }

    /// Where a motion comes in over the endless line that lies `margin` outside a side.
    fn cross_side(&self, side: &Corner, from: Vec2, motion: Vec2, margin: f32) -> Option<Crossing> {
        let (height, closing) = (side.height(from), -motion.dot(side.normal));
        (closing > 0.0).then(|| Crossing {
            fraction: (height - self.radius) / closing,
            order: (height - margin) / closing,
            normal: side.normal,
            rounded: false,
        })
    }

    /// Where a motion that starts at `arm` from a corner comes within `margin` of it.
    fn cross_round(&self, arm: Vec2, motion: Vec2, margin: f32) -> Option<Crossing> {
        let (direction, length) = motion.normalize_and_length();
        let (ahead, aside) = (-arm.dot(direction), arm.perp_dot(direction).abs());
        let reaching = |radius: f32| (ahead - (radius * radius - aside * aside).sqrt()) / length;
        (ahead > 0.0 && aside < margin).then(|| {
            let fraction = reaching(self.radius);
            let normal = (arm + motion * fraction).normalize_or(-direction);
            Crossing { fraction, order: reaching(margin), normal, rounded: true }
        })
    }

    /// [`Contour::cross`] for a polygon whose sides are moved inward.
    fn clip(&self, from: Vec2, motion: Vec2, margin: f32) -> Option<Crossing> {
        let (mut entry, mut exit): (Option<Crossing>, f32) = (None, 1.0);
        for side in self.sides() {
            let (outside, leaving) = (side.height(from) - margin, motion.dot(side.normal));
            match self.cross_side(side, from, motion, margin) {
                Some(crossing) if entry.is_none_or(|entry| crossing.order > entry.order) => {
                    entry = Some(crossing)
                }
                Some(_) => {}
                None if outside > 0.0 => return None,
                None if leaving > 0.0 => exit = exit.min(-outside / leaving),
                None => {}
            }
        }
        entry.filter(|entry| entry.order <= exit)
    }
}

impl Corner {
    fn height(&self, point: Vec2) -> f32 {
        (point - self.point).dot(self.normal)
    }

    /// Whether a point is straight out from the side.
    fn spans(&self, point: Vec2) -> bool {
        (-HAIR..=self.length + HAIR).contains(&(point - self.point).dot(self.normal.perp()))
    }
}

/// A way round a shape, or round its reflection, from the side with the least heading.
struct Walk<'a> {
    points: &'a [Vec2],
    sign: f32,
    index: usize,
    /// How many sides are still to come.
    left: usize,
}

impl<'a> Walk<'a> {
    fn new(shape: &'a Convex, sign: f32) -> Self {
        let (points, left) = (shape.points(), shape.sides().count());
        let from = |index| Self { points, sign, index, left };
        (0..left).map(from).min_by(|a, b| a.heading().total_cmp(&b.heading())).unwrap_or(from(0))
    }

    fn point(&self, ahead: usize) -> Vec2 {
        self.points[(self.index + ahead) % self.points.len()] * self.sign
    }

    fn side(&self) -> Vec2 {
        self.point(1) - self.point(0)
    }

    /// Grows with the next side's angle, from 0 to 4.
    fn heading(&self) -> f32 {
        let side = self.side();
        let slant = side.y / side.abs().element_sum().max(f32::MIN_POSITIVE);
        match () {
            () if side.x < 0.0 => 2.0 - slant,
            () if side.y < 0.0 => 4.0 + slant,
            () => slant + 0.0,
        }
    }
}

/// The middle of where two shapes touch, given the normal out of the obstacle.
pub fn contact_point(obstacle: &Convex, shape: &Convex, normal: Vec2) -> Vec2 {
    let along = normal.perp();
    let face = |convex: &Convex, outward: Vec2| {
        let front = convex.reach(outward) - convex.radius - SLACK;
        let touching = convex.points().iter().filter(|point| point.dot(outward) >= front);
        touching
            .map(|point| point.dot(along))
            .fold((f32::MAX, f32::MIN), |(low, high), at| (low.min(at), high.max(at)))
    };
    let (a, b) = (face(obstacle, normal), face(shape, -normal));
    along * f32::midpoint(a.0.max(b.0), a.1.min(b.1)) - normal * shape.reach(-normal)
}
