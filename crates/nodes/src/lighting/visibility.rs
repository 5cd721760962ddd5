//! What a light at the middle of the unit disc can see, as triangles.
//!
//! It looks through four quarters. In the one that faces +x, a ray is named by its slope, y / x, and
//! the nearness of an edge along it, 1 / x, is a straight line in that slope. So what the light sees
//! is the highest of some lines, which is found exactly, however the edges cross, in n log n time.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::{Vec2, vec2};

use super::Edge;

/// Slopes, and distances in radii, that differ by less than this are the same. So no light slips
/// between two walls that meet.
const HAIR: f32 = 1e-4;
/// An octagon round the disc. Little is drawn between the two, and that little is black.
const RIM: [Nearness; 3] = [
    Nearness { ahead: 1.0, rate: 0.0 },
    Nearness { ahead: FRAC_1_SQRT_2, rate: FRAC_1_SQRT_2 },
    Nearness { ahead: FRAC_1_SQRT_2, rate: -FRAC_1_SQRT_2 },
];

/// How near an edge is along each ray.
#[derive(Clone, Copy, Default, PartialEq)]
struct Nearness {
    ahead: f32,
    rate: f32,
}

impl Nearness {
    fn at(self, slope: f32) -> f32 {
        self.ahead + self.rate * slope
    }
}

/// The rays between two slopes, and what they meet.
#[derive(Clone, Copy)]
struct Sector {
    from: f32,
    to: f32,
    nearness: Nearness,
}

impl Sector {
    /// The rays of `quarter` that meet an edge.
    fn facing([a, b]: Edge, quarter: Self) -> Option<Self> {
        let [a, b] = if a.perp_dot(b) < 0.0 { [b, a] } else { [a, b] };
        if a.x.max(b.x) <= 0.0 || a.x.min(b.x) >= 1.0 {
            return None;
        }
        let from = if a.x > 0.0 { quarter.from.max(a.y / a.x) } else { quarter.from };
        let to = if b.x > 0.0 { quarter.to.min(b.y / b.x) } else { quarter.to };
        let per_area = (b - a) / a.perp_dot(b - a);
        // An edge that points at the light hides nothing.
        let has_face = per_area.abs().cmplt(Vec2::splat(1e12)).all();
        let nearness = Nearness { ahead: per_area.y, rate: -per_area.x };
        (from < to && has_face).then_some(Self { from, to, nearness })
    }
}

/// Works out one light after another, in the same memory.
#[derive(Default)]
pub(super) struct Visibility {
    candidates: Vec<Sector>,
    /// Runs of sectors, each of which covers the whole quarter.
    nearest: Vec<Sector>,
    /// The far ends of the lit wedges, in order round the light.
    wedges: Vec<Edge>,
    triangles: Vec<[Vec2; 3]>,
}

impl Visibility {
    /// What is lit among `edges`: all round, or in a cone of this many degrees about +x. Each ray
    /// goes on by `inset` past what stops it.
    pub fn triangles(&mut self, edges: &[Edge], cone: Option<f32>, inset: f32) -> &[[Vec2; 3]] {
        let (start, end) = cone.map_or((-45.0, 315.0), |width| (-width / 2.0, width / 2.0));
        self.wedges.clear();
        for turns in -2..=3_i8 {
            let [from, to] = [start, end].map(|degrees| slope_at(degrees - 90.0 * f32::from(turns)));
            if from < to {
                let forward = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][turns.rem_euclid(4) as usize];
                self.look(edges, forward, Sector { from, to, nearness: Nearness::default() });
            }
        }
        if inset > 0.0 {
            for end in self.wedges.as_flattened_mut() {
                *end += end.normalize_or_zero() * inset.min(1.0 - end.length()).max(0.0);
            }
        }
        self.triangulate(cone.is_none());
        &self.triangles
    }

    fn look(&mut self, edges: &[Edge], forward: Vec2, quarter: Sector) {
        let back = forward.with_y(-forward.y);
        let turned = edges.iter().map(|edge| edge.map(|end| back.rotate(end)));
        self.candidates.clear();
        self.candidates.extend(RIM.map(|nearness| Sector { nearness, ..quarter }));
        self.candidates.extend(turned.filter_map(|edge| Sector::facing(edge, quarter)));
        self.nearest.clear();
        push_nearest(&self.candidates, quarter, &mut self.nearest);
        for &Sector { from, to, nearness } in
            self.nearest.iter().filter(|sector| sector.to - sector.from > HAIR)
        {
            self.wedges
                .push([from, to].map(|slope| forward.rotate(vec2(1.0, slope) / nearness.at(slope).max(1.0))));
        }
    }

    /// Where a long wedge lies beside a short one, it gets a corner at the short one's. Otherwise their
    /// sides would round apart, and pixels between them would be lit twice or not at all.
    fn triangulate(&mut self, is_closed: bool) {
        let nearer = |a: Vec2, b: Vec2| if a.length_squared() <= b.length_squared() { a } else { b };
        let count = self.wedges.len();
        self.triangles.clear();
        for (index, &[first, last]) in self.wedges.iter().enumerate() {
            let before =
                if index > 0 || is_closed { self.wedges[(index + count - 1) % count][1] } else { first };
            let after =
                if index + 1 < count || is_closed { self.wedges[(index + 1) % count][0] } else { last };
            let (near_first, near_last) = (nearer(before, first), nearer(last, after));
            self.triangles.push([Vec2::ZERO, near_first, near_last]);
            let last = if last.abs_diff_eq(near_last, HAIR) { near_last } else { last };
            self.triangles.extend((last != near_last).then_some([near_first, last, near_last]));
            self.triangles
                .extend((!first.abs_diff_eq(near_first, HAIR)).then_some([near_first, first, last]));
        }
    }
}

/// The slope of the ray at an angle, or of the nearer side of the quarter.
fn slope_at(degrees: f32) -> f32 {
    if degrees.abs() >= 45.0 { degrees.signum() } else { libm::tanf(degrees.to_radians()) }
}

/// Adds a run that covers `quarter` with the nearest of some candidates, of which there is at least one.
fn push_nearest(candidates: &[Sector], quarter: Sector, runs: &mut Vec<Sector>) {
    if let [only] = *candidates {
        let run = [Sector { to: only.from, ..quarter }, only, Sector { from: only.to, ..quarter }];
        return runs.extend(run.into_iter().filter(|sector| sector.from < sector.to));
    }
    let (some, others) = candidates.split_at(candidates.len() / 2);
    let first = runs.len();
    push_nearest(some, quarter, runs);
    let second = runs.len();
    push_nearest(others, quarter, runs);
    let merged = runs.len();

    let (mut left, mut right) = (first, second);
    while left < second && right < merged {
        let (a, b) = (runs[left], runs[right]);
        let (from, to) = (a.from.max(b.from), a.to.min(b.to));
        let [lead, last_lead] = [from, to].map(|slope| a.nearness.at(slope) - b.nearness.at(slope));
        let mut add = |from: f32, to: f32, lead: f32| {
            let nearness = if lead >= 0.0 { a.nearness } else { b.nearness };
            match runs[merged..].last_mut() {
                Some(last) if last.nearness == nearness => last.to = to,
                _ => runs.push(Sector { from, to, nearness }),
            }
        };
        if lead * last_lead < 0.0 {
            let crossing = (from + (to - from) * lead / (lead - last_lead)).min(to);
            add(from, crossing, lead);
            add(crossing, to, last_lead);
        } else {
            add(from, to, lead + last_lead);
        }
        left += usize::from(a.to <= to);
        right += usize::from(b.to <= to);
    }
    runs.drain(first..merged);
}
