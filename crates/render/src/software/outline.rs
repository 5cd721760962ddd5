//! The pixels that a convex polygon covers, row by row.

use std::ops::Range;

use fearless_simd::f64x4;
use fearless_simd::prelude::*;

use crate::list::Polygon;
use crate::rect::PixelRect;

/// One edge to a lane. Each runs downwards, so that polygons that share it get the very same crossings.
pub(super) struct Outline<S: Simd> {
    x: f64x4<S>,
    run: f64x4<S>,
    top: f64x4<S>,
    bottom: f64x4<S>,
}

impl<S: Simd> Outline<S> {
    #[inline(always)]
    pub fn new(simd: S, polygon: &Polygon) -> Self {
        let [a, b, c, d] = polygon.corners;
        let x = f64x4::load_array(simd, [a.x.into(), b.x.into(), c.x.into(), d.x.into()]);
        let y = f64x4::load_array(simd, [a.y.into(), b.y.into(), c.y.into(), d.y.into()]);
        let (next_x, next_y) = (x.rotate_elements_left::<1>(), y.rotate_elements_left::<1>());
        let falls = y.simd_lt(next_y);
        let (top_x, bottom_x) = (falls.select(x, next_x), falls.select(next_x, x));
        Self { x: top_x, run: bottom_x - top_x, top: y.min(next_y), bottom: y.max(next_y) }
    }

    /// The columns that it covers on a row. Both count from the top-left of `bounds`.
    #[inline(always)]
    pub fn span(&self, bounds: PixelRect, row: usize) -> Range<usize> {
        let simd = self.x.simd;
        let y = f64x4::splat(simd, f64::from(bounds.min.y + row as i32) + 0.5);
        let crosses = self.top.simd_le(y) & y.simd_lt(self.bottom);
        // Dividing last is exact when an edge runs through a pixel's centre.
        let x = self.x + (y - self.top) * self.run / (self.bottom - self.top);
        let width = f64x4::splat(simd, bounds.size().x.into());
        let columns = ((x - 0.5).ceil() - f64::from(bounds.min.x)).max(0.0).min(width);
        let left = crosses.select(columns, width).reduce_min() as u32;
        let right = crosses.select(columns, f64x4::splat(simd, 0.0)).reduce_max() as u32;
        left as usize..right.max(left) as usize
    }
}
