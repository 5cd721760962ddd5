//! Cuts down polygons that reach so far past the target that a GPU would lose track of their edges.

use glam::Vec2;

use super::Polygon;
use crate::Rect;

/// How far outside the target a corner may be left, in pixels.
const MARGIN: f32 = 8192.0;

/// The region that corners may lie in, around a target of this size.
pub(super) fn around(target: Vec2) -> Rect {
    Rect { min: Vec2::splat(-MARGIN), max: target + MARGIN }
}

/// The part of `polygon` inside `band`, as triangles.
#[cold]
pub(super) fn cut(polygon: Polygon, band: Rect) -> Vec<Polygon> {
    let mut outline = polygon.corners.map(|corner| corner.to_array().map(f64::from)).to_vec();
    for axis in 0..2 {
        outline = keep_side(&outline, axis, band.min[axis].into(), 1.0);
        outline = keep_side(&outline, axis, band.max[axis].into(), -1.0);
    }
    let points: Vec<Vec2> = outline.iter().map(|&[x, y]| Vec2::new(x as f32, y as f32)).collect();
    let color_at = |point| u32::from_be_bytes(polygon.shading(point).map(|ramp| (ramp.start + 0.5) as u8));
    let triangle = |&[b, c]: &[Vec2; 2]| Polygon {
        corners: [points[0], b, c, c],
        colors: [points[0], b, c].map(color_at),
    };
    points.array_windows().skip(1).map(triangle).collect()
}

/// The part of a convex outline that lies in `direction` from `limit`, along one axis.
fn keep_side(outline: &[[f64; 2]], axis: usize, limit: f64, direction: f64) -> Vec<[f64; 2]> {
    let is_kept = |point: [f64; 2]| (point[axis] - limit) * direction >= 0.0;
    let mut kept = Vec::new();
    for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        if is_kept(from) {
            kept.push(from);
        }
        if is_kept(from) != is_kept(to) {
            // From the kept end, so that polygons that share this edge cut it at the very same point.
            let (inside, outside) = if is_kept(from) { (from, to) } else { (to, from) };
            let share = (limit - inside[axis]) / (outside[axis] - inside[axis]);
            let mut crossing = [0, 1].map(|axis| inside[axis] + (outside[axis] - inside[axis]) * share);
            crossing[axis] = limit;
            kept.push(crossing);
        }
    }
    kept
}
