//! The back end that needs no GPU.
//!
//! The target is cut into bands of rows, each primitive is filed under the bands that it touches, and
//! the bands are drawn independently. A pixel's value depends only on its own position, never on its
//! band, its vector lane or the path taken, so the bytes are the same on every machine.
//!
//! Everything under [`draw_band`] is `#[inline(always)]`: that is how it is compiled for each
//! instruction set.

mod band;
mod general;
mod instructions;
mod lanes;
mod sample;
mod shade;
mod spans;
#[cfg(test)]
mod tests;
mod upright;

use std::cell::RefCell;

use fearless_simd::{Level, Simd, dispatch};
use rayon::prelude::*;

use self::band::{Band, ROWS};
use self::lanes::Brush;
use self::sample::Sampler;
use crate::list::{Batch, Pass, Primitive, Shading};
use crate::texture::PADDING;
use crate::{DrawList, Picture};

/// A frame that blends fewer pixels than this is over before other threads could wake.
const PIXELS_WORTH_THREADS: u64 = 400_000;
/// What starting a primitive costs, in pixels.
const SETUP_PIXELS: u64 = 64;
/// What a pixel costs with a material, in plain ones.
const SHADED_PIXEL: u64 = 16;
/// A band's primitives are scattered through the list. Fetching several at once overlaps the cache misses.
const FETCHED_TOGETHER: usize = 32;

thread_local! {
    /// Each thread draws all its bands in the same memory, which so stays in its cache.
    static BAND_MEMORY: RefCell<Vec<u32>> = const { RefCell::new(Vec::new()) };
}

/// Draws a [`DrawList`] on the CPU, with all its cores.
pub struct SoftwareRenderer {
    /// For each band, what it shows, back to front.
    bins: Vec<Vec<Entry>>,
    /// The pixels of each offscreen pass, with room for a whole vector after the last.
    targets: Vec<Vec<u32>>,
    level: Level,
    /// Off only in tests, which hold the fast paths to the general one.
    fast_paths: bool,
}

#[derive(Clone, Copy)]
struct Entry {
    batch: u32,
    primitive: u32,
}

/// What a pass draws from.
#[derive(Clone, Copy)]
struct Sources<'a> {
    list: &'a DrawList,
    /// The offscreen passes that came before it.
    targets: &'a [Vec<u32>],
}

impl<'a> Sources<'a> {
    #[inline(always)]
    fn sampler(self, batch: &'a Batch, primitive: &Primitive) -> Option<Sampler<'a>> {
        let texture = self.list.texture_of(batch)?;
        let texels = texture.target_index().map_or(texture.padded_texels(), |index| &self.targets[index]);
        Some(Sampler::new(texels, texture.dimensions(), primitive.source))
    }
}

impl Default for SoftwareRenderer {
    fn default() -> Self {
        Self { bins: Vec::new(), targets: Vec::new(), level: Level::new(), fast_paths: true }
    }
}

impl SoftwareRenderer {
    /// Draws into rows of premultiplied `0xAARRGGBB` pixels, each as wide as the list.
    /// A `target` that is too short gets the rows that fit.
    pub fn render(&mut self, list: &DrawList, target: &mut [u32]) {
        let mut targets = std::mem::take(&mut self.targets);
        targets.resize_with(list.offscreen_passes().len(), Vec::new);
        for (index, pass) in list.offscreen_passes().enumerate() {
            let (earlier, rest) = targets.split_at_mut(index);
            rest[0].resize(pass.size.x as usize * pass.size.y as usize + PADDING, 0);
            self.draw_pass(Sources { list, targets: earlier }, pass, &mut rest[0]);
        }
        self.draw_pass(Sources { list, targets: &targets }, &list.frame_pass(), target);
        self.targets = targets;
    }

    fn draw_pass(&mut self, sources: Sources<'_>, pass: &Pass, target: &mut [u32]) {
        let width = pass.size.x as usize;
        let height = target.len().checked_div(width).unwrap_or(0).min(pass.size.y as usize);
        if height == 0 {
            return;
        }
        let pixels_blended = self.bin(sources.list, pass);

        let draw = |(index, pixels): (usize, &mut [u32])| {
            BAND_MEMORY.with_borrow_mut(|memory| {
                let top = index * ROWS;
                let band = Band::new(memory, width, top..top + pixels.len() / width);
                let band = dispatch!(self.level, simd => draw_band(simd, band, sources, pass.background, &self.bins[index], self.fast_paths));
                band.copy_to(pixels, width);
            });
        };
        let target = &mut target[..width * height];
        // Clearing is several times quicker than blending.
        if pixels_blended + target.len() as u64 / 4 < PIXELS_WORTH_THREADS {
            target.chunks_mut(width * ROWS).enumerate().for_each(draw);
        } else {
            target.par_chunks_mut(width * ROWS).enumerate().with_max_len(1).for_each(draw);
        }
    }

    /// Draws into a new picture.
    pub fn picture(&mut self, list: &DrawList) -> Picture {
        let mut pixels = vec![0; list.size().x as usize * list.size().y as usize];
        self.render(list, &mut pixels);
        Picture::from_premultiplied(list.size(), &pixels)
    }

    /// Files the primitives under their bands, and estimates the work in pixels.
    fn bin(&mut self, list: &DrawList, pass: &Pass) -> u64 {
        self.bins.resize_with(self.bins.len().max((pass.size.y as usize).div_ceil(ROWS)), Vec::new);
        self.bins.iter_mut().for_each(Vec::clear);
        let mut work = 0;
        for (batch, contents) in list.batches_of(pass) {
            let cost = if list.material_of(contents).is_some() { SHADED_PIXEL } else { 1 };
            for primitive in contents.primitives.clone() {
                let bounds = list.primitives[primitive].bounds;
                let bands = bounds.min.y as usize / ROWS..(bounds.max.y as usize).div_ceil(ROWS);
                for bin in &mut self.bins[bands] {
                    bin.push(Entry { batch: batch as u32, primitive: primitive as u32 });
                }
                work += SETUP_PIXELS + bounds.size().x as u64 * bounds.size().y as u64 * cost;
            }
        }
        work
    }
}

#[inline(always)]
fn draw_band<'a, S: Simd>(
    simd: S,
    mut band: Band<'a>,
    sources: Sources<'_>,
    background: u32,
    entries: &[Entry],
    fast_paths: bool,
) -> Band<'a> {
    let list = sources.list;
    band.clear(background);
    let mut primitives = [Primitive::default(); FETCHED_TOGETHER];
    for entries in entries.chunks(FETCHED_TOGETHER) {
        for (primitive, entry) in primitives.iter_mut().zip(entries) {
            *primitive = list.primitives[entry.primitive as usize];
        }
        for (primitive, entry) in primitives.iter().zip(entries) {
            let batch = &list.batches[entry.batch as usize];
            let texture = sources.sampler(batch, primitive);
            let brush = Brush { simd, mode: batch.blend, color: primitive.color };
            let is_drawn = fast_paths
                && primitive.polygon.is_none()
                && match batch.state.shading {
                    Shading::Plain => upright::draw(&mut band, brush, texture, batch.filter, primitive),
                    _ => shade::draw_upright(&mut band, brush, list, (batch, primitive), texture),
                };
            if !is_drawn {
                general::draw(&mut band, brush, list, (batch, primitive), texture);
            }
        }
    }
    band
}

/// Makes `draw` a function of its own, so that its loops have the registers to themselves.
#[inline(never)]
fn out_of_line<S: Simd>(band: &mut Band, brush: Brush<S>, draw: impl Fn(&mut Band, Brush<S>)) {
    brush.simd.vectorize(
        #[inline(always)]
        || {
            // A copy, which no pixel that is stored could overwrite.
            let mut band = band.reborrow();
            brush.specialize(
                #[inline(always)]
                |brush| draw(&mut band, brush),
            );
        },
    );
}
