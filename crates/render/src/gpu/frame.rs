//! From a draw list to instances and draw calls.

use std::ops::Range;

use glam::IVec2;

use super::atlas::{Atlas, Slot};
use super::device::{Gpu, GpuError, IMAGE_FORMAT};
use super::images::Images;
use super::instance::{Instance, Sampling};
use super::pipelines::Pipelines;
use super::sets::Sets;
use super::stream::Stream;
use super::uniforms::Uniforms;
use crate::list::{Batch, Pass, Shading};
use crate::rect::PixelRect;
use crate::{BlendMode, DrawList};

/// What a frame is drawn with. It all lasts from one frame to the next.
pub(super) struct Resources {
    pub gpu: Gpu,
    pub pipelines: Pipelines,
    pub atlas: Atlas,
    pub images: Images,
}

struct DrawCall {
    pipeline: wgpu::RenderPipeline,
    blend: BlendMode,
    /// None while nothing in the call has a texture.
    texture: Option<Binding>,
    /// The places of its shader's block and of its view, in bytes.
    uniforms: Option<u32>,
    view: u32,
    scissor: PixelRect,
    /// Where its instances are, unless they are in the stream.
    kept: Option<wgpu::Buffer>,
    instances: Range<u32>,
    /// How many of the list's primitives the calls before it draw.
    shapes_before: usize,
}

#[derive(PartialEq)]
enum Binding {
    Page(usize),
    Image(wgpu::BindGroup),
}

/// The work for one frame, in memory that the next one reuses.
#[derive(Default)]
pub(super) struct Frame {
    stream: Stream,
    sets: Sets,
    calls: Vec<DrawCall>,
    /// Each pass's background and calls. The last is the frame's own.
    passes: Vec<(u32, Range<usize>)>,
    uniforms: Uniforms,
    /// Where the list's textures have been found on pages, by their numbers.
    slots: Vec<Option<Slot>>,
    /// How many of the list's primitives the calls draw.
    shapes: usize,
}

/// A pass whose calls are being added.
struct Open<'a> {
    list: &'a DrawList,
    format: wgpu::TextureFormat,
    target: PixelRect,
    view: u32,
    /// The first call that may still be extended.
    first_call: usize,
}

impl Frame {
    /// Uploads the list's instances, and any of its textures that are new.
    pub fn prepare(
        &mut self,
        resources: &mut Resources,
        list: &DrawList,
        format: wgpu::TextureFormat,
    ) -> Result<(), GpuError> {
        self.shapes = 0;
        self.calls.clear();
        self.passes.clear();
        self.uniforms.clear();
        self.slots.clear();
        self.sets.begin_frame();
        resources.atlas.release_dropped();
        resources.pipelines.release_dropped();
        resources.images.prepare(&resources.gpu, &resources.pipelines.layouts, list)?;
        self.stream.begin(&resources.gpu, list)?;
        list.offscreen_passes().try_for_each(|pass| self.add_pass(resources, list, pass, IMAGE_FORMAT))?;
        self.add_pass(resources, list, &list.frame_pass(), format)?;
        self.stream.send(&resources.gpu);
        self.uniforms.upload(&resources.gpu, &resources.pipelines.layouts.uniforms)
    }

    /// How many calls draw the list's first shapes.
    pub fn calls_for(&self, shapes: usize) -> usize {
        self.calls.partition_point(|call| call.shapes_before < shapes)
    }

    /// Those of instances and of shaders' numbers.
    pub fn bytes_sent(&self) -> u64 {
        u64::from(self.stream.count()) * Instance::SIZE + self.sets.bytes_sent + self.uniforms.size()
    }

    fn add_pass(
        &mut self,
        resources: &mut Resources,
        list: &DrawList,
        pass: &Pass,
        format: wgpu::TextureFormat,
    ) -> Result<(), GpuError> {
        let (first_call, target) =
            (self.calls.len(), PixelRect { min: IVec2::ZERO, max: pass.size.as_ivec2() });
        let mut open =
            Open { list, format, target, view: self.uniforms.add_view(pass.size, None), first_call };
        let (mut kept_set, mut rest) = (0, &list.batches[pass.batches.clone()]);
        while let Some(batch) = rest.split_off_first() {
            if !pass.holds(batch) {
                continue;
            }
            if batch.state.set != 0
                && (batch.state.set == kept_set || self.add_set(resources, &open, batch)?)
            {
                (kept_set, open.first_call) = (batch.state.set, self.calls.len());
            } else {
                self.add_batch(resources, &open, batch);
                rest = self.extend_last_call(&resources.gpu, &open, batch, rest);
            }
            self.shapes += batch.primitives.len();
        }
        self.passes.push((pass.background, first_call..self.calls.len()));
        Ok(())
    }

    /// Draws all of the set that a batch starts, from what the GPU keeps. False if that cannot be done.
    fn add_set(&mut self, resources: &mut Resources, open: &Open, batch: &Batch) -> Result<bool, GpuError> {
        let Some(set) = open.list.sets.get(batch.state.set as usize - 1).filter(|set| set.is_exact) else {
            return Ok(false);
        };
        let Some(kept) = self.sets.get(&resources.gpu, &mut resources.atlas, &set.members)? else {
            return Ok(false);
        };
        self.calls.push(DrawCall {
            pipeline: resources.pipelines.plain((open.format, batch.blend)),
            blend: batch.blend,
            texture: Some(Binding::Page(kept.page)),
            uniforms: None,
            view: self.uniforms.add_view(open.target.max.as_uvec2(), Some((set, batch.blend))),
            scissor: batch.state.clip,
            kept: Some(kept.buffer),
            instances: 0..kept.count,
            shapes_before: self.shapes,
        });
        Ok(true)
    }

    /// The short way for a crowd of many images. Adds the batches after `first` that are upright quads and
    /// differ from it only by an image on the same page, and gives those that are left.
    fn extend_last_call<'a>(
        &mut self,
        gpu: &Gpu,
        open: &Open,
        first: &Batch,
        mut rest: &'a [Batch],
    ) -> &'a [Batch] {
        let Some(last) = self.calls.last_mut() else { return rest };
        let Some(Binding::Page(page)) = last.texture else { return rest };
        if (first.state.shading, first.state.set, last.scissor) != (Shading::Plain, 0, open.target) {
            return rest;
        }
        let before = last.instances.end;
        while let [batch, later @ ..] = rest
            && (batch.state, batch.blend) == (first.state, first.blend)
            && let Some(&Some(slot)) = batch.texture.and_then(|number| self.slots.get(number.index()))
            && slot.page == page
            && let primitives = &open.list.primitives[batch.primitives.clone()]
            && primitives.iter().all(|primitive| primitive.polygon.is_none())
        {
            self.stream.add(gpu, open.list, primitives, Sampling::Page(slot, batch.filter));
            rest = later;
        }
        last.instances.end = self.stream.count();
        self.shapes += (last.instances.end - before) as usize;
        rest
    }

    fn add_batch(&mut self, resources: &mut Resources, open: &Open, batch: &Batch) {
        let (list, blend, clip) = (open.list, batch.blend, batch.state.clip);
        let (mut shaded, mut uniforms, mut is_own) = (None, None, false);
        if let Some(((shader, values), texture)) = list.material_of(batch).zip(list.texture_of(batch))
            && let Some(pipeline) = resources.pipelines.shaded(shader, (open.format, blend))
        {
            uniforms = Some(self.uniforms.add(shader, values, texture.size(), list.time()));
            (shaded, is_own) = (Some(pipeline), shader.needs_gpu());
        }
        let (sampling, texture) = resources.texture_of(list, batch, is_own);
        if let (Some(number), Sampling::Page(slot, _)) = (batch.texture, sampling) {
            self.slots.resize(self.slots.len().max(number.index() + 1), None);
            self.slots[number.index()] = Some(slot);
        }

        let (primitives, first) = (&list.primitives[batch.primitives.clone()], self.stream.count());
        self.stream.add(&resources.gpu, list, primitives, sampling);
        let instances = first..self.stream.count();
        // Upright quads take one instance each, and come clipped already.
        let scissor = if instances.len() == primitives.len() { open.target } else { clip };
        match self.calls[open.first_call..].last_mut() {
            Some(last)
                if (last.blend, last.uniforms) == (blend, uniforms)
                    && shaded.as_ref().is_none_or(|shaded| *shaded == last.pipeline)
                    && (last.scissor == scissor || last.scissor == clip)
                    && last.texture.as_ref().zip(texture.as_ref()).is_none_or(|(a, b)| a == b) =>
            {
                if last.texture.is_none() {
                    last.texture = texture;
                }
                last.instances.end = instances.end;
            }
            _ => {
                let pipeline = shaded.unwrap_or_else(|| resources.pipelines.plain((open.format, blend)));
                let (view, shapes_before) = (open.view, self.shapes);
                self.calls.push(DrawCall {
                    pipeline,
                    blend,
                    texture,
                    uniforms,
                    view,
                    scissor,
                    kept: None,
                    instances,
                    shapes_before,
                });
            }
        }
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
            let mut bound = None;
            for call in &self.calls[calls.clone()] {
                let Some(buffer) = call.kept.as_ref().or(self.stream.buffer.as_ref()) else { continue };
                if bound.replace(buffer) != Some(buffer) {
                    pass.set_vertex_buffer(0, buffer.slice(..));
                    pass.set_vertex_buffer(1, buffer.slice(Instance::SIZE..));
                }
                let texture = match &call.texture {
                    None => resources.atlas.binding(None),
                    Some(Binding::Page(page)) => resources.atlas.binding(Some(*page)),
                    Some(Binding::Image(image)) => image,
                };
                let (corner, size) = (call.scissor.min.as_uvec2(), call.scissor.size().as_uvec2());
                pass.set_pipeline(&call.pipeline);
                pass.set_bind_group(0, texture, &[]);
                pass.set_bind_group(1, &self.uniforms.binding, &[call.uniforms.unwrap_or(0)]);
                pass.set_bind_group(2, &self.uniforms.binding, &[call.view]);
                pass.set_scissor_rect(corner.x, corner.y, size.x, size.y);
                pass.draw(0..4, call.instances.clone());
            }
        }
    }
}

impl Resources {
    /// How a batch reads its texture, and the binding that holds it.
    #[inline]
    fn texture_of(
        &mut self,
        list: &DrawList,
        batch: &Batch,
        for_own_shader: bool,
    ) -> (Sampling, Option<Binding>) {
        let Some(texture) = list.texture_of(batch) else {
            let is_glow = batch.state.shading == Shading::Falloff;
            return (if is_glow { Sampling::Falloff } else { Sampling::Nothing }, None);
        };
        let (sampling, binding) = if for_own_shader {
            let image = self.images.alone(&self.gpu, &self.pipelines.layouts, texture);
            (Sampling::Uv(texture.size()), Binding::Image(image.sampled(batch.filter).clone()))
        } else if let Some(index) = texture.target_index() {
            (Sampling::Target(batch.filter), Binding::Image(self.images.targets[index].as_page.clone()))
        } else {
            let slot = self.atlas.slot(&self.gpu, texture);
            (Sampling::Page(slot, batch.filter), Binding::Page(slot.page))
        };
        (sampling, Some(binding))
    }
}
