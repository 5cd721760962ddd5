//! Primitives, as the shaders read them.

use bytemuck::{Pod, Zeroable};
use glam::{IVec2, Vec2};

use super::atlas::Slot;
use crate::Filter;
use crate::list::{Member, Polygon, Primitive, TexelMap};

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

impl Sampling {
    /// Its part of [`Instance::manner`].
    #[inline]
    fn bits(self) -> u32 {
        let filtered = |filter| if filter == Filter::Pixel { 1 } else { 2 };
        match self {
            Self::Nothing | Self::Uv(_) => 0,
            Self::Falloff => 3,
            Self::Page(Slot { origin, .. }, filter) => origin.y << 20 | origin.x << 8 | filtered(filter),
            Self::Target(filter) => filtered(filter) | 4,
        }
    }
}

/// The shader's `SHAPE_` constants.
#[derive(Clone, Copy)]
enum Shape {
    Upright = 0 << 4,
    /// Its corners take the place of the next instance.
    Polygon = 1 << 4,
    Corners = 2 << 4,
    Member = 3 << 4,
    TransposedMember = 4 << 4,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Instance {
    /// The texel map's `across` and `down`. A member of a set has two opposite corners here.
    steps: [[f32; 2]; 2],
    start: [f32; 2],
    bounds: [[u16; 2]; 2],
    source: [[u16; 2]; 2],
    /// From the lowest bit: a `SAMPLE_` constant in 4, a [`Shape`] in 4, and the texture's column and
    /// row on its page in 12 each.
    manner: u32,
    color: u32,
}

/// What a polygon has besides its instance.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Corners {
    /// In the order of a triangle strip.
    corners: [[f32; 2]; 4],
    later_colors: [u32; 2],
    manner: u32,
    unused: u32,
}

impl Instance {
    pub const SIZE: u64 = size_of::<Self>() as u64;
    /// The same buffer is bound twice, the second time one instance further on.
    pub const LAYOUTS: [Option<wgpu::VertexBufferLayout<'static>>; 2] = [
        Self::layout(
            &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x2, 2 => Uint16x4, 3 => Uint16x4, 4 => Uint32x2],
        ),
        Self::layout(&wgpu::vertex_attr_array![5 => Float32x4, 6 => Float32x4, 7 => Uint32x2]),
    ];

    const fn layout(attributes: &[wgpu::VertexAttribute]) -> Option<wgpu::VertexBufferLayout<'_>> {
        Some(wgpu::VertexBufferLayout {
            array_stride: Self::SIZE,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes,
        })
    }

    #[inline(always)]
    pub fn new(primitive: &Primitive, sampling: Sampling) -> Self {
        let Primitive { bounds, mut map, mut source, color, polygon } = *primitive;
        let mut shrink =
            |by: Vec2| map = TexelMap { start: map.start * by, across: map.across * by, down: map.down * by };
        match sampling {
            Sampling::Uv(size) => shrink(size.recip()),
            Sampling::Page(slot, _) if slot.is_halved() => {
                let halvings = slot.halvings.as_ivec2();
                shrink((IVec2::ONE << halvings).as_vec2().recip());
                (source.min, source.max) = (source.min >> halvings, ((source.max - 1) >> halvings) + 1);
            }
            _ => {}
        }
        let shape = if polygon.is_some() { Shape::Polygon } else { Shape::Upright };
        Self {
            steps: [map.across.into(), map.down.into()],
            start: map.start.into(),
            bounds: [short(bounds.min), short(bounds.max)],
            source: [short(source.min), short(source.max)],
            manner: sampling.bits() | shape as u32,
            color,
        }
    }

    /// What follows a polygon's own instance. It draws nothing.
    #[inline]
    pub fn corners(&Polygon { corners: [a, b, c, d], colors: [_, second, third] }: &Polygon) -> Self {
        let corners = [a, b, d, c].map(Into::into);
        bytemuck::cast(Corners {
            corners,
            later_colors: [second, third],
            manner: Shape::Corners as u32,
            unused: 0,
        })
    }

    /// `None` unless it is upright, and shows whole texels of a texture of this size.
    pub fn of_member(member: &Member, texture_size: Vec2, slot: Slot, filter: Filter) -> Option<Self> {
        let Member { sides: [across, down], corner, source, color } = *member;
        let shape = match (across.x, across.y, down.x, down.y) {
            (_, 0.0, 0.0, _) => Shape::Member,
            (0.0, _, _, 0.0) => Shape::TransposedMember,
            _ => return None,
        };
        let (min, max) = (source.min.as_uvec2(), source.max.as_uvec2());
        let is_whole = (min.as_vec2(), max.as_vec2()) == (source.min, source.max)
            && min.cmplt(max).all()
            && source.max.cmple(texture_size).all();
        (is_whole && !slot.is_halved()).then(|| Self {
            steps: [corner.into(), (corner + across + down).into()],
            source: [short(min.as_ivec2()), short(max.as_ivec2())],
            manner: Sampling::Page(slot, filter).bits() | shape as u32,
            color: u32::from_be_bytes([color.a, color.r, color.g, color.b]),
            ..Self::zeroed()
        })
    }
}

/// No device has a texture or a target that is too large for this.
#[inline]
fn short(point: IVec2) -> [u16; 2] {
    [point.x as u16, point.y as u16]
}
