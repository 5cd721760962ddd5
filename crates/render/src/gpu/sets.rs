//! Keeps sets of quads on the GPU while they are in use.

use rustc_hash::FxHashMap;

use super::atlas::Atlas;
use super::device::{Gpu, GpuError};
use super::instance::Instance;
use crate::list::Members;

/// A set that has not been drawn for this many frames is let go.
const IDLE_FRAMES: u32 = 60;

/// A set's instances.
#[derive(Clone)]
pub(super) struct Kept {
    pub buffer: wgpu::Buffer,
    pub count: u32,
    /// The atlas page that has all their textures.
    pub page: usize,
}

#[derive(Default)]
pub(super) struct Sets {
    /// By id, each with the frames since it was last drawn. `None` for a set that cannot be kept.
    kept: FxHashMap<u64, (Option<Kept>, u32)>,
    instances: Vec<Instance>,
    /// In this frame.
    pub bytes_sent: u64,
}

impl Sets {
    pub fn begin_frame(&mut self) {
        self.bytes_sent = 0;
        self.kept.retain(|_, (_, idle)| {
            *idle += 1;
            *idle <= IDLE_FRAMES
        });
    }

    /// Finds a set, sending it if this is its first use.
    pub fn get(&mut self, gpu: &Gpu, atlas: &mut Atlas, set: &Members) -> Result<Option<Kept>, GpuError> {
        if let Some((kept, idle)) = self.kept.get_mut(&set.id) {
            *idle = 0;
            return Ok(kept.clone());
        }
        let kept = self.gather(gpu, atlas, set).map(|page| self.send(gpu, page)).transpose()?;
        self.kept.insert(set.id, (kept.clone(), 0));
        Ok(kept)
    }

    /// Makes a set's instances and gives their page, if one draw call can show them all.
    fn gather(&mut self, gpu: &Gpu, atlas: &mut Atlas, set: &Members) -> Option<usize> {
        let mut page = None;
        self.instances.clear();
        for (texture, filter, quads) in set.runs() {
            let slot = (texture.size().min_element() > 0.0).then(|| atlas.slot(gpu, texture))?;
            if *page.get_or_insert(slot.page) != slot.page {
                return None;
            }
            for quad in quads {
                self.instances.push(Instance::of_member(quad, texture.size(), slot, filter)?);
            }
        }
        page
    }

    fn send(&mut self, gpu: &Gpu, page: usize) -> Result<Kept, GpuError> {
        let bytes = bytemuck::cast_slice(&self.instances);
        let usage = wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST;
        // The shader reads one instance ahead.
        let buffer = gpu.create_buffer("quad set", bytes.len() as u64 + Instance::SIZE, usage)?;
        gpu.queue.write_buffer(&buffer, 0, bytes);
        self.bytes_sent += bytes.len() as u64;
        Ok(Kept { buffer, count: self.instances.len() as u32, page })
    }
}
