//! A render pipeline for each shader, blend mode and target format, made when first needed.

use std::borrow::Cow;
use std::sync::{Arc, Weak};
use std::task::{Context, Poll, Waker};

use rustc_hash::FxHashMap;
use wgpu::BlendFactor::{Dst, One, OneMinusSrcAlpha, Zero};

use super::instance::Instance;
use crate::material::{Compiled, Program};
use crate::{BlendMode, Shader};

/// What the shaders' bindings hold.
pub(super) struct Layouts {
    /// A texture whose texels are fetched by hand.
    pub page: wgpu::BindGroupLayout,
    /// A texture and its sampler.
    pub sampled: wgpu::BindGroupLayout,
    pub uniforms: wgpu::BindGroupLayout,
    /// Nearest, then smooth.
    pub samplers: [wgpu::Sampler; 2],
}

impl Layouts {
    fn new(device: &wgpu::Device) -> Self {
        let layout = |types: &[wgpu::BindingType]| {
            let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
            let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
            let entries: Vec<_> = (0..).zip(types).map(entry).collect();
            device
                .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
        };
        let texture = |filterable| wgpu::BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Float { filterable },
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let uniforms = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: true,
            min_binding_size: None,
        };
        let sampler = |filter| {
            device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: filter,
                min_filter: filter,
                ..Default::default()
            })
        };
        Self {
            page: layout(&[texture(false)]),
            sampled: layout(&[
                texture(true),
                wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
            ]),
            uniforms: layout(&[uniforms]),
            samplers: [wgpu::FilterMode::Nearest, wgpu::FilterMode::Linear].map(sampler),
        }
    }
}

/// What a pipeline draws into, and how.
pub(super) type Output = (wgpu::TextureFormat, BlendMode);

/// The pipelines of one shader.
struct Shaded {
    owner: Weak<Compiled>,
    /// `None` once the device has refused it.
    made: Option<FxHashMap<Output, wgpu::RenderPipeline>>,
}

pub(super) struct Pipelines {
    device: wgpu::Device,
    pub layouts: Layouts,
    module: wgpu::ShaderModule,
    plain: FxHashMap<Output, wgpu::RenderPipeline>,
    shaded: FxHashMap<usize, Shaded>,
    /// The shaders that the device would not take, with its reasons, until they are asked for.
    pub refused: Vec<(Shader, String)>,
}

impl Pipelines {
    pub fn new(device: &wgpu::Device) -> Self {
        let module = device.create_shader_module(wgpu::include_wgsl!("shader.wgsl"));
        let (plain, shaded, refused) = Default::default();
        Self { device: device.clone(), layouts: Layouts::new(device), module, plain, shaded, refused }
    }

    pub fn release_dropped(&mut self) {
        self.shaded.retain(|_, shaded| shaded.owner.strong_count() > 0);
    }

    pub fn plain(&mut self, output: Output) -> wgpu::RenderPipeline {
        let pipeline = self.plain.get(&output).cloned();
        pipeline.unwrap_or_else(|| {
            let pipeline = self.make(&self.layouts.page, "vertex", (&self.module, Some("fragment")), output);
            self.plain.insert(output, pipeline.clone());
            pipeline
        })
    }

    /// `None` for a shader that the device refuses.
    pub fn shaded(&mut self, shader: &Shader, output: Output) -> Option<wgpu::RenderPipeline> {
        let new = || Shaded { owner: Arc::downgrade(&shader.0), made: Some(FxHashMap::default()) };
        if let Some(pipeline) = self.shaded.entry(shader.id()).or_insert_with(new).made.as_ref()?.get(&output)
        {
            return Some(pipeline.clone());
        }
        let scopes = [wgpu::ErrorFilter::Validation, wgpu::ErrorFilter::Internal];
        let [outer, inner] = scopes.map(|filter| self.device.push_error_scope(filter));
        let pipeline = self.make_shaded(shader, output);
        let errors = [inner, outer].map(|scope| if_ready(scope.pop()).flatten());

        let made = &mut self.shaded.get_mut(&shader.id())?.made;
        if let Some(error) = errors.into_iter().flatten().next() {
            let reason = error.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
            self.refused.push((shader.clone(), reason));
            *made = None;
        }
        made.as_mut()?.insert(output, pipeline.clone());
        Some(pipeline)
    }

    fn make_shaded(&self, shader: &Shader, output: Output) -> wgpu::RenderPipeline {
        let (source, texture, vertex, fragment) = match &shader.0.program {
            Program::Builtin(_) => {
                let text = concat!(include_str!("shader.wgsl"), include_str!("builtins.wgsl"));
                (wgpu::ShaderSource::Wgsl(text.into()), &self.layouts.page, "vertex", Some(shader.name()))
            }
            Program::Own(own) => {
                let source = wgpu::ShaderSource::Naga(Cow::Owned(own.module.clone()));
                (source, &self.layouts.sampled, "vertex_with_uv", None)
            }
        };
        let module = self.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
        self.make(texture, vertex, (&module, fragment), output)
    }

    fn make(
        &self,
        texture: &wgpu::BindGroupLayout,
        vertex: &str,
        (module, entry_point): (&wgpu::ShaderModule, Option<&str>),
        (format, blend): Output,
    ) -> wgpu::RenderPipeline {
        let layout = self.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            // The second group is a shader's numbers, and the third is the view.
            bind_group_layouts: &[texture, &self.layouts.uniforms, &self.layouts.uniforms].map(Some),
            ..Default::default()
        });
        let target =
            wgpu::ColorTargetState { format, blend: blend_state(blend), write_mask: wgpu::ColorWrites::ALL };
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: &self.module,
                entry_point: Some(vertex),
                compilation_options: Default::default(),
                buffers: &Instance::LAYOUTS,
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point,
                compilation_options: Default::default(),
                targets: &[Some(target)],
            }),
            primitive: wgpu::PrimitiveState {
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }
}

fn blend_state(mode: BlendMode) -> Option<wgpu::BlendState> {
    let sum = |src_factor, dst_factor| wgpu::BlendComponent {
        src_factor,
        dst_factor,
        operation: wgpu::BlendOperation::Add,
    };
    let (color, alpha) = match mode {
        BlendMode::Blend => (sum(One, OneMinusSrcAlpha), sum(One, OneMinusSrcAlpha)),
        BlendMode::Add => (sum(One, One), sum(One, One)),
        BlendMode::Multiply => (sum(Dst, OneMinusSrcAlpha), sum(Zero, One)),
        BlendMode::Modulate => (sum(Dst, Zero), sum(Zero, One)),
        BlendMode::None => return None,
    };
    Some(wgpu::BlendState { color, alpha })
}

/// Every API but WebGPU answers at once. What WebGPU refuses is an error of the frame that uses it instead.
fn if_ready<T>(answer: impl Future<Output = T>) -> Option<T> {
    let answer = std::pin::pin!(answer).poll(&mut Context::from_waker(Waker::noop()));
    if let Poll::Ready(answer) = answer { Some(answer) } else { None }
}
