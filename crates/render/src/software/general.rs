//! The path that can draw any primitive: a span on each row, with every pixel sampled separately.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8};

use super::band::Band;
use super::lanes::{self, Brush, Pixels};
use super::out_of_line;
use super::sample::Sampler;
use super::shade::{self, Shaded};
use super::spans::Spans;
use crate::list::{Batch, Polygon, Primitive, Ramp, Shading, TexelMap};
use crate::material::Program;
use crate::rect::PixelRect;
use crate::{BlendMode, DrawList, Filter};

#[inline(always)]
pub(super) fn draw<S: Simd>(
    band: &mut Band,
    brush: Brush<S>,
    list: &DrawList,
    (batch, primitive): (&Batch, &Primitive),
    texture: Option<Sampler>,
) {
    let (bounds, polygon) = (primitive.bounds, list.polygon_of(primitive));
    let spans = &Spans::new(brush.simd, band, bounds, polygon);
    if batch.state.shading == Shading::Falloff {
        return spans.paint(band, Brush { mode: BlendMode::Add, ..brush }, &Falloff(ramps(primitive.map)));
    }
    let gradient = polygon.and_then(|polygon| Gradient::new(polygon, bounds));
    let texture = texture.map(|sampler| Mapped { sampler, ramps: ramps(primitive.map) });
    if let Some((mut texture, (shader, constants))) = texture.zip(list.material_of(batch))
        && let Program::Builtin(builtin) = shader.0.program
    {
        texture.sampler.expects_runs = primitive.map.across.y == 0.0;
        let shaded = Shaded { builtin, constants, texture, filter: batch.filter, gradient };
        return shade::draw(band, brush, spans, &shaded);
    }
    match (texture, batch.filter, gradient) {
        (None, _, None) => spans.fill(band, brush),
        (None, _, Some(gradient)) => paint(band, brush, spans, gradient),
        (Some(texture), Filter::Pixel, None) => paint(band, brush, spans, Nearest(texture)),
        (Some(texture), Filter::Smooth, None) => paint(band, brush, spans, Smooth(texture)),
        (Some(texture), filter, Some(gradient)) => paint(band, brush, spans, (texture, filter, gradient)),
    }
}

#[inline(always)]
fn paint<S: Simd>(band: &mut Band, brush: Brush<S>, spans: &Spans, source: impl Source + Copy) {
    out_of_line(
        band,
        brush,
        #[inline(always)]
        |band, brush| spans.paint(band, brush, &{ source }),
    );
}

/// Where colours come from. Each kind gets a loop of its own.
pub(super) trait Source {
    /// The tinted colours of some pixels, counted from the top-left of the primitive's bounds.
    fn colors<S: Simd>(&self, brush: Brush<S>, row: f32, columns: f32x8<S>) -> Pixels<S>;
}

/// A texture, and how it lies on the target.
#[derive(Clone, Copy)]
pub(super) struct Mapped<'a> {
    pub sampler: Sampler<'a>,
    ramps: [Ramp; 2],
}

impl Mapped<'_> {
    /// The points of the texture under some pixels.
    #[inline(always)]
    pub fn points<S: Simd>(&self, row: f32, columns: f32x8<S>) -> (f32x8<S>, f32x8<S>) {
        (along(self.ramps[0], row, columns), along(self.ramps[1], row, columns))
    }

    #[inline(always)]
    fn sample<S: Simd>(&self, filter: Filter, row: f32, columns: f32x8<S>) -> Pixels<S> {
        let (u, v) = self.points(row, columns);
        self.sampler.sample(filter, u, v)
    }
}

#[inline(always)]
fn ramps(map: TexelMap) -> [Ramp; 2] {
    let u = Ramp { start: map.start.x, across: map.across.x, down: map.down.x };
    [u, Ramp { start: map.start.y, across: map.across.y, down: map.down.y }]
}

/// A glow, and how its unit disc lies on the target.
struct Falloff([Ramp; 2]);

impl Source for Falloff {
    #[inline(always)]
    fn colors<S: Simd>(&self, brush: Brush<S>, row: f32, columns: f32x8<S>) -> Pixels<S> {
        let (x, y) = (along(self.0[0], row, columns), along(self.0[1], row, columns));
        let strength = (x * x + y * y).min(1.0).sqrt() * -255.0 + 255.5;
        lanes::scale(brush.splat(), strength.to_int::<i32x8<S>>().bitcast())
    }
}

#[derive(Clone, Copy)]
struct Nearest<'a>(Mapped<'a>);

impl Source for Nearest<'_> {
    #[inline(always)]
    fn colors<S: Simd>(&self, brush: Brush<S>, row: f32, columns: f32x8<S>) -> Pixels<S> {
        brush.tint(self.0.sample(Filter::Pixel, row, columns))
    }
}

#[derive(Clone, Copy)]
struct Smooth<'a>(Mapped<'a>);

impl Source for Smooth<'_> {
    #[inline(always)]
    fn colors<S: Simd>(&self, brush: Brush<S>, row: f32, columns: f32x8<S>) -> Pixels<S> {
        let (u, v) = self.0.points(row, columns);
        brush.tint_wide(self.0.sampler.smooth(u, v))
    }
}

impl Source for (Mapped<'_>, Filter, Gradient) {
    #[inline(always)]
    fn colors<S: Simd>(&self, brush: Brush<S>, row: f32, columns: f32x8<S>) -> Pixels<S> {
        let (texture, filter, gradient) = self;
        lanes::multiply(texture.sample(*filter, row, columns), gradient.colors(brush, row, columns))
    }
}

/// Never a fused multiply-add, whose rounding would depend on the instruction set.
#[inline(always)]
fn along<S: Simd>(ramp: Ramp, row: f32, columns: f32x8<S>) -> f32x8<S> {
    columns * ramp.across + (ramp.start + ramp.down * row)
}

/// The tint across a triangle whose corners differ: alpha, red, green and blue.
#[derive(Clone, Copy)]
pub(super) struct Gradient([Ramp; 4]);

impl Gradient {
    #[inline]
    fn new(polygon: &Polygon, bounds: PixelRect) -> Option<Self> {
        let is_flat = polygon.colors == [polygon.colors[0]; 3];
        (!is_flat).then(|| Self(polygon.shading(bounds.min.as_vec2() + 0.5)))
    }
}

impl Source for Gradient {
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
