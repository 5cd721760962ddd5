//! Finding the points near a point, without looking at every pair.

use glam::{IVec2, Vec2, ivec2};

/// No more than this many of one square's points are looked at, which bounds the cost of a heap.
const MOST_PER_SQUARE: usize = 48;

/// Points filed by the square of the plane that they are in. It keeps its memory when filled again.
#[derive(Default)]
pub(crate) struct Neighbours {
    squares_per_unit: f32,
    /// Where each bucket starts in `entries`, and where the last ends.
    starts: Vec<u32>,
    /// Each point's square and number. Squares far apart may share a bucket.
    entries: Vec<(IVec2, u32)>,
}

impl Neighbours {
    /// Files some points, for finding those within `reach` of a place.
    pub fn fill(
        &mut self,
        reach: f32,
        points: impl DoubleEndedIterator<Item = Vec2> + ExactSizeIterator + Clone,
    ) {
        self.squares_per_unit = reach.recip();
        self.starts.clear();
        self.starts.resize((2 * points.len()).next_power_of_two() + 1, 0);
        self.entries.resize(points.len(), Default::default());
        for point in points.clone() {
            let bucket = self.bucket(self.square(point));
            self.starts[bucket] += 1;
        }
        (1..self.starts.len()).for_each(|bucket| self.starts[bucket] += self.starts[bucket - 1]);
        for (number, point) in points.enumerate().rev() {
            let square = self.square(point);
            let bucket = self.bucket(square);
            self.starts[bucket] -= 1;
            self.entries[self.starts[bucket] as usize] = (square, number as u32);
        }
    }

    /// Visits the numbers of the points within reach of a place, and of some that are further.
    #[inline]
    pub fn near(&self, place: Vec2, mut visit: impl FnMut(usize)) {
        let middle = self.square(place);
        for offset in 0..9 {
            let wanted = middle.wrapping_add(ivec2(offset % 3 - 1, offset / 3 - 1));
            let bucket = self.bucket(wanted);
            let entries = &self.entries[self.starts[bucket] as usize..self.starts[bucket + 1] as usize];
            for &(square, number) in entries.iter().take(MOST_PER_SQUARE) {
                if square == wanted {
                    visit(number as usize);
                }
            }
        }
    }

    #[inline]
    fn square(&self, point: Vec2) -> IVec2 {
        let scaled = point * self.squares_per_unit;
        let toward_zero = scaled.as_ivec2();
        toward_zero.wrapping_sub(IVec2::from(scaled.cmplt(toward_zero.as_vec2())))
    }

    /// Squares side by side are in buckets side by side, which suits the cache.
    #[inline]
    fn bucket(&self, square: IVec2) -> usize {
        let row = (square.y as u32).wrapping_mul(0x9e37_79b1) >> 8;
        row.wrapping_add(square.x as u32) as usize & (self.starts.len() - 2)
    }
}
