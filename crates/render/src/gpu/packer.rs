//! Finds room for rectangles on a page, and takes it back.

use std::ops::Range;

use glam::UVec2;

/// Shelf heights are multiples of this, so that rectangles of about one height share a shelf.
const HEIGHT_STEP: u32 = 8;

/// Rectangles stand side by side on shelves. An emptied shelf's rows are free for shelves of any height.
pub(super) struct Packer {
    width: u32,
    free_rows: FreeRanges,
    shelves: Vec<Shelf>,
}

struct Shelf {
    rows: Range<u32>,
    free_columns: FreeRanges,
}

impl Packer {
    pub fn new(size: UVec2) -> Self {
        Self { width: size.x, free_rows: FreeRanges::new(size.y), shelves: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.shelves.is_empty()
    }

    /// The top-left of a free place for `size`, which must be no wider than the page.
    pub fn take(&mut self, size: UVec2) -> Option<UVec2> {
        let height = size.y.next_multiple_of(HEIGHT_STEP);
        let mut fitting = self.shelves.iter_mut().filter(|shelf| shelf.rows.len() == height as usize);
        let place =
            fitting.find_map(|shelf| Some(UVec2::new(shelf.free_columns.take(size.x)?, shelf.rows.start)));
        place.or_else(|| {
            let top = self.free_rows.take(height)?;
            let mut free_columns = FreeRanges::new(self.width);
            let left = free_columns.take(size.x)?;
            self.shelves.push(Shelf { rows: top..top + height, free_columns });
            Some(UVec2::new(left, top))
        })
    }

    pub fn give_back(&mut self, place: UVec2, size: UVec2) {
        let Some(index) = self.shelves.iter().position(|shelf| shelf.rows.start == place.y) else { return };
        let columns = &mut self.shelves[index].free_columns;
        columns.give_back(place.x..place.x + size.x);
        if columns.0.first() == Some(&(0..self.width)) {
            self.free_rows.give_back(self.shelves.remove(index).rows);
        }
    }
}

/// In order, and never touching.
struct FreeRanges(Vec<Range<u32>>);

impl FreeRanges {
    fn new(length: u32) -> Self {
        Self(std::iter::once(0..length).collect())
    }

    fn take(&mut self, length: u32) -> Option<u32> {
        let index = self.0.iter().position(|range| range.len() >= length as usize)?;
        let start = self.0[index].start;
        self.0[index].start += length;
        if self.0[index].is_empty() {
            self.0.remove(index);
        }
        Some(start)
    }

    fn give_back(&mut self, mut range: Range<u32>) {
        let index = self.0.partition_point(|free| free.start < range.start);
        if self.0.get(index).is_some_and(|next| next.start == range.end) {
            range.end = self.0.remove(index).end;
        }
        match self.0[..index].last_mut() {
            Some(previous) if previous.end == range.start => previous.end = range.end,
            _ => self.0.insert(index, range),
        }
    }
}
