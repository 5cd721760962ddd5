//! Where two shapes join, their corners are buried in one surface.

use glam::Vec2;

use crate::physics::geometry::{Convex, Crossing, SLACK};

/// Covers rounding, in pixels.
const HAIR: f32 = 1e-3;

/// The corner of a polygon that a shape meets when it has moved by `offset`, unless it meets a side.
pub(super) fn corner_met(polygon: &Convex, shape: &Convex, offset: Vec2, crossing: Crossing) -> Option<Vec2> {
    let Crossing { normal, rounded, .. } = crossing;
    if polygon.radius > 0.0 || polygon.normals().any(|side| side.abs_diff_eq(normal, 1e-4)) {
        return None;
    }
    let corners = polygon.points().iter().copied();
    if !rounded {
        return corners.max_by(|a, b| a.dot(normal).total_cmp(&b.dot(normal)));
    }
    // The corner of a round crossing need not be the foremost: it may lie behind its own side.
    let miss = |corner: Vec2| {
        let center = corner + normal * shape.radius - offset;
        shape.points().iter().map(|point| point.distance_squared(center)).fold(f32::MAX, f32::min)
    };
    corners.min_by(|&a, &b| miss(a).total_cmp(&miss(b)))
}

/// The normals of a neighbour's sides that run through a corner and on out in front of it.
pub(super) fn sides_over(neighbour: &Convex, corner: Vec2, normal: Vec2) -> impl Iterator<Item = Vec2> {
    neighbour.sides().zip(neighbour.normals()).filter_map(move |((start, end), out)| {
        let (start, end, along) = (start - corner, end - corner, out.perp());
        let runs_through = (start.dot(out) + neighbour.radius).abs() <= SLACK
            && start.dot(along) <= SLACK
            && end.dot(along) >= -SLACK;
        let comes_out = start.dot(along).min(0.0) * along.dot(normal) > HAIR
            || end.dot(along).max(0.0) * along.dot(normal) > HAIR;
        (runs_through && comes_out).then_some(out)
    })
}
