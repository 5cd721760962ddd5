//! From a draw list to instances and draw calls.

use std::ops::Range;

use glam::IVec2;

use super::atlas::Atlas;
use super::device::{Gpu, GpuError, IMAGE_FORMAT};
use super::images::Images;
use super::instance::{Instance, Sampling};
use super::pipelines::Pipelines;
use super::uniforms::Uniforms;
use crate::DrawList;
use crate::list::{Batch, Pass, Shading};
use crate::rect::PixelRect;

/// What a frame is drawn with. It all lasts from one frame to the next.
pub(super) struct Resources {
    pub gpu: Gpu,
    pub pipelines: Pipelines,
    pub atlas: Atlas,
    pub images: Images,
}

pub(super) struct DrawCall {
    pipeline: wgpu::RenderPipeline,
    /// None while nothing in the call has a texture.
    texture: Option<wgpu::BindGroup>,
    /// The place of its shader's block, in bytes.
    uniforms: Option<u32>,
    scissor: PixelRect,
    instances: Range<u32>,
}

/// The work for one frame, in memory that the next one reuses.
#[derive(Default)]
pub(super) struct Frame {
    instances: Vec<Instance>,
    calls: Vec<DrawCall>,
    /// Each pass's background and calls. The last is the frame's own.
    passes: Vec<(u32, Range<usize>)>,
    uniforms: Uniforms,
    buffer: Option<wgpu::Buffer>,
}

impl Frame {
    /// Uploads the list's instances, and any of its textures that are new.
    pub fn prepare(
        &mut self,
        resources: &mut Resources,
        list: &DrawList,
        format: wgpu::TextureFormat,
    ) -> Result<(), GpuError> {
        self.instances.clear();
        self.calls.clear();
        self.passes.clear();
        self.uniforms.clear();
        resources.atlas.release_dropped();
        resources.pipelines.release_dropped();
        resources.images.prepare(&resources.gpu, &resources.pipelines.layouts, list)?;
        list.offscreen_passes().for_each(|pass| self.add_pass(resources, list, pass, IMAGE_FORMAT));
        self.add_pass(resources, list, &list.frame_pass(), format);

        let instances = bytemuck::cast_slice(&self.instances);
        resources.gpu.fill_buffer(&mut self.buffer, wgpu::BufferUsages::VERTEX, instances, 0)?;
        self.uniforms.upload(&resources.gpu, &resources.pipelines.layouts.uniforms)
    }

    /// How many calls draw the list's first shapes.
    pub fn calls_for(&self, shapes: usize) -> usize {
        self.calls.partition_point(|call| (call.instances.start as usize) < shapes)
    }

    fn add_pass(
        &mut self,
        resources: &mut Resources,
        list: &DrawList,
        pass: &Pass,
        format: wgpu::TextureFormat,
    ) {
        let (first_call, target) =
            (self.calls.len(), PixelRect { min: IVec2::ZERO, max: pass.size.as_ivec2() });
        for (_, batch) in list.batches_of(pass) {
            let output = (format, batch.blend);
            let shaded = list.material_of(batch).zip(batch.texture.as_ref()).and_then(
                |((shader, values), texture)| {
                    let pipeline = resources.pipelines.shaded(shader, output)?;
                    Some((
                        pipeline,
                        self.uniforms.add(shader, values, texture.size(), list.time()),
                        shader.needs_gpu(),
                    ))
                },
            );
            let (pipeline, uniforms, is_own) = match shaded {
                Some((pipeline, uniforms, is_own)) => (pipeline, Some(uniforms), is_own),
                None => (resources.pipelines.plain(output), None, false),
            };
            let (sampling, texture) = resources.texture_of(batch, is_own);

            let (primitives, first) =
                (&list.primitives[batch.primitives.clone()], self.instances.len() as u32);
            let instance =
                |primitive| Instance::new(primitive, list.polygon_of(primitive), sampling, pass.size);
            self.instances.extend(primitives.iter().map(instance));
            // Upright quads come clipped already.
            let needs_clip = primitives.iter().any(|primitive| primitive.polygon.is_some());
            let scissor = if needs_clip { batch.state.clip } else { target };
            let call = DrawCall {
                pipeline,
                texture,
                uniforms,
                scissor,
                instances: first..self.instances.len() as u32,
            };
            match self.calls[first_call..].last_mut() {
                Some(last) if last.can_draw(&call, batch.state.clip) => {
                    last.texture = last.texture.take().or(call.texture);
                    last.instances.end = call.instances.end;
                }
                _ => self.calls.push(call),
            }
        }
        self.passes.push((pass.background, first_call..self.calls.len()));
    }

    pub fn encode(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        shown: &wgpu::TextureView,
        resources: &Resources,
    ) {
        let views = resources.images.targets.iter().map(|target| &target.view).chain([shown]);
        for (view, (background, calls)) in views.zip(&self.passes) {
            let [a, r, g, b] = background.to_be_bytes().map(|channel| f64::from(channel) / 255.0);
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
            let Some(buffer) = &self.buffer else { continue };
            pass.set_vertex_buffer(0, buffer.slice(..));
            for call in &self.calls[calls.clone()] {
                let (corner, size) = (call.scissor.min.as_uvec2(), call.scissor.size().as_uvec2());
                pass.set_pipeline(&call.pipeline);
                pass.set_bind_group(0, call.texture.as_ref().unwrap_or(resources.atlas.binding(None)), &[]);
                if let Some(place) = call.uniforms {
                    pass.set_bind_group(1, &self.uniforms.binding, &[place]);
                }
                pass.set_scissor_rect(corner.x, corner.y, size.x, size.y);
                pass.draw(0..4, call.instances.clone());
            }
        }
    }
}

impl DrawCall {
    /// Whether it can be extended to draw `next`, whose primitives are inside `clip`.
    fn can_draw(&self, next: &Self, clip: PixelRect) -> bool {
        (&self.pipeline, self.uniforms) == (&next.pipeline, next.uniforms)
            && (self.scissor == next.scissor || self.scissor == clip)
            && self.texture.as_ref().zip(next.texture.as_ref()).is_none_or(|(a, b)| a == b)
    }
}

impl Resources {
    /// How a batch reads its texture, and the binding that holds it.
    fn texture_of(&mut self, batch: &Batch, for_own_shader: bool) -> (Sampling, Option<wgpu::BindGroup>) {
        let Some(texture) = &batch.texture else {
            let is_glow = batch.state.shading == Shading::Falloff;
            return (if is_glow { Sampling::Falloff } else { Sampling::Nothing }, None);
        };
        let (sampling, binding) = if for_own_shader {
            let image = self.images.alone(&self.gpu, &self.pipelines.layouts, texture);
            (Sampling::Uv(texture.size()), image.sampled(batch.filter))
        } else if let Some(index) = texture.target_index() {
            (Sampling::Target(batch.filter), &self.images.targets[index].as_page)
        } else {
            let slot = self.atlas.slot(&self.gpu, texture);
            (Sampling::Page(slot, batch.filter), self.atlas.binding(Some(slot.page)))
        };
        (sampling, Some(binding.clone()))
    }
}
