//! The pixels that a convex polygon covers, row by row.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{f64x4, i32x8};
use glam::Vec2;

use super::band::{Band, ROWS, Wanted};
use super::general::Source;
use super::lanes::{self, Brush, LANES};
use crate::list::Polygon;
use crate::rect::PixelRect;

/// How many rows are worked out at once.
const GROUP: usize = 4;

/// What a primitive covers of one band. Rows and columns count from the top-left of its bounds.
pub(super) struct Spans {
    rows: Range<usize>,
    /// Where the first row starts in the band.
    start: usize,
    /// For each group of rows, their first columns and then their ends.
    columns: [[i32; 2 * GROUP]; ROWS / GROUP],
}

impl Spans {
    /// With no polygon, all of `bounds` is covered.
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, band: &Band, bounds: PixelRect, polygon: Option<&Polygon>) -> Self {
        let ((rows, start), width) = (band.locate(bounds), bounds.size().x);
        let mut columns = [[0, 0, 0, 0, width, width, width, width]; ROWS / GROUP];
        if let Some(&Polygon { corners: [a, b, c, d], .. }) = polygon {
            let edges = [Edge::new(a, b), Edge::new(b, c), Edge::new(d, a), Edge::new(c, d)];
            let edges = &edges[..if c == d { 3 } else { 4 }];
            let top = f64::from(bounds.min.y + rows.start as i32);
            let mut y = f64x4::load_array(simd, [0.5, 1.5, 2.5, 3.5]) + top;
            for group in &mut columns[..rows.len().div_ceil(GROUP)] {
                let (left, right) = crossings(edges, y);
                let ends = column_after(left, bounds).narrow(column_after(right, bounds));
                ends.to_int::<i32x8<S>>().store_array(group);
                y += GROUP as f64;
            }
        }
        Self { rows, start, columns }
    }

    /// The columns of the `index`th row in the band. They may end before they start.
    #[inline(always)]
    fn span(&self, index: usize) -> Range<usize> {
        let group = &self.columns[index % ROWS / GROUP];
        group[index % GROUP] as usize..group[GROUP + index % GROUP] as usize
    }

    #[inline(always)]
    pub fn fill<S: Simd>(&self, band: &mut Band, brush: Brush<S>) {
        for index in 0..self.rows.len() {
            let span = self.span(index);
            band.fill(self.start + index * band.stride + span.start, span.len(), brush);
        }
    }

    #[inline(always)]
    pub fn paint<S: Simd>(&self, band: &mut Band, brush: Brush<S>, source: &impl Source) {
        for (index, row) in self.rows.clone().enumerate() {
            let (Range { start: mut column, end }, at) = (self.span(index), self.start + index * band.stride);
            let mut columns = lanes::counting_from(brush.simd, column);
            while column < end {
                let colors = source.colors(brush, row as i32 as f32, columns);
                band.put(at + column, Wanted::first(brush.simd, end - column), brush.mode, colors);
                (column, columns) = (column + LANES, columns + LANES as f32);
            }
        }
    }
}

/// It runs downwards, so that polygons that share it get the very same crossings.
#[derive(Clone, Copy)]
struct Edge {
    x: f64,
    run: f64,
    top: f64,
    bottom: f64,
}

impl Edge {
    #[inline(always)]
    fn new(a: Vec2, b: Vec2) -> Self {
        let (from, to) = std::hint::select_unpredictable(a.y < b.y, (a, b), (b, a));
        let x = f64::from(from.x);
        Self { x, run: f64::from(to.x) - x, top: from.y.into(), bottom: to.y.into() }
    }
}

/// Where some rows first meet the edges, and where they last do.
#[inline(always)]
fn crossings<S: Simd>(edges: &[Edge], y: f64x4<S>) -> (f64x4<S>, f64x4<S>) {
    let mut left = f64x4::splat(y.simd, f64::INFINITY);
    let mut right = -left;
    for edge in edges {
        let crosses = y.simd_ge(edge.top) & y.simd_lt(edge.bottom);
        // Dividing last is exact when an edge runs through a pixel's centre.
        let x = (y - edge.top) * edge.run / (edge.bottom - edge.top) + edge.x;
        (left, right) = (crosses.select(left.min(x), left), crosses.select(right.max(x), right));
    }
    (left, right)
}

/// The first column whose centre is at `x` or past it.
#[inline(always)]
fn column_after<S: Simd>(x: f64x4<S>, bounds: PixelRect) -> f64x4<S> {
    ((x - 0.5).ceil() - f64::from(bounds.min.x)).max(0.0).min(f64::from(bounds.size().x))
}
