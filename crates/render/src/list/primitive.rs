//! What quads and triangles are reduced to.

use glam::{IVec2, Vec2, Vec4, Vec4Swizzles};

use crate::rect::{self, PixelRect};
use crate::{Filter, Rect, Texture};

/// Pixels to cover, and the texel that each shows.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Primitive {
    /// Never empty, and inside the clip. With no `polygon`, all of it is covered.
    pub bounds: PixelRect,
    pub map: TexelMap,
    /// The texels that sampling is clamped to. Never empty, and inside the texture.
    pub source: PixelRect,
    /// The premultiplied tint. A polygon may shade away from it.
    pub color: u32,
    /// An index into the list's polygons.
    pub polygon: Option<u32>,
}

impl Primitive {
    /// The texel at its top-left, if every pixel shows just the next texel along.
    #[inline(always)]
    pub fn first_texel_if_one_to_one(&self, filter: Filter) -> Option<IVec2> {
        let TexelMap { start, across, down } = self.map;
        if (across, down) != (Vec2::X, Vec2::Y) {
            return None;
        }
        let (first, steps) = (start.as_ivec2(), self.bounds.size() - 1);
        let last = (start + steps.as_vec2()).as_ivec2();
        let one_to_one = start.cmpge(self.source.min.as_vec2()).all()
            && last.cmplt(self.source.max).all()
            && last - first == steps
            && (filter == Filter::Pixel || start == first.as_vec2() + 0.5);
        one_to_one.then_some(first)
    }
}

/// The point of the texture under each pixel: `(start + down * row) + across * column`, where rows
/// and columns count from the top-left of the primitive's bounds.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TexelMap {
    pub start: Vec2,
    pub across: Vec2,
    pub down: Vec2,
}

impl TexelMap {
    /// The map that puts `texels` at `points`, and starts at the point `start`.
    #[inline]
    pub(super) fn through(points: [Vec2; 3], texels: [Vec2; 3], start: Vec2) -> Self {
        let u = Ramp::through(points, texels.map(|texel| texel.x), start);
        let v = Ramp::through(points, texels.map(|texel| texel.y), start);
        Self {
            start: Vec2::new(u.start, v.start),
            across: Vec2::new(u.across, v.across),
            down: Vec2::new(u.down, v.down),
        }
    }

    /// Whether it stays finite over any target, so that no back end meets a NaN.
    #[inline]
    pub(super) fn is_usable(&self) -> bool {
        let sizes = rect::twice(self.start).abs() + Vec4::from((self.across, self.down)).abs();
        sizes.cmplt(Vec4::splat(1e24)).all()
    }
}

/// A number that changes evenly over the target.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ramp {
    pub start: f32,
    pub across: f32,
    pub down: f32,
}

impl Ramp {
    /// The ramp that has `values` at `points`, and starts at the point `start`.
    #[inline]
    pub fn through([a, b, c]: [Vec2; 3], values: [f32; 3], start: Vec2) -> Self {
        let (ab, ac, to_start) = (difference(b, a), difference(c, a), difference(start, a));
        let [at_a, at_b, at_c] = values.map(f64::from);
        let per_area = cross(ab, ac).recip();
        let across = ((at_b - at_a) * ac[1] - (at_c - at_a) * ab[1]) * per_area;
        let down = ((at_c - at_a) * ab[0] - (at_b - at_a) * ac[0]) * per_area;
        let start = at_a + across * to_start[0] + down * to_start[1];
        Self { start: start as f32, across: across as f32, down: down as f32 }
    }
}

/// In double precision, which holds the product of any two sides.
#[inline]
fn difference(to: Vec2, from: Vec2) -> [f64; 2] {
    [f64::from(to.x) - f64::from(from.x), f64::from(to.y) - f64::from(from.y)]
}

#[inline]
fn cross(a: [f64; 2], b: [f64; 2]) -> f64 {
    a[0] * b[1] - a[1] * b[0]
}

/// The outline of a turned quad, or of a triangle, which repeats its last corner.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Polygon {
    pub corners: [Vec2; 4],
    /// The premultiplied tints at the first three corners. A quad's are all alike.
    pub colors: [u32; 3],
}

impl Polygon {
    /// The tint's alpha, red, green and blue, as ramps that start at the point `start`.
    #[inline]
    pub fn shading(&self, start: Vec2) -> [Ramp; 4] {
        let [a, b, c, _] = self.corners;
        let [at_a, at_b, at_c] = self.colors.map(u32::to_be_bytes);
        let ramp = |channel: usize| {
            Ramp::through(
                [a, b, c],
                [at_a[channel].into(), at_b[channel].into(), at_c[channel].into()],
                start,
            )
        };
        [ramp(0), ramp(1), ramp(2), ramp(3)]
    }

    #[inline]
    pub(super) fn extent(&self) -> Rect {
        let [a, b, c, d] = self.corners;
        Rect { min: a.min(b).min(c.min(d)), max: a.max(b).max(c.max(d)) }
    }

    /// The pixels whose centres it could hold.
    #[inline]
    pub(super) fn bounds(&self) -> PixelRect {
        PixelRect::ceil(self.extent().edges() - 0.5)
    }

    #[inline]
    pub(super) fn has_area(&self) -> bool {
        let [a, b, c, d] = self.corners;
        let doubled = cross(difference(c, a), difference(d, b));
        doubled != 0.0 && doubled.is_finite()
    }
}

/// The texels that `shown` touches, or the nearest if it touches none. An empty texture has none.
#[inline(always)]
pub(super) fn sampled_texels(texture: Option<&Texture>, shown: Rect) -> Option<PixelRect> {
    let Some(texture) = texture else {
        return Some(PixelRect { min: IVec2::ZERO, max: IVec2::ONE });
    };
    let (size, shown) = (rect::twice(texture.size()), shown.edges());
    // Rounding the negated corner up rounds it down.
    let touched = rect::ceil(rect::edges(-shown.min(shown.zwxy()), shown.max(shown.zwxy())));
    let min = (-touched.xyxy()).max(Vec4::ZERO).min(size - 1.0);
    let max = touched.max(min + 1.0).min(size);
    (texture.dimensions().min_element() > 0).then(|| PixelRect::of_whole(rect::edges(min, max)))
}
