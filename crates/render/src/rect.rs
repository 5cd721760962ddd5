//! Upright rectangles, in real numbers and in whole pixels.

use glam::{Affine2, BVec4A, IVec2, Vec2, Vec4, Vec4Swizzles};

/// Numbers within a third of this one are whole, so adding it rounds. Every quad is rounded several
/// times, and on baseline x86-64 `f32::ceil` is a library call and `as i32` does not vectorise.
const WHOLE: f32 = 12_582_912.0;
/// The furthest pixel or texel that can be named.
const FURTHEST: f32 = 4_000_000.0;

/// An upright rectangle. It holds its top and left edges, but not the other two.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The top-left corner.
    pub min: Vec2,
    /// The bottom-right corner.
    pub max: Vec2,
}

impl Rect {
    /// A rectangle from its top-left corner and its size.
    #[inline]
    pub fn new(min: Vec2, size: Vec2) -> Self {
        Self { min, max: min + size }
    }

    /// Width and height.
    #[inline]
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The point in the middle.
    #[inline]
    pub fn center(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// Whether `point` is inside, or on the top or left edge.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    /// The part that both share. It has no area when they are apart.
    #[inline]
    pub fn intersect(self, other: Self) -> Self {
        let min = self.min.max(other.min);
        Self { min, max: self.max.min(other.max).max(min) }
    }

    /// The smallest rectangle that holds two opposite corners.
    #[inline]
    pub fn between(a: Vec2, b: Vec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    /// The smallest rectangle that holds this one after `transform`.
    pub fn transformed(self, transform: Affine2) -> Self {
        let center = transform.transform_point2(self.center());
        let reach = transform.matrix2.abs() * (self.size() / 2.0);
        Self { min: center - reach, max: center + reach }
    }

    /// Left, top, right and bottom.
    #[inline]
    pub(crate) fn edges(self) -> Vec4 {
        Vec4::from((self.min, self.max))
    }

    /// The transform that takes the unit square to this rectangle.
    pub(crate) fn placement(self) -> Affine2 {
        Affine2::from_cols(Vec2::X * self.size().x, Vec2::Y * self.size().y, self.min)
    }
}

/// A block of whole pixels or texels, from `min` up to but not including `max`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PixelRect {
    pub min: IVec2,
    pub max: IVec2,
}

impl PixelRect {
    /// Rounds the left, top, right and bottom edges up.
    #[inline]
    pub fn ceil(edges: Vec4) -> Self {
        Self::of_whole(ceil(edges))
    }

    /// From edges that are whole numbers already.
    #[inline]
    pub fn of_whole(edges: Vec4) -> Self {
        let [left, top, right, bottom] =
            (edges + WHOLE).to_array().map(|edge| edge.to_bits().wrapping_sub(WHOLE.to_bits()) as i32);
        Self { min: IVec2::new(left, top), max: IVec2::new(right, bottom) }
    }

    /// Left, top, right and bottom.
    #[inline]
    pub fn edges(self) -> Vec4 {
        Vec4::from_array([self.min.x, self.min.y, self.max.x, self.max.y].map(|edge| edge as f32))
    }

    #[inline]
    pub fn size(self) -> IVec2 {
        self.max - self.min
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.min.cmpge(self.max).any()
    }

    #[inline]
    pub fn intersect(self, other: Self) -> Self {
        let min = self.min.max(other.min);
        Self { min, max: self.max.min(other.max).max(min) }
    }

    /// Whether `rect` reaches into this block. One with a NaN in it does not.
    #[inline]
    pub fn touches(self, rect: Rect) -> bool {
        overlap(rect.edges(), self.edges())
    }
}

/// The nearest whole numbers, as far out as [`FURTHEST`].
#[inline]
pub(crate) fn round(numbers: Vec4) -> Vec4 {
    (numbers + WHOLE) - WHOLE
}

/// Rounds up, as far out as [`FURTHEST`].
#[inline]
pub(crate) fn ceil(numbers: Vec4) -> Vec4 {
    let numbers = numbers.max(Vec4::splat(-FURTHEST)).min(Vec4::splat(FURTHEST));
    let nearest = round(numbers);
    nearest + Vec4::select(nearest.cmplt(numbers), Vec4::ONE, Vec4::ZERO)
}

/// A point as both corners of a rectangle's edges.
#[inline]
pub(crate) fn twice(point: Vec2) -> Vec4 {
    Vec4::from((point, point))
}

/// The left and top edges of one rectangle, and the right and bottom of another.
#[inline]
pub(crate) fn edges(near: Vec4, far: Vec4) -> Vec4 {
    Vec4::select(BVec4A::new(true, true, false, false), near, far)
}

/// Whether the rectangles with these edges reach into each other.
#[inline]
pub(crate) fn overlap(a: Vec4, b: Vec4) -> bool {
    edges(a, b.xyxy()).cmplt(edges(b.zwzw(), a)).all()
}
