//! The wgpu back end.
//!
//! Every primitive is one instance of a four-cornered strip, drawn by one shader, so a draw call ends
//! only where the blend mode, the atlas page, the material or a polygon's clip changes. A set of quads
//! stays on the GPU, and takes a call of its own.

mod atlas;
mod device;
mod frame;
mod images;
mod instance;
mod packer;
mod pipelines;
mod sets;
mod stream;
#[cfg(test)]
mod tests;
mod uniforms;
mod window;

use glam::UVec2;

use self::atlas::Atlas;
use self::device::Gpu;
pub use self::device::{Api, GpuError, GpuOptions};
use self::frame::{Frame, Resources};
use self::images::Images;
use self::pipelines::Pipelines;
pub use self::window::GpuWindow;
use crate::{DrawList, Picture, Shader};

/// Draws a [`DrawList`] through Vulkan, Metal, Direct3D 12 or OpenGL.
pub struct GpuRenderer {
    resources: Resources,
    frame: Frame,
}

impl GpuRenderer {
    /// Opens a device that draws into pictures, with no window.
    pub fn headless(options: GpuOptions) -> Result<Self, GpuError> {
        pollster::block_on(device::try_each_api(options, async |backends| {
            let instance = device::instance(backends, wgpu::InstanceDescriptor::new_without_display_handle());
            Self::new(Gpu::open(&instance, None, options).await?)
        }))
    }

    fn new(gpu: Gpu) -> Result<Self, GpuError> {
        let pipelines = Pipelines::new(&gpu.device);
        let atlas = Atlas::new(&gpu, pipelines.layouts.page.clone());
        gpu.check()?;
        let resources = Resources { gpu, pipelines, atlas, images: Images::default() };
        Ok(Self { resources, frame: Frame::default() })
    }

    fn gpu(&self) -> &Gpu {
        &self.resources.gpu
    }

    /// The shaders that the device has refused since this was last called, each with the reason.
    /// What they shade is drawn plainly.
    pub fn take_refused_shaders(&mut self) -> Vec<(Shader, String)> {
        std::mem::take(&mut self.resources.pipelines.refused)
    }

    /// The device and the API that drives it, such as `llvmpipe (Vulkan)`.
    pub fn adapter_name(&self) -> String {
        let info = self.gpu().adapter.get_info();
        format!("{} ({:?})", info.name, info.backend)
    }

    /// How many draw calls the last frame took for its list's first shapes.
    #[doc(hidden)]
    pub fn draw_calls(&self, shapes: usize) -> usize {
        self.frame.calls_for(shapes)
    }

    /// How many bytes the last frame sent to the device, apart from new textures.
    #[doc(hidden)]
    pub fn bytes_sent(&self) -> u64 {
        self.frame.bytes_sent()
    }

    /// Draws into a picture that nobody sees. `submitted` is called once the rest is the device's work.
    #[doc(hidden)]
    pub fn rehearse(&mut self, list: &DrawList, submitted: impl FnOnce()) -> Result<(), GpuError> {
        let size = list.size().max(UVec2::ONE);
        self.gpu().check_target(size)?;
        let target = self.gpu().create_texture("picture", size, wgpu::TextureUsages::RENDER_ATTACHMENT);
        self.draw(list, &target, target.format())?;
        submitted();
        self.gpu().device.poll(wgpu::PollType::wait_indefinitely()).map(drop).map_err(GpuError::device)
    }

    /// Draws into a new picture, and waits for it.
    pub fn picture(&mut self, list: &DrawList) -> Result<Picture, GpuError> {
        let size = list.size();
        if size.min_element() == 0 {
            return Ok(Picture::from_premultiplied(size, &[]));
        }
        self.gpu().check_target(size)?;
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        let target = self.gpu().create_texture("picture", size, usage);
        self.draw(list, &target, target.format())?;
        Ok(Picture::from_premultiplied(size, &self.read_back(&target)?))
    }

    fn draw(
        &mut self,
        list: &DrawList,
        target: &wgpu::Texture,
        format: wgpu::TextureFormat,
    ) -> Result<(), GpuError> {
        self.frame.prepare(&mut self.resources, list, format)?;
        let view =
            target.create_view(&wgpu::TextureViewDescriptor { format: Some(format), ..Default::default() });
        let mut encoder = self.gpu().device.create_command_encoder(&Default::default());
        self.frame.encode(&mut encoder, &view, &self.resources);
        self.gpu().queue.submit([encoder.finish()]);
        self.gpu().check()
    }

    /// An RGBA texture's pixels, as `0xAARRGGBB`.
    fn read_back(&self, texture: &wgpu::Texture) -> Result<Vec<u32>, GpuError> {
        let size = UVec2::new(texture.width(), texture.height());
        let stride = (size.x * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let usage = wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ;
        let buffer = self.gpu().create_buffer("read back", u64::from(stride) * u64::from(size.y), usage)?;

        let mut encoder = self.gpu().device.create_command_encoder(&Default::default());
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(texture.as_image_copy(), destination, texture.size());
        self.gpu().queue.submit([encoder.finish()]);

        // A failure to map shows below, as a range that cannot be read.
        buffer.map_async(wgpu::MapMode::Read, .., |_| ());
        self.gpu().device.poll(wgpu::PollType::wait_indefinitely()).map_err(GpuError::device)?;
        self.gpu().check()?;
        let bytes = buffer.get_mapped_range(..).map_err(GpuError::device)?;
        let mut pixels = Vec::with_capacity(size.x as usize * size.y as usize);
        for row in bytes.chunks_exact(stride as usize) {
            let row = &row.as_chunks().0[..size.x as usize];
            pixels.extend(row.iter().map(|&[r, g, b, a]| u32::from_be_bytes([a, r, g, b])));
        }
        Ok(pixels)
    }
}
