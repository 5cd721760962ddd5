//! The rows of the target that one thread draws.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::lanes::{self, Brush, LANES, Pixels};
use crate::BlendMode;
use crate::rect::PixelRect;

/// Few enough that a band stays in a core's own cache, and enough that most sprites lie in just one.
pub(super) const ROWS: usize = 32;
/// The pixels in a cache line.
const LINE: usize = 16;

/// A working copy, whose rows have room for a whole vector after any pixel.
pub(super) struct Band<'a> {
    pixels: &'a mut [u32],
    pub stride: usize,
    top: usize,
    bottom: usize,
}

impl<'a> Band<'a> {
    pub fn new(memory: &'a mut Vec<u32>, width: usize, rows: Range<usize>) -> Self {
        // With an odd number of lines to a row, the pixels of a column do not compete for one cache set.
        let stride = ((width + LANES).div_ceil(LINE) | 1) * LINE;
        let length = stride * rows.len();
        if memory.len() < length {
            memory.resize(length, 0);
        }
        Self { pixels: &mut memory[..length], stride, top: rows.start, bottom: rows.end }
    }

    #[inline(always)]
    pub fn clear(&mut self, color: u32) {
        self.pixels.fill(color);
    }

    pub fn copy_to(&self, target: &mut [u32], width: usize) {
        for (to, from) in target.chunks_exact_mut(width).zip(self.pixels.chunks_exact(self.stride)) {
            to.copy_from_slice(&from[..width]);
        }
    }

    /// The rows of `bounds` that are in this band, counted from its top, and the place in the band
    /// where the first of them starts.
    #[inline(always)]
    pub fn locate(&self, bounds: PixelRect) -> (Range<usize>, usize) {
        let top = bounds.min.y as usize;
        let first = top.max(self.top);
        let end = (bounds.max.y as usize).min(self.bottom).max(first);
        (first - top..end - top, (first - self.top) * self.stride + bounds.min.x as usize)
    }

    /// Blends the first `count` of `source`, or all if that is more, into the pixels from `at`.
    #[inline(always)]
    pub fn put<S: Simd>(&mut self, at: usize, count: usize, mode: BlendMode, source: Pixels<S>) {
        let slot = &mut self.pixels[at..at + LANES];
        let target = Pixels::from_slice(source.simd, slot);
        let blended = lanes::blend(mode, source, target);
        if count >= LANES {
            blended.store_slice(slot);
        } else {
            let wanted = lanes::counting_from(source.simd, 0).simd_lt(count as i32 as f32);
            wanted.select(blended, target).store_slice(slot);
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
