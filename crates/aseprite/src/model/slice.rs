use super::UserData;

/// A named rectangle that can change from frame to frame: a hit box, a pivot, a nine-patch.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Slice {
    /// Not necessarily unique.
    pub name: String,
    /// Its shapes. Each holds until the frame of the next.
    pub keys: Vec<SliceKey>,
    /// The notes on it.
    pub user_data: UserData,
}

impl Slice {
    /// Its shape in a frame, or `None` before its first key and where it is hidden.
    pub fn key_at(&self, frame: usize) -> Option<&SliceKey> {
        let key = self.keys.iter().filter(|key| key.frame <= frame).max_by_key(|key| key.frame)?;
        (!key.bounds.is_empty()).then_some(key)
    }
}

/// A slice's shape from one frame on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SliceKey {
    /// The frame where it starts.
    pub frame: usize,
    /// Where it is on the canvas. Empty bounds hide the slice.
    pub bounds: Rect,
    /// The part of a nine-patch that stretches, measured from the corner of `bounds`.
    pub center: Option<Rect>,
    /// A point measured from the corner of `bounds`.
    pub pivot: Option<[i32; 2]>,
}

/// A rectangle in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// Its left edge.
    pub x: i32,
    /// Its top edge.
    pub y: i32,
    /// Its extent to the right.
    pub width: u32,
    /// Its extent downward.
    pub height: u32,
}

impl Rect {
    /// Whether it covers no pixel.
    pub fn is_empty(&self) -> bool {
        self.width == 0 || self.height == 0
    }
}
