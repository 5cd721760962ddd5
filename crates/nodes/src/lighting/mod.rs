//! Lights and their shadows. They add up to a light map, which multiplies the picture.

mod edges;
mod light;
mod light_map;
mod occluder;
mod visibility;

pub use light::{Light2D, LightKind};
pub use occluder::LightOccluder;

use glam::Vec2;
use playfield_render::Rect;
use playfield_schema::Color;
use playfield_world::Registry;

const GIZMO: Color = Color::hex(0xffd27a);

/// The ends of a line that stops light.
type Edge = [Vec2; 2];

pub(crate) fn register(registry: &mut Registry) {
    registry.kind::<Light2D>().kind::<LightOccluder>().overlay(light_map::draw);
}

fn box_round([a, b]: Edge) -> Rect {
    Rect::between(a, b)
}

/// False if either has a NaN in it.
fn overlaps(a: Rect, b: Rect) -> bool {
    a.min.cmple(b.max).all() && b.min.cmple(a.max).all()
}
