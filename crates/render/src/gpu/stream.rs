//! The instances that are sent afresh for each frame.

use super::device::{Gpu, GpuError};
use super::instance::{Instance, Sampling};
use crate::DrawList;
use crate::list::Primitive;

/// They are sent in pieces of this many, each while it is still in the processor's cache.
const PIECE: usize = 4096;

#[derive(Default)]
pub(super) struct Stream {
    pub buffer: Option<wgpu::Buffer>,
    sent: usize,
    waiting: Vec<Instance>,
}

impl Stream {
    /// Starts again, with room for all of a list.
    pub fn begin(&mut self, gpu: &Gpu, list: &DrawList) -> Result<(), GpuError> {
        self.sent = 0;
        self.waiting.clear();
        // The shader reads one instance ahead.
        let most = (list.primitives.len() + list.polygons.len() + 2) as u64 * Instance::SIZE;
        if self.buffer.as_ref().is_none_or(|buffer| buffer.size() < most) {
            let usage = wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST;
            self.buffer = Some(gpu.create_buffer("instances", most.next_power_of_two(), usage)?);
        }
        Ok(())
    }

    #[inline]
    pub fn count(&self) -> u32 {
        (self.sent + self.waiting.len()) as u32
    }

    #[inline(always)]
    pub fn add(&mut self, gpu: &Gpu, list: &DrawList, primitives: &[Primitive], sampling: Sampling) {
        for primitive in primitives {
            self.waiting.push(Instance::new(primitive, sampling));
            if let Some(polygon) = list.polygon_of(primitive) {
                self.waiting.push(Instance::corners(polygon));
            }
            if self.waiting.len() >= PIECE {
                self.send(gpu);
            }
        }
    }

    /// Sends those that are waiting.
    pub fn send(&mut self, gpu: &Gpu) {
        if let Some(buffer) = self.buffer.as_ref().filter(|_| !self.waiting.is_empty()) {
            gpu.queue.write_buffer(
                buffer,
                self.sent as u64 * Instance::SIZE,
                bytemuck::cast_slice(&self.waiting),
            );
        }
        self.sent += self.waiting.len();
        self.waiting.clear();
    }
}
