//! Convex shapes, and how two of them meet. Everything here is in pixels.

mod contour;
mod convex;
mod outline;
mod pose;

use glam::Vec2;
use playfield_render::Rect;

pub(super) use contour::{Contour, Crossing, SLACK, contact_point};
pub(crate) use convex::{Convex, MAX_CORNERS};
pub use outline::{MAX_POINTS, Outline};
pub(super) use pose::Pose;

/// The smallest box round some points; a point at zero for none.
pub(super) fn bounds_of(points: impl IntoIterator<Item = Vec2>) -> Rect {
    let boxes = points.into_iter().map(|point| Rect { min: point, max: point });
    boxes.reduce(union).unwrap_or(Rect::new(Vec2::ZERO, Vec2::ZERO))
}

pub(crate) fn union(a: Rect, b: Rect) -> Rect {
    Rect { min: a.min.min(b.min), max: a.max.max(b.max) }
}

pub(crate) fn grown(rect: Rect, margin: f32) -> Rect {
    Rect { min: rect.min - margin, max: rect.max + margin }
}

pub(super) fn shifted(rect: Rect, by: Vec2) -> Rect {
    Rect { min: rect.min + by, max: rect.max + by }
}

pub(crate) fn corners(Rect { min, max }: Rect) -> [Vec2; 4] {
    [min, min.with_x(max.x), max, min.with_y(max.y)]
}
