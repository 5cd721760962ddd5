//! The numbers that a frame's shaders are given, one block after another in one buffer.

use glam::{UVec2, Vec2, Vec4};

use super::device::{Gpu, GpuError};
use crate::list::PlacedSet;
use crate::material::{Feed, LARGEST_BLOCK, Program};
use crate::{BlendMode, Parameter, Shader};

/// How many numbers lie between the places where a block may start, on any device.
const ALIGNMENT: usize = 256 / size_of::<f32>();

#[derive(Default)]
pub(super) struct Uniforms {
    numbers: Vec<f32>,
    /// Where the last block starts, in numbers.
    last: usize,
    buffer: Option<wgpu::Buffer>,
    pub binding: Option<wgpu::BindGroup>,
}

impl Uniforms {
    pub fn clear(&mut self) {
        self.numbers.clear();
        self.last = 0;
    }

    /// Adds a shader's block, unless it repeats the last, and gives its place in bytes.
    pub fn add(&mut self, shader: &Shader, values: &[Vec4], texture_size: Vec2, seconds: f32) -> u32 {
        let (start, size) = (self.numbers.len(), Vec4::from((texture_size, Vec2::ZERO)));
        match &shader.0.program {
            Program::Builtin(_) => self.numbers.extend([size].iter().chain(values).flat_map(Vec4::to_array)),
            Program::Own(own) => {
                self.numbers.resize(start + own.members.last().map_or(1, |member| member.place.end), 0.0);
                for member in &own.members {
                    let value = match member.feed {
                        Feed::Parameter(index) => values[index],
                        Feed::Time => Vec4::X * seconds,
                        Feed::TextureSize => size,
                        Feed::TexelSize => Vec4::from((texture_size.recip(), Vec2::ZERO)),
                    };
                    let numbers = &value.to_array()[..member.place.len()];
                    self.numbers[start..][member.place.clone()].copy_from_slice(numbers);
                }
            }
        }
        self.end_block(start)
    }

    /// Adds the shader's `View` of a target of this size, and of a set on it.
    pub fn add_view(&mut self, target: UVec2, set: Option<(&PlacedSet, BlendMode)>) -> u32 {
        let start = self.numbers.len();
        self.numbers.extend((Vec2::new(2.0, -2.0) / target.as_vec2()).to_array());
        if let Some((set, blend)) = set {
            self.numbers.extend([f32::from(blend == BlendMode::Modulate), 0.0]);
            self.numbers.extend(Vec4::from((set.scale, set.offset)).to_array());
            self.numbers.extend(Parameter::from_color(set.tint).to_array());
        }
        self.end_block(start)
    }

    /// In bytes.
    pub fn size(&self) -> u64 {
        size_of_val(self.numbers.as_slice()) as u64
    }

    fn end_block(&mut self, start: usize) -> u32 {
        self.numbers.resize(self.numbers.len().next_multiple_of(ALIGNMENT), 0.0);
        if self.numbers[self.last..start] == self.numbers[start..] {
            self.numbers.truncate(start);
        } else {
            self.last = start;
        }
        (self.last * size_of::<f32>()) as u32
    }

    pub fn upload(&mut self, gpu: &Gpu, layout: &wgpu::BindGroupLayout) -> Result<(), GpuError> {
        // Every block is bound as if it were the largest, the last one too.
        let bytes = bytemuck::cast_slice(&self.numbers);
        let is_new = gpu.fill_buffer(&mut self.buffer, wgpu::BufferUsages::UNIFORM, bytes, LARGEST_BLOCK)?;
        if let Some(buffer) = self.buffer.as_ref().filter(|_| is_new) {
            let block =
                wgpu::BufferBinding { buffer, offset: 0, size: wgpu::BufferSize::new(LARGEST_BLOCK as u64) };
            self.binding = Some(gpu.bind(layout, [wgpu::BindingResource::Buffer(block)]));
        }
        Ok(())
    }
}
