//! A render pipeline for each blend mode and target format, made when first needed.

use rustc_hash::FxHashMap;
use wgpu::BlendFactor::{Dst, One, OneMinusSrcAlpha, Zero};

use super::frame::Instance;
use crate::BlendMode;

pub(super) struct Pipelines {
    device: wgpu::Device,
    shader: wgpu::ShaderModule,
    pub page_layout: wgpu::BindGroupLayout,
    layout: wgpu::PipelineLayout,
    made: FxHashMap<(wgpu::TextureFormat, BlendMode), wgpu::RenderPipeline>,
}

impl Pipelines {
    pub fn new(device: &wgpu::Device) -> Self {
        let page_layout = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: Some("atlas page"),
            entries: &[wgpu::BindGroupLayoutEntry {
                binding: 0,
                visibility: wgpu::ShaderStages::FRAGMENT,
                ty: wgpu::BindingType::Texture {
                    sample_type: wgpu::TextureSampleType::Float { filterable: false },
                    view_dimension: wgpu::TextureViewDimension::D2,
                    multisampled: false,
                },
                count: None,
            }],
        });
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&page_layout)],
            ..Default::default()
        });
        let shader = device.create_shader_module(wgpu::include_wgsl!("shader.wgsl"));
        Self { device: device.clone(), shader, page_layout, layout, made: FxHashMap::default() }
    }

    pub fn get(&mut self, format: wgpu::TextureFormat, blend: BlendMode) -> &wgpu::RenderPipeline {
        self.made.entry((format, blend)).or_insert_with(|| {
            let target = wgpu::ColorTargetState {
                format,
                blend: blend_state(blend),
                write_mask: wgpu::ColorWrites::ALL,
            };
            self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some("primitives"),
                layout: Some(&self.layout),
                vertex: wgpu::VertexState {
                    module: &self.shader,
                    entry_point: Some("vertex"),
                    compilation_options: Default::default(),
                    buffers: &[Some(Instance::LAYOUT)],
                },
                fragment: Some(wgpu::FragmentState {
                    module: &self.shader,
                    entry_point: Some("fragment"),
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
