//! Keeps each texture on the GPU for as long as it has a handle.

use std::borrow::Cow;
use std::sync::Weak;

use glam::UVec2;
use rustc_hash::FxHashMap;

use super::device::{self, Gpu};
use super::packer::Packer;
use crate::Texture;
use crate::texture::Texels;

/// The side of a shared page: the most that every WebGL2 device allows.
const PAGE_SIDE: u32 = 2048;
/// A texture with a side longer than this has a page to itself.
const LONGEST_SHARED_SIDE: u32 = 512;

/// Where a texture is kept. The shader clamps to the source itself, so neighbours need no gap.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub page: usize,
    pub origin: UVec2,
    /// How many times each axis was halved to fit the device.
    pub halvings: UVec2,
}

impl Slot {
    #[inline]
    pub fn is_halved(self) -> bool {
        self.halvings != UVec2::ZERO
    }
}

struct Resident {
    owner: Weak<Texels>,
    slot: Slot,
    size: UVec2,
}

struct Page {
    texture: wgpu::Texture,
    binding: wgpu::BindGroup,
    /// None when one texture has it all.
    packer: Option<Packer>,
}

pub(super) struct Atlas {
    layout: wgpu::BindGroupLayout,
    pages: Vec<Option<Page>>,
    /// The shared page that is kept even while it is empty.
    lasting_page: Option<usize>,
    residents: FxHashMap<usize, Resident>,
    /// Bound when nothing in a draw call has a texture.
    blank: wgpu::BindGroup,
}

impl Atlas {
    pub fn new(gpu: &Gpu, layout: wgpu::BindGroupLayout) -> Self {
        let blank = Page::new(gpu, &layout, UVec2::ONE, None).binding;
        Self { layout, pages: Vec::new(), lasting_page: None, residents: FxHashMap::default(), blank }
    }

    pub fn binding(&self, page: Option<usize>) -> &wgpu::BindGroup {
        page.and_then(|page| self.pages[page].as_ref()).map_or(&self.blank, |page| &page.binding)
    }

    /// Finds a texture, uploading it if this is its first use.
    #[inline]
    pub fn slot(&mut self, gpu: &Gpu, texture: &Texture) -> Slot {
        match self.residents.get(&texture.id()) {
            Some(resident) => resident.slot,
            None => self.upload(gpu, texture),
        }
    }

    /// Frees the room of textures whose last handle has gone, and any page that this empties.
    pub fn release_dropped(&mut self) {
        for (_, Resident { slot, size, .. }) in
            self.residents.extract_if(|_, it| it.owner.strong_count() == 0)
        {
            let page = &mut self.pages[slot.page];
            if let Some(Page { packer: Some(packer), .. }) = page {
                packer.give_back(slot.origin, size);
                if !packer.is_empty() {
                    continue;
                }
                // One stays, or a texture that is replaced every frame would cost a page every frame.
                if *self.lasting_page.get_or_insert(slot.page) == slot.page {
                    continue;
                }
            }
            *page = None;
        }
    }

    #[cfg(test)]
    pub fn page_count(&self) -> usize {
        self.pages.iter().flatten().count()
    }

    #[cold]
    fn upload(&mut self, gpu: &Gpu, texture: &Texture) -> Slot {
        let (texels, size, halvings) = fit(texture, gpu.longest_side());
        let (page, origin) = self.find_room(gpu, size);
        if let Some(Page { texture: destination, .. }) = &self.pages[page] {
            let origin = wgpu::Origin3d { x: origin.x, y: origin.y, z: 0 };
            gpu.queue.write_texture(
                wgpu::TexelCopyTextureInfo { origin, ..destination.as_image_copy() },
                bytemuck::cast_slice(&texels),
                wgpu::TexelCopyBufferLayout { bytes_per_row: Some(size.x * 4), ..Default::default() },
                device::extent(size),
            );
        }
        let slot = Slot { page, origin, halvings };
        self.residents.insert(texture.id(), Resident { owner: texture.watch(), slot, size });
        slot
    }

    fn find_room(&mut self, gpu: &Gpu, size: UVec2) -> (usize, UVec2) {
        if size.max_element() > LONGEST_SHARED_SIDE {
            return (self.add_page(Page::new(gpu, &self.layout, size, None)), UVec2::ZERO);
        }
        loop {
            let mut pages = self.pages.iter_mut().enumerate();
            let room =
                pages.find_map(|(index, page)| Some((index, page.as_mut()?.packer.as_mut()?.take(size)?)));
            if let Some(room) = room {
                return room;
            }
            let side = UVec2::splat(PAGE_SIDE);
            self.add_page(Page::new(gpu, &self.layout, side, Some(Packer::new(side))));
        }
    }

    fn add_page(&mut self, page: Page) -> usize {
        let index = self.pages.iter().position(Option::is_none).unwrap_or_else(|| {
            self.pages.push(None);
            self.pages.len() - 1
        });
        self.pages[index] = Some(page);
        index
    }
}

impl Page {
    fn new(gpu: &Gpu, layout: &wgpu::BindGroupLayout, size: UVec2, packer: Option<Packer>) -> Self {
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        let texture = gpu.create_texture("atlas page", size, usage);
        let view = texture.create_view(&Default::default());
        let binding = gpu.bind(layout, [wgpu::BindingResource::TextureView(&view)]);
        Self { texture, binding, packer }
    }
}

/// A texture's texels, halved along each axis until they fit, with their size and the number of halvings.
pub(super) fn fit(texture: &Texture, longest_side: u32) -> (Cow<'_, [u32]>, UVec2, UVec2) {
    let (mut texels, mut size, mut halvings) =
        (Cow::from(texture.texels()), texture.dimensions(), UVec2::ZERO);
    while size.x > longest_side {
        let pairs = texels.chunks(size.x as usize).flat_map(|row| row.chunks(2));
        texels = pairs.map(|pair| average(pair[0], pair[pair.len() - 1])).collect();
        (size.x, halvings.x) = (size.x.div_ceil(2), halvings.x + 1);
    }
    while size.y > longest_side {
        let width = size.x as usize;
        let pairs =
            texels.chunks(2 * width).flat_map(|rows| rows[..width].iter().zip(&rows[rows.len() - width..]));
        texels = pairs.map(|(&above, &below)| average(above, below)).collect();
        (size.y, halvings.y) = (size.y.div_ceil(2), halvings.y + 1);
    }
    (texels, size, halvings)
}

fn average(a: u32, b: u32) -> u32 {
    let (a, b) = (a.to_ne_bytes(), b.to_ne_bytes());
    u32::from_ne_bytes(std::array::from_fn(|channel| a[channel].midpoint(b[channel])))
}
