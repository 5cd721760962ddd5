//! From a draw list to instances and draw calls.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{IVec2, Vec2};

use super::atlas::{Atlas, Slot};
use super::device::{Gpu, GpuError};
use super::pipelines::Pipelines;
use crate::list::{Polygon, Primitive};
use crate::rect::PixelRect;
use crate::{BlendMode, DrawList, Filter};

/// One primitive, as `shader.wgsl` reads it.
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

    fn new(
        primitive: &Primitive,
        polygon: Option<&Polygon>,
        texture: Option<(Slot, Filter)>,
        to_clip: Vec2,
    ) -> Self {
        let Primitive { bounds, map, source, color, .. } = *primitive;
        let (min, max) = (bounds.min.as_vec2(), bounds.max.as_vec2());
        let upright =
            Polygon { corners: [min, min.with_x(max.x), max, max.with_x(min.x)], colors: [color; 3] };
        let Polygon { corners: [a, b, c, d], colors } = polygon.copied().unwrap_or(upright);

        let (origin, halvings, sampling) = match texture {
            None => (IVec2::ZERO, IVec2::ZERO, 0),
            Some((slot, Filter::Pixel)) => (slot.origin.as_ivec2(), slot.halvings.as_ivec2(), 1),
            Some((slot, Filter::Smooth)) => (slot.origin.as_ivec2(), slot.halvings.as_ivec2(), 2),
        };
        let shrink = (IVec2::ONE << halvings).as_vec2().recip();
        let short = |point: IVec2| [point.x as u16, point.y as u16];
        Self {
            corners: [a, b, d, c].map(|corner| (corner * to_clip + Vec2::new(-1.0, 1.0)).into()),
            steps: [(map.across * shrink).into(), (map.down * shrink).into()],
            start: (map.start * shrink).into(),
            anchor: short(bounds.min),
            origin: short(origin),
            source: [short(source.min >> halvings), short((source.max - 1) >> halvings)],
            colors,
            sampling,
        }
    }
}

pub(super) struct DrawCall {
    blend: BlendMode,
    /// None while nothing in the call has a texture.
    page: Option<usize>,
    scissor: PixelRect,
    instances: Range<u32>,
}

/// The work for one frame, in memory that the next one reuses.
#[derive(Default)]
pub(super) struct Frame {
    background: u32,
    instances: Vec<Instance>,
    pub calls: Vec<DrawCall>,
    buffer: Option<wgpu::Buffer>,
}

impl Frame {
    /// Uploads the list's instances, and any of its textures that are new.
    pub fn prepare(&mut self, gpu: &Gpu, atlas: &mut Atlas, list: &DrawList) -> Result<(), GpuError> {
        self.background = list.background;
        self.instances.clear();
        self.calls.clear();
        let target = PixelRect { min: IVec2::ZERO, max: list.size().as_ivec2() };
        let to_clip = Vec2::new(2.0, -2.0) / list.size().as_vec2();
        for batch in &list.batches {
            let slot = batch.texture.as_ref().map(|texture| atlas.slot(gpu, texture));
            let texture = slot.map(|slot| (slot, batch.filter));
            let primitives = &list.primitives[batch.primitives.clone()];
            let instance = |primitive| Instance::new(primitive, list.polygon_of(primitive), texture, to_clip);
            self.instances.extend(primitives.iter().map(instance));

            // Upright quads come clipped already.
            let needs_clip = primitives.iter().any(|primitive| primitive.polygon.is_some());
            self.add_call(
                DrawCall {
                    blend: batch.blend,
                    page: slot.map(|slot| slot.page),
                    scissor: if needs_clip { batch.clip } else { target },
                    instances: batch.primitives.start as u32..batch.primitives.end as u32,
                },
                batch.clip,
            );
        }
        self.upload(gpu)
    }

    /// Extends the last call if it can draw `call`, whose primitives are inside `clip`.
    fn add_call(&mut self, call: DrawCall, clip: PixelRect) {
        match self.calls.last_mut() {
            Some(last)
                if last.blend == call.blend
                    && (last.scissor == call.scissor || last.scissor == clip)
                    && last.page.zip(call.page).is_none_or(|(a, b)| a == b) =>
            {
                last.page = last.page.or(call.page);
                last.instances.end = call.instances.end;
            }
            _ => self.calls.push(call),
        }
    }

    fn upload(&mut self, gpu: &Gpu) -> Result<(), GpuError> {
        let bytes: &[u8] = bytemuck::cast_slice(&self.instances);
        let needed = bytes.len() as u64;
        if needed > self.buffer.as_ref().map_or(0, wgpu::Buffer::size) {
            let usage = wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST;
            self.buffer = Some(gpu.create_buffer("instances", needed.next_power_of_two(), usage)?);
        }
        if let Some(buffer) = &self.buffer {
            gpu.queue.write_buffer(buffer, 0, bytes);
        }
        Ok(())
    }

    pub fn encode(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        view: &wgpu::TextureView,
        format: wgpu::TextureFormat,
        pipelines: &mut Pipelines,
        atlas: &Atlas,
    ) {
        let [a, r, g, b] = self.background.to_be_bytes().map(|channel| f64::from(channel) / 255.0);
        let ops = wgpu::Operations {
            load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a }),
            store: wgpu::StoreOp::Store,
        };
        let attachment =
            wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        });
        let Some(buffer) = &self.buffer else { return };
        pass.set_vertex_buffer(0, buffer.slice(..));
        for call in &self.calls {
            let (corner, size) = (call.scissor.min.as_uvec2(), call.scissor.size().as_uvec2());
            pass.set_pipeline(pipelines.get(format, call.blend));
            pass.set_bind_group(0, atlas.binding(call.page), &[]);
            pass.set_scissor_rect(corner.x, corner.y, size.x, size.y);
            pass.draw(0..4, call.instances.clone());
        }
    }
}
