//! Which pixels a shape covers: those whose centres are inside it, or on its top or left edge.
//!
//! Edges arrive with rounding errors, and the rule must not turn those into a lost row of pixels.

use glam::{BVec4A, IVec2, Vec2, Vec4, Vec4Swizzles};
use rustc_hash::FxHashMap;

use crate::Filter;
use crate::rect::{self, PixelRect};

/// An upright edge this little past a pixel's centre counts as on it. The `Pixel` filter samples
/// this far past the centre too, so the edges between texels follow the same rule as the outline.
const SLACK: f32 = 1.0 / 128.0;
/// Where in a pixel an upright edge stops covering it.
const THRESHOLD: f32 = 0.5 + SLACK;
/// An edge this near the threshold might have been rounded to either side of it.
const DOUBT: f32 = 1.0 / 256.0;

/// Whether a quad with these sides is upright but for rounding, as after a half turn.
#[inline]
pub(super) fn is_upright(horizontal: Vec2, vertical: Vec2) -> bool {
    horizontal.y.abs() + vertical.x.abs() < DOUBT
}

/// The pixels that an upright rectangle with these edges covers.
#[inline]
pub(super) fn covered(edges: Vec4) -> PixelRect {
    PixelRect::ceil(edges - THRESHOLD)
}

/// The edges of the part of that which is inside a clip.
#[inline]
pub(super) fn covered_within(edges: Vec4, clip: Vec4) -> Vec4 {
    rect::ceil(edges - THRESHOLD).max(clip.xyxy()).min(clip.zwzw())
}

/// How far into a pixel it samples its texture.
#[inline]
pub(super) fn sample_offset(filter: Filter) -> f32 {
    if filter == Filter::Pixel { THRESHOLD } else { 0.5 }
}

/// The point at which a pixel samples its texture.
#[inline]
pub(super) fn sample_point(pixel: IVec2, filter: Filter) -> Vec2 {
    pixel.as_vec2() + sample_offset(filter)
}

/// Rounds a polygon's corner to 1/256 of a pixel, as GPUs do.
pub(super) fn snap(corner: Vec2) -> Vec2 {
    // Numbers near this one are 1/256 apart.
    const COARSE: f32 = 49152.0;
    (corner + COARSE) - COARSE
}

/// Keeps neighbouring upright quads joined.
///
/// Two tiles work out their shared edge separately, so now and then the results fall either side of
/// a pixel's threshold, and a line of background shows. Hence the first doubtful edge at each column
/// and row of a frame picks a side, and later ones follow it.
#[derive(Default)]
pub(super) struct Seams {
    columns: Sides,
    rows: Sides,
    /// How many rectangles of this frame have had a doubtful edge.
    pub welds: usize,
}

/// The side of each pixel's threshold that its doubtful edges take, as a distance from it.
type Sides = FxHashMap<i32, f32>;

impl Seams {
    pub fn clear(&mut self) {
        self.columns.clear();
        self.rows.clear();
        self.welds = 0;
    }

    /// Moves any of a rectangle's edges that are doubtful clear of the threshold.
    #[inline]
    pub fn weld(&mut self, edges: Vec4) -> Vec4 {
        let past_threshold = edges - THRESHOLD;
        let pixels = rect::round(past_threshold);
        let doubtful = (past_threshold - pixels).abs().cmplt(Vec4::splat(DOUBT));
        if doubtful.any() { self.settle(edges, pixels, doubtful) } else { edges }
    }

    #[cold]
    fn settle(&mut self, edges: Vec4, pixels: Vec4, doubtful: BVec4A) -> Vec4 {
        self.welds += 1;
        let edge = |index| Edge {
            at: edges[index],
            doubtful_pixel: doubtful.test(index).then_some(pixels[index] as i32),
        };
        let [left, right] = pick_sides(&mut self.columns, [edge(0), edge(2)]);
        let [top, bottom] = pick_sides(&mut self.rows, [edge(1), edge(3)]);
        Vec4::new(left, top, right, bottom)
    }
}

#[derive(Clone, Copy)]
struct Edge {
    at: f32,
    /// The pixel whose threshold it is too near to call.
    doubtful_pixel: Option<i32>,
}

fn pick_sides(sides: &mut Sides, edges: [Edge; 2]) -> [f32; 2] {
    // Both edges go the same way when they are free to, so that the quad keeps its size.
    let mut shared = edges.into_iter().find_map(|edge| sides.get(&edge.doubtful_pixel?).copied());
    edges.map(|edge| {
        let Some(pixel) = edge.doubtful_pixel else { return edge.at };
        let threshold = pixel as f32 + THRESHOLD;
        let preferred = *shared.get_or_insert(if edge.at > threshold { DOUBT } else { -DOUBT });
        threshold + *sides.entry(pixel).or_insert(preferred)
    })
}
