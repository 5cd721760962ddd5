//! Which polygons have an inside to collide with.

use glam::Vec2;

use super::Shape;
use crate::limits::MAX_CORNERS;

/// A point nearer than this to the line through its neighbours is no corner.
const FINEST: f32 = 0.01;

impl Shape {
    /// Why it cannot collide, if it is such a polygon. It finishes the sentence "the polygon ...".
    pub fn flaw(&self) -> Option<String> {
        let Self::Polygon(points) = self else { return None };
        if points.len() > MAX_CORNERS {
            return Some(format!("has more than the limit of {MAX_CORNERS} points"));
        }
        match true_corners(points) {
            corners if corners.len() < 3 => Some("has no area".into()),
            corners => crosses_itself(&corners).then(|| "crosses itself".into()),
        }
    }
}

/// Twice the area of a triangle, with a sign for the way that it turns.
fn turn(a: Vec2, b: Vec2, c: Vec2) -> f32 {
    (b - a).perp_dot(c - b)
}

/// The points at which an outline turns, so that no crossing hides at a point in the middle of a side.
fn true_corners(points: &[Vec2]) -> Vec<Vec2> {
    let is_straight =
        |a: Vec2, b: Vec2, c: Vec2| turn(a, b, c).abs() <= FINEST * a.distance(b).max(b.distance(c));
    // The walk starts and ends at an outermost point, which is sure to be a corner.
    let order = |a: Vec2, b: Vec2| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y));
    let Some(start) = (0..points.len()).min_by(|&a, &b| order(points[a], points[b])) else {
        return Vec::new();
    };
    let mut corners = Vec::new();
    for &point in points[start..].iter().chain(&points[..=start]) {
        while matches!(corners[..], [.., a, b] if is_straight(a, b, point)) {
            corners.pop();
        }
        corners.push(point);
    }
    corners.pop();
    corners
}

/// Sides that only touch do not count. Only those that overlap from left to right are compared.
fn crosses_itself(corners: &[Vec2]) -> bool {
    let ends = corners.iter().zip(corners.iter().cycle().skip(1));
    let mut sides: Vec<_> = ends.map(|(&a, &b)| if a.x <= b.x { (a, b) } else { (b, a) }).collect();
    sides.sort_by(|a, b| a.0.x.total_cmp(&b.0.x));
    let parts = |(a, b): (Vec2, Vec2), (c, d): (Vec2, Vec2)| turn(a, b, c) * turn(a, b, d) < 0.0;
    sides.iter().enumerate().any(|(index, &side)| {
        let mut near = sides[index + 1..].iter().take_while(|other| other.0.x <= side.1.x);
        near.any(|&other| parts(side, other) && parts(other, side))
    })
}
