//! The path that can draw any primitive: a span on each row, with every pixel sampled separately.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8};

use super::band::Band;
use super::lanes::{self, Brush, LANES, Pixels};
use super::outline::Outline;
use super::sample::Sampler;
use crate::list::{Batch, Polygon, Primitive, Ramp};
use crate::rect::PixelRect;
use crate::{Filter, Texture};

#[inline(always)]
pub(super) fn draw<S: Simd>(
    band: &mut Band,
    brush: Brush<S>,
    batch: &Batch,
    primitive: &Primitive,
    polygon: Option<&Polygon>,
) {
    let bounds = primitive.bounds;
    let outline = polygon.map(
        #[inline(always)]
        |polygon| Outline::new(brush.simd, polygon),
    );
    let spans = Spans { bounds, outline };
    let shading = polygon.and_then(|polygon| Shading::new(polygon, bounds));
    let texture = batch.texture.as_ref().map(|texture| Mapped::new(texture, primitive));
    match (texture, batch.filter, shading) {
        (None, _, None) => spans.fill(band, brush),
        (None, _, Some(shading)) => spans.paint(band, brush, &shading),
        (Some(texture), Filter::Pixel, None) => spans.paint(band, brush, &Nearest(texture)),
        (Some(texture), Filter::Smooth, None) => spans.paint(band, brush, &Smooth(texture)),
        (Some(texture), filter, Some(shading)) => spans.paint(band, brush, &(texture, filter, shading)),
    }
}

/// The pixels that a primitive covers.
struct Spans<S: Simd> {
    bounds: PixelRect,
    outline: Option<Outline<S>>,
}

impl<S: Simd> Spans<S> {
    #[inline(always)]
    fn columns(&self, row: usize) -> Range<usize> {
        match &self.outline {
            Some(outline) => outline.span(self.bounds, row),
            None => 0..self.bounds.size().x as usize,
        }
    }

    #[inline(always)]
    fn fill(&self, band: &mut Band, brush: Brush<S>) {
        let (rows, mut at) = band.locate(self.bounds);
        for row in rows {
            let span = self.columns(row);
            band.fill(at + span.start, span.len(), brush);
            at += band.stride;
        }
    }

    #[inline(always)]
    fn paint(&self, band: &mut Band, brush: Brush<S>, source: &impl Source) {
        let (rows, mut at) = band.locate(self.bounds);
        for row in rows {
            let Range { start: mut column, end } = self.columns(row);
            while column < end {
                let colors =
                    source.colors(brush, row as i32 as f32, lanes::counting_from(brush.simd, column));
                band.put(at + column, end - column, brush.mode, colors);
                column += LANES;
            }
            at += band.stride;
        }
    }
}

/// Where colours come from. Each kind gets a loop of its own.
trait Source {
    /// The tinted colours of some pixels, counted from the top-left of the primitive's bounds.
    fn colors<S: Simd>(&self, brush: Brush<S>, row: f32, columns: f32x8<S>) -> Pixels<S>;
}

/// A texture, and how it lies on the target.
#[derive(Clone, Copy)]
struct Mapped<'a> {
    sampler: Sampler<'a>,
    u: Ramp,
    v: Ramp,
}

impl<'a> Mapped<'a> {
    #[inline(always)]
    fn new(texture: &'a Texture, &Primitive { map, source, .. }: &Primitive) -> Self {
        Self {
            sampler: Sampler::new(texture, source),
            u: Ramp { start: map.start.x, across: map.across.x, down: map.down.x },
            v: Ramp { start: map.start.y, across: map.across.y, down: map.down.y },
        }
    }

    #[inline(always)]
    fn sample<S: Simd>(&self, filter: Filter, row: f32, columns: f32x8<S>) -> Pixels<S> {
        self.sampler.sample(filter, along(self.u, row, columns), along(self.v, row, columns))
    }
}

struct Nearest<'a>(Mapped<'a>);

impl Source for Nearest<'_> {
    #[inline(always)]
    fn colors<S: Simd>(&self, brush: Brush<S>, row: f32, columns: f32x8<S>) -> Pixels<S> {
        brush.tint(self.0.sample(Filter::Pixel, row, columns))
    }
}

struct Smooth<'a>(Mapped<'a>);

impl Source for Smooth<'_> {
    #[inline(always)]
    fn colors<S: Simd>(&self, brush: Brush<S>, row: f32, columns: f32x8<S>) -> Pixels<S> {
        brush.tint(self.0.sample(Filter::Smooth, row, columns))
    }
}

impl Source for (Mapped<'_>, Filter, Shading) {
    #[inline(always)]
    fn colors<S: Simd>(&self, brush: Brush<S>, row: f32, columns: f32x8<S>) -> Pixels<S> {
        let (texture, filter, shading) = self;
        lanes::multiply(texture.sample(*filter, row, columns), shading.colors(brush, row, columns))
    }
}

/// Never a fused multiply-add, whose rounding would depend on the instruction set.
#[inline(always)]
fn along<S: Simd>(ramp: Ramp, row: f32, columns: f32x8<S>) -> f32x8<S> {
    columns * ramp.across + (ramp.start + ramp.down * row)
}

/// The tint across a triangle whose corners differ: alpha, red, green and blue.
struct Shading([Ramp; 4]);

impl Shading {
    #[inline]
    fn new(polygon: &Polygon, bounds: PixelRect) -> Option<Self> {
        let is_flat = polygon.colors == [polygon.colors[0]; 3];
        (!is_flat).then(|| Self(polygon.shading(bounds.min.as_vec2() + 0.5)))
    }
}

impl Source for Shading {
    #[inline(always)]
    fn colors<S: Simd>(&self, _: Brush<S>, row: f32, columns: f32x8<S>) -> Pixels<S> {
        let mut colors = Pixels::splat(columns.simd, 0);
        for ramp in self.0 {
            // The precise form gives zero for a NaN on every instruction set.
            let channel = (along(ramp, row, columns) + 0.5).max_precise(0.0).min(255.0);
            colors = colors << 8 | channel.to_int::<i32x8<S>>().bitcast::<Pixels<S>>();
        }
        colors
    }
}
