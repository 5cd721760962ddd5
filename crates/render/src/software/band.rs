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

/// The lanes of a vector that are to be drawn, with all their bits set.
#[derive(Clone, Copy)]
pub(super) struct Wanted<S: Simd>(Pixels<S>);

impl<S: Simd> Wanted<S> {
    /// The first `count`, or all if that is more.
    #[inline(always)]
    pub fn first(simd: S, count: usize) -> Self {
        let beyond = (lanes::counting(simd) - count as u32).cast_signed();
        Self((beyond >> 31).cast_unsigned())
    }

    #[inline(always)]
    pub fn all(simd: S) -> Self {
        Self(Pixels::splat(simd, u32::MAX))
    }

    #[inline(always)]
    pub fn blend(self, mode: BlendMode, source: Pixels<S>, slot: &mut [u32; LANES]) {
        let target = Pixels::load_array_ref(source.simd, slot);
        let blended = if mode.ignores_clear() {
            lanes::blend(mode, source & self.0, target)
        } else {
            lanes::blend(mode, source, target) & self.0 | target & !self.0
        };
        blended.store_array(slot);
    }
}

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
        if memory.len() < length + LINE {
            memory.resize(length + LINE, 0);
        }
        let first_line = memory.as_ptr().align_offset(LINE * size_of::<u32>()).min(LINE);
        Self { pixels: &mut memory[first_line..][..length], stride, top: rows.start, bottom: rows.end }
    }

    #[inline(always)]
    pub fn reborrow(&mut self) -> Band<'_> {
        Band { pixels: self.pixels, stride: self.stride, top: self.top, bottom: self.bottom }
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

    /// The `N` pixels from `at`.
    #[inline(always)]
    pub fn slot<const N: usize>(&mut self, at: usize) -> &mut [u32; N] {
        // No band is so large that this loses anything, and the sum then needs no check.
        let at = at as u32 as usize;
        self.pixels[at..at + N].as_mut_array().expect("it is that long")
    }

    /// Blends `source` into the pixels from `at`, as far as it is wanted.
    #[inline(always)]
    pub fn put<S: Simd>(&mut self, at: usize, wanted: Wanted<S>, mode: BlendMode, source: Pixels<S>) {
        wanted.blend(mode, source, self.slot(at));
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
            self.put(at + count - rest, Wanted::first(brush.simd, rest), mode, source);
        }
    }
}
