//! The path that can draw any primitive: a span on each row, with every pixel sampled separately.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8};
use glam::Vec2;

use super::band::Band;
use super::lanes::{self, Brush, LANES, Pixels};
use super::sample::Sampler;
use crate::list::{Batch, Polygon, Primitive, Ramp};
use crate::rect::PixelRect;

#[inline(always)]
pub(super) fn draw<S: Simd>(
    band: &mut Band,
    brush: Brush<S>,
    batch: &Batch,
    primitive: &Primitive,
    polygon: Option<&Polygon>,
) {
    let Primitive { bounds, map, source, .. } = *primitive;
    let sampler = batch.texture.as_ref().map(|texture| Sampler::new(texture, source));
    let outline = polygon.map(Outline::new);
    let shading = polygon.and_then(|polygon| Shading::new(polygon, bounds));
    let u = Ramp { start: map.start.x, across: map.across.x, down: map.down.x };
    let v = Ramp { start: map.start.y, across: map.across.y, down: map.down.y };

    let (rows, start) = band.locate(bounds);
    for (row, at) in rows.zip((start..).step_by(band.width)) {
        let span = match &outline {
            Some(outline) => outline.span(bounds, row),
            None => 0..bounds.size().x as usize,
        };
        if sampler.is_none() && shading.is_none() {
            band.fill(at + span.start, span.len(), brush);
            continue;
        }
        let row = row as i32 as f32;
        for column in span.clone().step_by(LANES) {
            let columns = lanes::counting_from(brush.simd, column);
            let color = match (sampler, &shading) {
                (Some(sampler), shading) => {
                    let texels = sampler.sample(batch.filter, along(u, row, columns), along(v, row, columns));
                    match shading {
                        Some(shading) => lanes::multiply(texels, shading.along(row, columns)),
                        None => brush.tint(texels),
                    }
                }
                (None, Some(shading)) => shading.along(row, columns),
                (None, None) => brush.splat(),
            };
            band.put(at + column, span.end - column, brush.mode, color);
        }
    }
}

/// Never a fused multiply-add, whose rounding would depend on the instruction set.
#[inline(always)]
fn along<S: Simd>(ramp: Ramp, row: f32, columns: f32x8<S>) -> f32x8<S> {
    columns * ramp.across + (ramp.start + ramp.down * row)
}

/// A convex polygon's edges.
struct Outline([Edge; 4]);

/// Always runs downwards, so that two polygons that share it get the very same crossings.
struct Edge {
    x: f64,
    run: f64,
    top: f64,
    bottom: f64,
}

impl Edge {
    #[inline(always)]
    fn new(a: Vec2, b: Vec2) -> Self {
        let (top, bottom) = if a.y < b.y { (a, b) } else { (b, a) };
        let x = f64::from(top.x);
        Self { x, run: f64::from(bottom.x) - x, top: top.y.into(), bottom: bottom.y.into() }
    }
}

impl Outline {
    #[inline(always)]
    fn new(polygon: &Polygon) -> Self {
        let [a, b, c, d] = polygon.corners;
        Self([Edge::new(a, b), Edge::new(b, c), Edge::new(c, d), Edge::new(d, a)])
    }

    /// The columns that it covers on a row. Both count from the top-left of `bounds`.
    #[inline(always)]
    fn span(&self, bounds: PixelRect, row: usize) -> Range<usize> {
        let y = f64::from(bounds.min.y + row as i32) + 0.5;
        let (mut left, mut right) = (i32::MAX, i32::MIN);
        for edge in &self.0 {
            if edge.top <= y && y < edge.bottom {
                // Dividing last is exact when the edge runs through a pixel's centre.
                let x = edge.x + (y - edge.top) * edge.run / (edge.bottom - edge.top);
                let column = (x - 0.5).ceil() as i32;
                (left, right) = (left.min(column), right.max(column));
            }
        }
        let left = left.max(bounds.min.x).min(bounds.max.x);
        let right = right.min(bounds.max.x).max(left);
        (left - bounds.min.x) as usize..(right - bounds.min.x) as usize
    }
}

/// The tint across a triangle whose corners differ: alpha, red, green and blue.
struct Shading([Ramp; 4]);

impl Shading {
    #[inline]
    fn new(polygon: &Polygon, bounds: PixelRect) -> Option<Self> {
        let ([a, b, c, _], colors) = (polygon.corners, polygon.colors);
        let start = bounds.min.as_vec2() + 0.5;
        let channel = |shift: u32| {
            Ramp::through([a, b, c], colors.map(|color| f32::from((color >> shift) as u8)), start)
        };
        (colors != [colors[0]; 3]).then(|| Self([channel(24), channel(16), channel(8), channel(0)]))
    }

    #[inline(always)]
    fn along<S: Simd>(&self, row: f32, columns: f32x8<S>) -> Pixels<S> {
        let mut colors = Pixels::splat(columns.simd, 0);
        for ramp in self.0 {
            // The precise form gives zero for a NaN on every instruction set.
            let channel = (along(ramp, row, columns) + 0.5).max_precise(0.0).min(255.0);
            colors = colors << 8 | channel.to_int::<i32x8<S>>().bitcast::<Pixels<S>>();
        }
        colors
    }
}
