//! Which polygons have an inside to collide with. Levels and physics judge them alike.

use glam::Vec2;

use crate::Shape;

/// The most points that a polygon or a line can have.
pub const MAX_POINTS: usize = 4096;
/// Points nearer than this to each other, or to the line between their neighbours, add nothing.
pub const FINEST: f32 = 0.01;

/// Twice the area of a triangle; positive if it is clockwise on the screen.
pub fn turn(a: Vec2, b: Vec2, c: Vec2) -> f32 {
    (b - a).perp_dot(c - b)
}

/// A closed ring without the points at which it goes straight on, or straight back.
pub fn without_straights(ring: Vec<Vec2>) -> Vec<Vec2> {
    let is_straight =
        |a: Vec2, b: Vec2, c: Vec2| turn(a, b, c).abs() <= FINEST * a.distance(b).max(b.distance(c));
    let mut kept: Vec<Vec2> = Vec::with_capacity(ring.len());
    for point in ring {
        while matches!(kept[..], [.., a, b] if is_straight(a, b, point)) {
            kept.pop();
        }
        kept.push(point);
    }
    loop {
        match kept[..] {
            [first, .., a, b] if is_straight(a, b, first) => _ = kept.pop(),
            [first, second, .., last] if is_straight(last, first, second) => _ = kept.remove(0),
            _ => return kept,
        }
    }
}

/// The left end of a side that passes through another. Sides that only touch do not count, and only
/// those that overlap from left to right are compared.
pub fn self_crossing(ring: &[Vec2]) -> Option<Vec2> {
    let ends = ring.iter().zip(ring.iter().cycle().skip(1));
    let mut sides: Vec<_> = ends.map(|(&a, &b)| if a.x <= b.x { (a, b) } else { (b, a) }).collect();
    sides.sort_by(|a, b| a.0.x.total_cmp(&b.0.x));
    let parts = |(a, b): (Vec2, Vec2), (c, d): (Vec2, Vec2)| turn(a, b, c) * turn(a, b, d) < 0.0;
    sides.iter().enumerate().find_map(|(index, &side)| {
        let mut near = sides[index + 1..].iter().take_while(|other| other.0.x <= side.1.x);
        near.any(|&other| parts(side, other) && parts(other, side)).then_some(side.0)
    })
}

impl Shape {
    /// Why it cannot collide, if it is such a polygon. It finishes the sentence "the polygon ...".
    pub fn flaw(&self) -> Option<String> {
        let Self::Polygon(points) = self else { return None };
        if points.len() > MAX_POINTS {
            return Some(format!("has more than the limit of {MAX_POINTS} points"));
        }
        match without_straights(points.to_vec()) {
            corners if corners.len() < 3 => Some("has no area".into()),
            corners => self_crossing(&corners).map(|_| "crosses itself".into()),
        }
    }
}
