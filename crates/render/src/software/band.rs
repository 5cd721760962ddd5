//! The rows of the target that one thread draws.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::lanes::{self, Brush, LANES, Pixels};
use crate::BlendMode;
use crate::rect::PixelRect;

/// Few enough that a band stays in a core's own cache, and enough that most sprites lie in just one.
pub(super) const ROWS: usize = 32;

pub(super) struct Band<'a> {
    pixels: &'a mut [u32],
    pub width: usize,
    rows: Range<usize>,
}

impl<'a> Band<'a> {
    pub fn new(pixels: &'a mut [u32], width: usize, top: usize) -> Self {
        let rows = top..top + pixels.len() / width;
        Self { pixels, width, rows }
    }

    #[inline(always)]
    pub fn clear(&mut self, color: u32) {
        self.pixels.fill(color);
    }

    /// The rows of `bounds` that are in this band, counted from its top, and the place in the band
    /// where the first of them starts.
    #[inline(always)]
    pub fn locate(&self, bounds: PixelRect) -> (Range<usize>, usize) {
        let top = bounds.min.y as usize;
        let first = top.max(self.rows.start);
        let end = (bounds.max.y as usize).min(self.rows.end).max(first);
        (first - top..end - top, (first - self.rows.start) * self.width + bounds.min.x as usize)
    }

    /// Blends the first `count` of `source`, or all if that is more, into the pixels from `at`.
    #[inline(always)]
    pub fn put<S: Simd>(&mut self, at: usize, count: usize, mode: BlendMode, source: Pixels<S>) {
        let simd = source.simd;
        let slot = self.pixels[at..].first_chunk_mut::<LANES>();
        let Some(slot) = slot else {
            return put_at_end(&mut self.pixels[at..], count, mode, source);
        };
        let target = Pixels::load_array_ref(simd, slot);
        let blended = lanes::blend(mode, source, target);
        if count >= LANES {
            blended.store_array(slot);
        } else {
            // The lanes past the end belong to this band too, so they may be written back as they were.
            let wanted = lanes::counting_from(simd, 0).simd_lt(count as i32 as f32);
            wanted.select(blended, target).store_array(slot);
        }
    }

    /// Blends the brush's own colour into `count` pixels from `at`.
    #[inline(always)]
    pub fn fill<S: Simd>(&mut self, at: usize, count: usize, brush: Brush<S>) {
        let source = brush.splat();
        let Some(mode) = brush.mode_for(source) else { return };
        let (whole, rest) = self.pixels[at..at + count].as_chunks_mut::<LANES>();
        let rest = rest.len();
        for slot in whole {
            lanes::blend(mode, source, Pixels::load_array_ref(brush.simd, slot)).store_array(slot);
        }
        if rest > 0 {
            self.put(at + count - rest, rest, mode, source);
        }
    }
}

/// The band's last few pixels have no room for a whole vector.
#[cold]
#[inline(never)]
fn put_at_end<S: Simd>(pixels: &mut [u32], count: usize, mode: BlendMode, source: Pixels<S>) {
    let count = count.min(pixels.len());
    let mut target = [0; LANES];
    target[..count].copy_from_slice(&pixels[..count]);
    let blended = lanes::blend(mode, source, Pixels::load_array(source.simd, target));
    pixels[..count].copy_from_slice(&blended.as_slice()[..count]);
}
