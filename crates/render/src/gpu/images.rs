//! Textures that stand alone: offscreen targets, and images as a project's own shaders see them.

use std::sync::Weak;

use glam::UVec2;
use rustc_hash::FxHashMap;

use super::atlas;
use super::device::{self, Gpu, GpuError};
use super::pipelines::Layouts;
use crate::texture::Texels;
use crate::{DrawList, Filter, Texture, pixel};

/// An RGBA texture, ready to be bound.
pub(super) struct Image {
    size: UVec2,
    pub view: wgpu::TextureView,
    /// For the engine's shaders, which fetch texels by hand.
    pub as_page: wgpu::BindGroup,
    nearest: wgpu::BindGroup,
    smooth: wgpu::BindGroup,
}

impl Image {
    fn new(gpu: &Gpu, layouts: &Layouts, size: UVec2, usage: wgpu::TextureUsages) -> Self {
        let texture = gpu.create_texture("image", size, usage | wgpu::TextureUsages::TEXTURE_BINDING);
        let view = texture.create_view(&Default::default());
        let picture = || wgpu::BindingResource::TextureView(&view);
        let [nearest, smooth] = layouts
            .samplers
            .each_ref()
            .map(|sampler| gpu.bind(&layouts.sampled, [picture(), wgpu::BindingResource::Sampler(sampler)]));
        Self { size, as_page: gpu.bind(&layouts.page, [picture()]), nearest, smooth, view }
    }

    /// For a project's shaders, which have a sampler.
    pub fn sampled(&self, filter: Filter) -> &wgpu::BindGroup {
        if filter == Filter::Pixel { &self.nearest } else { &self.smooth }
    }
}

#[derive(Default)]
pub(super) struct Images {
    /// One for each of the frame's offscreen passes.
    pub targets: Vec<Image>,
    copies: FxHashMap<usize, (Weak<Texels>, Image)>,
}

impl Images {
    /// Makes the targets that a list needs, and frees whatever is no longer used.
    pub fn prepare(&mut self, gpu: &Gpu, layouts: &Layouts, list: &DrawList) -> Result<(), GpuError> {
        self.copies.retain(|_, (owner, _)| owner.strong_count() > 0);
        self.targets.truncate(list.offscreen_passes().len());
        for (index, pass) in list.offscreen_passes().enumerate() {
            if self.targets.get(index).is_none_or(|target| target.size != pass.size) {
                gpu.check_target(pass.size)?;
                let target = Image::new(gpu, layouts, pass.size, wgpu::TextureUsages::RENDER_ATTACHMENT);
                self.targets.splice(index..self.targets.len().min(index + 1), [target]);
            }
        }
        Ok(())
    }

    /// A texture by itself and with straight alpha, uploaded if this is its first use as that.
    pub fn alone(&mut self, gpu: &Gpu, layouts: &Layouts, texture: &Texture) -> &Image {
        if let Some(index) = texture.target_index() {
            return &self.targets[index];
        }
        let upload = || {
            let (texels, size, _) = atlas::fit(texture, gpu.longest_side());
            let image = Image::new(gpu, layouts, size, wgpu::TextureUsages::COPY_DST);
            gpu.queue.write_texture(
                image.view.texture().as_image_copy(),
                straightened(&texels, size.x as usize).as_flattened(),
                wgpu::TexelCopyBufferLayout { bytes_per_row: Some(size.x * 4), ..Default::default() },
                device::extent(size),
            );
            (texture.watch(), image)
        };
        &self.copies.entry(texture.id()).or_insert_with(upload).1
    }
}

/// A clear texel takes the colour of a neighbour, or a sampler would smooth black into the edges.
fn straightened(texels: &[u32], width: usize) -> Vec<[u8; 4]> {
    let straighten = |(index, &texel): (usize, &u32)| {
        if texel != 0 {
            return pixel::unpremultiply(texel);
        }
        let around = |at: usize, count: usize| at.saturating_sub(1)..count.min(at + 2);
        let columns = around(index % width, width);
        let rows = around(index / width, texels.len() / width);
        let most_opaque = rows.flat_map(|row| &texels[row * width..][columns.clone()]).max();
        let [r, g, b, _] = pixel::unpremultiply(most_opaque.copied().unwrap_or(0));
        [r, g, b, 0]
    };
    texels.iter().enumerate().map(straighten).collect()
}
