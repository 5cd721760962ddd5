//! One primitive, as the shaders read it.

use bytemuck::{Pod, Zeroable};
use glam::{IVec2, UVec2, Vec2};

use super::atlas::Slot;
use crate::Filter;
use crate::list::{Polygon, Primitive, TexelMap};

/// What a primitive's texel map leads to.
#[derive(Clone, Copy)]
pub(super) enum Sampling {
    Nothing,
    Falloff,
    Page(Slot, Filter),
    Target(Filter),
    /// The uv of a texture of this size, for a project's own shader.
    Uv(Vec2),
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Instance {
    /// In clip space, in the order of a triangle strip.
    corners: [[f32; 2]; 4],
    /// The texel map's `across` and `down`.
    steps: [[f32; 2]; 2],
    start: [f32; 2],
    /// The pixel that the map starts at, and the texture's place on its page.
    anchor: [u16; 2],
    origin: [u16; 2],
    /// The first and the last texel that may be sampled.
    source: [[u16; 2]; 2],
    colors: [u32; 3],
    /// One of the shader's `SAMPLE_` constants.
    sampling: u32,
}

impl Instance {
    pub const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Self>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![
            0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x2, 4 => Uint16x4, 5 => Uint16x4, 6 => Uint32x4,
        ],
    };

    pub fn new(primitive: &Primitive, polygon: Option<&Polygon>, sampling: Sampling, target: UVec2) -> Self {
        let Primitive { bounds, mut map, source, color, .. } = *primitive;
        let (min, max) = (bounds.min.as_vec2(), bounds.max.as_vec2());
        let upright =
            Polygon { corners: [min, min.with_x(max.x), max, max.with_x(min.x)], colors: [color; 3] };
        let Polygon { corners: [a, b, c, d], colors } = polygon.copied().unwrap_or(upright);

        let filtered = |filter| if filter == Filter::Pixel { 1 } else { 2 };
        let (origin, halvings, code) = match sampling {
            Sampling::Nothing | Sampling::Uv(_) => (IVec2::ZERO, IVec2::ZERO, 0),
            Sampling::Falloff => (IVec2::ZERO, IVec2::ZERO, 3),
            Sampling::Page(slot, filter) => {
                (slot.origin.as_ivec2(), slot.halvings.as_ivec2(), filtered(filter))
            }
            Sampling::Target(filter) => (IVec2::ZERO, IVec2::ZERO, filtered(filter) | 4),
        };
        let mut shrink = (IVec2::ONE << halvings).as_vec2().recip();
        let half = target.as_vec2() / 2.0;
        if let Sampling::Uv(size) = sampling {
            // It is worked out at the corners, so it goes from clip space.
            let to_middle = half - (min + 0.5);
            let start = map.start + map.across * to_middle.x + map.down * to_middle.y;
            map = TexelMap { start, across: map.across * half.x, down: map.down * -half.y };
            shrink = size.recip();
        }
        let to_clip = Vec2::new(1.0, -1.0) / half;
        let short = |point: IVec2| [point.x as u16, point.y as u16];
        Self {
            corners: [a, b, d, c].map(|corner| (corner * to_clip + Vec2::new(-1.0, 1.0)).into()),
            steps: [(map.across * shrink).into(), (map.down * shrink).into()],
            start: (map.start * shrink).into(),
            anchor: short(bounds.min),
            origin: short(origin),
            source: [short(source.min >> halvings), short((source.max - 1) >> halvings)],
            colors,
            sampling: code,
        }
    }
}
