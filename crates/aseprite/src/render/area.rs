use std::ops::Range;

/// A rectangle of the canvas, in numbers wide enough that no cel's place and size overflow them.
#[derive(Clone, Copy)]
pub struct Area {
    pub left: i64,
    pub top: i64,
    pub right: i64,
    pub bottom: i64,
}

impl Area {
    pub fn new(left: i64, top: i64, width: i64, height: i64) -> Self {
        Self { left, top, right: left.saturating_add(width), bottom: top.saturating_add(height) }
    }

    /// The part in both, if there is any.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let (left, right) = (self.left.max(other.left), self.right.min(other.right));
        let (top, bottom) = (self.top.max(other.top), self.bottom.min(other.bottom));
        (left < right && top < bottom).then_some(Self { left, top, right, bottom })
    }

    /// The smallest area around both.
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn width(self) -> usize {
        (self.right - self.left) as usize
    }

    pub fn height(self) -> usize {
        (self.bottom - self.top) as usize
    }

    pub fn pixel_count(self) -> usize {
        self.width() * self.height()
    }

    pub fn rows(self) -> Range<i64> {
        self.top..self.bottom
    }

    /// Where one row of `part` lies in a buffer that covers this area with rows `stride` apart.
    pub fn span(self, stride: usize, part: Self, y: i64) -> Range<usize> {
        let start = (y - self.top) as usize * stride + (part.left - self.left) as usize;
        start..start + part.width()
    }
}
