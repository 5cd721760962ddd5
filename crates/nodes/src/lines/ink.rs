//! Filling the convex patches that a line is made of.

use glam::{Vec2, Vec4};
use playfield_render::{Rect, Vertex};
use playfield_world::{Canvas, Image};

use crate::gradient::nearest_color;

/// Four, and one more for each time that a patch can be clipped.
const MAX_CORNERS: usize = 14;
/// A patch with more repeats of its texture than this in sight shows only the first of them.
const MAX_REPEATS: u32 = 8192;

#[derive(Clone, Copy, Default)]
pub(super) struct Corner {
    pub at: Vec2,
    /// Along the line, in repeats of its texture; and across it, from 0 to 1.
    pub uv: Vec2,
    pub color: Vec4,
}

/// A convex polygon.
#[derive(Default)]
pub(super) struct Patch {
    corners: [Corner; MAX_CORNERS],
    count: usize,
}

impl Patch {
    pub fn new(corners: &[Corner]) -> Self {
        let mut patch = Self { count: corners.len(), ..Self::default() };
        patch.corners[..corners.len()].copy_from_slice(corners);
        patch
    }

    pub fn corners(&self) -> &[Corner] {
        &self.corners[..self.count]
    }

    /// The part where `depth`, which changes evenly, is 0 or more.
    pub fn clipped(&self, depth: impl Fn(&Corner) -> f32) -> Self {
        let mut kept = Self::default();
        let mut keep = |corner| {
            if kept.count < MAX_CORNERS {
                kept.corners[kept.count] = corner;
                kept.count += 1;
            }
        };
        for (from, to) in self.corners().iter().zip(self.corners().iter().cycle().skip(1)) {
            let (here, there) = (depth(from), depth(to));
            if here >= 0.0 {
                keep(*from);
            }
            if here * there < 0.0 {
                // Two patches that share a side must work its crossing out alike, or leave a crack.
                let (from, to, part) = if here > 0.0 {
                    (from, to, here / (here - there))
                } else {
                    (to, from, there / (there - here))
                };
                keep(Corner {
                    at: from.at + (to.at - from.at) * part,
                    uv: from.uv.lerp(to.uv, part),
                    color: from.color.lerp(to.color, part),
                });
            }
        }
        kept
    }
}

/// What patches are filled with, and on what.
pub(super) struct Ink<'a, 'c> {
    pub canvas: &'a mut Canvas<'c>,
    pub image: Option<&'a Image>,
    pub tiled: bool,
    pub in_sight: Rect,
}

impl Ink<'_, '_> {
    /// Meshes do not wrap their textures, so a tiled patch is cut where each repeat ends.
    pub fn fill(&mut self, corners: &[Corner]) {
        let (first, last) = if self.tiled { repeats(corners) } else { (0.0, 0.0) };
        if first == last {
            return self.fill_within(corners, first);
        }
        let (mut patch, Rect { min, max }) = (Patch::new(corners), self.in_sight);
        for axis in 0..2 {
            patch = patch
                .clipped(|corner| corner.at[axis] - min[axis])
                .clipped(|corner| max[axis] - corner.at[axis]);
        }
        let (first, last) = repeats(patch.corners());
        for repeat in (0..MAX_REPEATS).map(|count| first + count as f32).take_while(|repeat| *repeat <= last)
        {
            let part =
                patch.clipped(|corner| corner.uv.x - repeat).clipped(|corner| repeat + 1.0 - corner.uv.x);
            self.fill_within(part.corners(), repeat);
        }
    }

    fn fill_within(&mut self, corners: &[Corner], repeat: f32) {
        let size = self.image.map_or(Vec2::ZERO, |image| image.texture.size());
        let mut vertices = corners.iter().map(|corner| Vertex {
            position: corner.at,
            texel: (corner.uv - Vec2::X * repeat) * size,
            color: nearest_color(corner.color),
        });
        let (Some(hub), Some(mut last)) = (vertices.next(), vertices.next()) else { return };
        for next in vertices {
            self.canvas.mesh(self.image, &[hub, last, next], &[0, 1, 2]);
            last = next;
        }
    }
}

/// The first and the last repeat of the texture that some corners reach into.
fn repeats(corners: &[Corner]) -> (f32, f32) {
    let along = corners.iter().map(|corner| corner.uv.x);
    let first = along.clone().fold(f32::INFINITY, f32::min).floor();
    (first, along.fold(f32::NEG_INFINITY, f32::max).floor())
}
