//! Bloom: each pixel gathers the bright parts of 25 texels round it.

use std::cell::RefCell;

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, u8x32};
use glam::{IVec2, Vec4, ivec2};

use super::Fragment;
use super::color::{Rgba, ease};
use crate::rect::PixelRect;
use crate::software::band::{Band, ROWS, Wanted};
use crate::software::lanes::{self, Brush, LANES, Pixels};
use crate::software::sample::Sampler;
use crate::{Filter, pixel};

/// The width of a tile, whose rows within reach of one pixel stay in a core's first cache.
const TILE: usize = 64;
/// As many vectors as the registers can hold the sums for.
const SUMMED_TOGETHER: usize = 4;
/// The furthest tap that tiles have room for.
const MAX_REACH: usize = 32;
/// One vector more than is needed, so that rows do not compete for the same cache sets.
const ROW_LENGTH: usize = TILE + 2 * MAX_REACH + LANES;

thread_local! {
    static TILE_MEMORY: RefCell<Vec<Row>> = const { RefCell::new(Vec::new()) };
}

/// Draws eight pixels of any primitive.
#[inline(always)]
pub(super) fn shade<S: Simd>(fragment: Fragment<'_, S>, constants: &[Vec4]) -> Rgba<S> {
    let Fragment { sampler, x, y, tint, .. } = fragment;
    let bloom = Bloom::new(x.simd, constants);
    let (columns, rows) = (sampler.columns.nearest(x), sampler.rows.nearest(y));
    let is_run = (columns.simd_eq(lanes::counting(x.simd) + columns[0]) & rows.simd_eq(rows[0])).all_true();
    let (x, y) = (x.floor(), y.floor());
    let mut sum = Rgba::splat(x.simd, Vec4::ZERO);
    for tap in bloom.taps {
        let (column, row) = (columns[0] as i32 + tap.x as i32, rows[0] as i32 + tap.y as i32);
        let texels = if is_run && sampler.columns.holds_run(column) {
            sampler.clamped_run(x.simd, column, row)
        } else {
            sampler.sample(Filter::Pixel, x + tap.x, y + tap.y)
        };
        if let Some(bright) = bloom.bright_part(texels) {
            sum = with_tap(sum, bright, tap.z);
        }
    }
    bloom.over(fragment.texel(), sum).times(tint)
}

/// Draws a texture as it is, from the texel `first`. The bright part of each texel is worked out once,
/// rather than for each of its 25 readers. Returns false if the taps reach too far for that.
pub(super) fn draw_in_tiles<S: Simd>(
    band: &mut Band,
    brush: Brush<S>,
    bounds: PixelRect,
    sampler: Sampler,
    first: IVec2,
    constants: &[Vec4],
) -> bool {
    let bloom = Bloom::new(brush.simd, constants);
    let reach = bloom.taps.iter().map(|tap| tap.x.abs().max(tap.y.abs()) as usize).max().unwrap_or(0);
    if reach > MAX_REACH {
        return false;
    }
    let ((rows, start), width) = (band.locate(bounds), bounds.size().x as usize);
    TILE_MEMORY.with_borrow_mut(|memory| {
        memory.resize(memory.len().max(ROWS + 2 * reach), Row::DARK);
        let mut tile = Tile { bloom, sampler, reach, rows: &mut memory[..rows.len() + 2 * reach] };
        brush.simd.vectorize(
            #[inline(always)]
            || {
                for left in (0..width).step_by(TILE) {
                    let (corner, width) =
                        (first + ivec2(left as i32, rows.start as i32), TILE.min(width - left));
                    tile.read(brush.simd, corner, width);
                    tile.draw(band, brush, corner, width, start + left);
                }
            },
        );
    });
    true
}

#[derive(Clone, Copy)]
struct Bloom<'a, S: Simd> {
    threshold: f32,
    intensity: f32,
    /// The most that each channel can be without counting, for passing over dark texels.
    dark: u8x32<S>,
    /// Each one's column, row and weight.
    taps: &'a [Vec4],
}

impl<'a, S: Simd> Bloom<'a, S> {
    #[inline(always)]
    fn new(simd: S, constants: &'a [Vec4]) -> Self {
        let (threshold, intensity) = (constants[0].x, constants[0].y);
        let level = (threshold * 255.0 - 0.5) as u8;
        let dark = Pixels::splat(simd, u32::from_be_bytes([255, level, level, level])).bitcast();
        Self { threshold, intensity, dark, taps: &constants[1..] }
    }

    /// Texels with how much they count in place of their alpha, unless none of them counts.
    #[inline(always)]
    fn bright_part(&self, texels: Pixels<S>) -> Option<Rgba<S>> {
        let excess: Pixels<S> = texels.bitcast::<u8x32<S>>().saturating_sub(self.dark).bitcast();
        if excess.simd_eq(0).all_true() {
            return None;
        }
        let color = Rgba::unpack(texels);
        Some(Rgba { a: ease((color.brightest() - self.threshold) * 4.0), ..color })
    }

    #[inline(always)]
    fn over(&self, texel: Rgba<S>, sum: Rgba<S>) -> Rgba<S> {
        let glow = Rgba { a: sum.brightest(), ..sum }.faded(f32x8::splat(sum.r.simd, self.intensity));
        Rgba { a: texel.a + glow.a.max(0.0), ..texel.plus(glow) }.saturated()
    }
}

#[inline(always)]
fn with_tap<S: Simd>(sum: Rgba<S>, bright: Rgba<S>, weight: f32) -> Rgba<S> {
    Rgba { a: sum.a, ..sum.plus(bright.brightened(bright.a * weight)) }
}

/// The bright parts of a row of texels, a channel at a time.
#[derive(Clone)]
#[repr(align(32))]
struct Row {
    channels: [[f32; ROW_LENGTH]; 4],
    is_lit: bool,
}

impl Row {
    const DARK: Self = Self { channels: [[0.0; ROW_LENGTH]; 4], is_lit: false };

    #[inline(always)]
    fn get<S: Simd>(&self, simd: S, column: usize) -> Rgba<S> {
        let ([r, g, b, a], part) = (&self.channels, column..column + LANES);
        Rgba {
            r: f32x8::from_slice(simd, &r[part.clone()]),
            g: f32x8::from_slice(simd, &g[part.clone()]),
            b: f32x8::from_slice(simd, &b[part.clone()]),
            a: f32x8::from_slice(simd, &a[part]),
        }
    }
}

/// Part of a band, with a margin of `reach` all round.
struct Tile<'a, S: Simd> {
    bloom: Bloom<'a, S>,
    sampler: Sampler<'a>,
    reach: usize,
    rows: &'a mut [Row],
}

impl<S: Simd> Tile<'_, S> {
    #[inline(always)]
    fn read(&mut self, simd: S, corner: IVec2, width: usize) {
        let corner = corner - self.reach as i32;
        for (row, y) in self.rows.iter_mut().zip(corner.y..) {
            row.is_lit = false;
            for column in (0..width + 2 * self.reach).step_by(LANES) {
                let texels = self.sampler.clamped_run(simd, corner.x + column as i32, y);
                let ([r, g, b, a], part) = (&mut row.channels, column..column + LANES);
                let Some(bright) = self.bloom.bright_part(texels) else {
                    a[part].fill(0.0);
                    continue;
                };
                row.is_lit = true;
                bright.r.store_slice(&mut r[part.clone()]);
                bright.g.store_slice(&mut g[part.clone()]);
                bright.b.store_slice(&mut b[part.clone()]);
                bright.a.store_slice(&mut a[part]);
            }
        }
    }

    #[inline(always)]
    fn draw(&self, band: &mut Band, brush: Brush<S>, corner: IVec2, width: usize, start: usize) {
        let (simd, tint) = (brush.simd, Rgba::unpack(brush.splat()));
        let mut offsets = [(0, 0, 0.0); 32];
        for (offset, tap) in offsets.iter_mut().zip(self.bloom.taps) {
            let from_margin = |offset: f32| (offset + self.reach as f32) as usize;
            *offset = (from_margin(tap.x), from_margin(tap.y), tap.z);
        }
        for (index, rows) in self.rows.windows(2 * self.reach + 1).enumerate() {
            let is_unchanged = brush.color == pixel::WHITE && !rows.iter().any(|row| row.is_lit);
            let (at, y) = (start + index * band.stride, corner.y + index as i32);
            for left in (0..width).step_by(SUMMED_TOGETHER * LANES) {
                let taps = if is_unchanged { &[] } else { &offsets[..self.bloom.taps.len()] };
                for (sum, column) in sums(simd, rows, left, taps).iter().zip((left..width).step_by(LANES)) {
                    let texels = self.sampler.clamped_run(simd, corner.x + column as i32, y);
                    let colors = if is_unchanged {
                        lanes::within_alpha(texels)
                    } else {
                        self.bloom.over(Rgba::unpack(texels), *sum).times(tint).pack()
                    };
                    band.put(at + column, Wanted::first(simd, width - column), brush.mode, colors);
                }
            }
        }
    }
}

/// What the pixels from the column `left` gather from some rows.
#[inline(always)]
fn sums<S: Simd>(
    simd: S,
    rows: &[Row],
    left: usize,
    taps: &[(usize, usize, f32)],
) -> [Rgba<S>; SUMMED_TOGETHER] {
    let mut sums = [Rgba::splat(simd, Vec4::ZERO); SUMMED_TOGETHER];
    for &(column, row, weight) in taps {
        // The limit is never reached. It spares a check on each read.
        let (row, first) = (&rows[row], (left + column).min(ROW_LENGTH - SUMMED_TOGETHER * LANES));
        if row.is_lit {
            for (index, sum) in sums.iter_mut().enumerate() {
                *sum = with_tap(*sum, row.get(simd, first + index * LANES), weight);
            }
        }
    }
    sums
}
