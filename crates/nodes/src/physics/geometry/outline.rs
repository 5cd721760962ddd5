//! From the shapes that people draw to convex ones.

use glam::Vec2;
pub use playfield_levels::polygon::MAX_POINTS;
use playfield_levels::polygon::{FINEST, self_crossing, turn, without_straights};
use playfield_render::Rect;
use rustc_hash::FxHashMap;

use super::{Convex, MAX_CORNERS, corners};

/// The form of a shape.
#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    /// An upright rectangle.
    Rect(Rect),
    /// Any polygon that does not cross itself.
    Polygon(Vec<Vec2>),
    /// A circle.
    Circle {
        /// Its middle.
        center: Vec2,
        /// Its radius.
        radius: f32,
    },
    /// An open line through these points, with no thickness.
    Path(Vec<Vec2>),
}

impl Outline {
    /// Convex shapes that cover it exactly, or else what is wrong with it.
    pub(in crate::physics) fn split(&self) -> Result<Vec<Convex>, String> {
        match *self {
            Self::Rect(rect) if rect.size().is_finite() && rect.size().cmpge(Vec2::splat(FINEST)).all() => {
                Ok(vec![Convex::new(&corners(rect), 0.0)])
            }
            Self::Rect(_) => Err("its rectangle has no area".into()),
            Self::Circle { center, radius } if center.is_finite() && (FINEST..f32::MAX).contains(&radius) => {
                Ok(vec![Convex::circle(center, radius)])
            }
            Self::Circle { .. } => Err("its circle has no area".into()),
            Self::Polygon(ref points) => split_polygon(distinct(points, "polygon", 3)?),
            Self::Path(ref points) => {
                Ok(distinct(points, "line", 2)?.windows(2).map(|ends| Convex::new(ends, 0.0)).collect())
            }
        }
    }
}

fn distinct(points: &[Vec2], form: &str, least: usize) -> Result<Vec<Vec2>, String> {
    if points.len() > MAX_POINTS {
        return Err(format!("its {form} has {} points, past the limit of {MAX_POINTS}", points.len()));
    }
    if !points.iter().all(|point| point.is_finite()) {
        return Err(format!("its {form} has a point that is not a number"));
    }
    let mut points = points.to_vec();
    points.dedup_by(|a, b| a.distance(*b) < FINEST);
    match points.len() {
        count if count < least => Err(format!("its {form} needs {least} different points, and has {count}")),
        _ => Ok(points),
    }
}

fn split_polygon(points: Vec<Vec2>) -> Result<Vec<Convex>, String> {
    let mut points = without_straights(points);
    if points.len() < 3 {
        return Err("the points of its polygon lie on one line".into());
    }
    if let Some(point) = self_crossing(&points) {
        return Err(format!(
            "its polygon crosses itself, in the side that starts at {},{}",
            point.x, point.y
        ));
    }
    let ring = |index: usize| points[index % points.len()];
    if (0..points.len()).map(|index| turn(points[0], ring(index), ring(index + 1))).sum::<f32>() < 0.0 {
        points.reverse();
    }
    if points.len() <= MAX_CORNERS && is_convex(&points) {
        return Ok(vec![Convex::new(&points, 0.0)]);
    }
    let mut triangles = Vec::<usize>::new();
    earcut::Earcut::new().earcut(
        points.iter().map(|point| point.to_array().map(f64::from)),
        &[],
        &mut triangles,
    );
    let parts = merge(&points, &triangles).map(without_straights).filter(|part| part.len() >= 3);
    Ok(parts.map(|part| Convex::new(&part, 0.0)).collect())
}

fn is_convex(ring: &[Vec2]) -> bool {
    let at = |index: usize| ring[index % ring.len()];
    (0..ring.len()).all(|index| turn(at(index), at(index + 1), at(index + 2)) >= 0.0)
}

/// Joins triangles across their shared sides wherever the result is convex.
fn merge(points: &[Vec2], triangles: &[usize]) -> impl Iterator<Item = Vec<Vec2>> {
    let outline = |part: &[usize]| part.iter().map(|&index| points[index]).collect::<Vec<_>>();
    let sides = |part: &[usize]| {
        (0..part.len()).map(|at| (part[at], part[(at + 1) % part.len()])).collect::<Vec<_>>()
    };
    let mut parts: Vec<Vec<usize>> = Vec::new();
    let mut owners = FxHashMap::<(usize, usize), usize>::default();
    for &[a, b, c] in triangles.as_chunks().0 {
        let mut part =
            if turn(points[a], points[b], points[c]) < 0.0 { vec![c, b, a] } else { vec![a, b, c] };
        for (start, end) in sides(&part) {
            let Some(&neighbour) = owners.get(&(end, start)) else { continue };
            let joined: Vec<_> = round_from(&part, end).chain(round_from(&parts[neighbour], start)).collect();
            if !parts[neighbour].is_empty() && joined.len() <= MAX_CORNERS && is_convex(&outline(&joined)) {
                part = joined;
                parts[neighbour].clear();
            }
        }
        owners.extend(sides(&part).into_iter().map(|side| (side, parts.len())));
        parts.push(part);
    }
    parts.into_iter().map(move |part| outline(&part))
}

/// A ring's corners from `first` on, without the one that comes before it.
fn round_from(ring: &[usize], first: usize) -> impl Iterator<Item = usize> {
    let start = ring.iter().position(|&corner| corner == first).unwrap_or(0);
    ring.iter().copied().cycle().skip(start).take(ring.len().saturating_sub(1))
}
