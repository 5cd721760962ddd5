//! Blocks of cells, and the tiles in them.

use std::sync::Arc;

use glam::{IVec2, ivec2, uvec2};
use playfield_aseprite::{Tile, TileGrid};
use rustc_hash::FxHashMap;

use crate::tile_chunks::{CHUNK_SIDE, chunk_of};

/// The cells from `min` up to but not including `max`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub struct Block {
    pub min: IVec2,
    pub max: IVec2,
}

#[doc(hidden)]
impl Block {
    pub(crate) fn of_chunk(chunk: IVec2) -> Self {
        Self { min: chunk * CHUNK_SIDE, max: (chunk + 1) * CHUNK_SIDE }
    }

    /// The smallest that has both cells.
    pub fn between(one: IVec2, other: IVec2) -> Self {
        Self { min: one.min(other), max: one.max(other) + 1 }
    }

    pub fn size(self) -> IVec2 {
        self.max - self.min
    }

    pub fn is_empty(self) -> bool {
        self.min.cmpge(self.max).any()
    }

    pub fn contains(self, cell: IVec2) -> bool {
        cell.cmpge(self.min).all() && cell.cmplt(self.max).all()
    }

    pub fn intersect(self, other: Self) -> Self {
        let min = self.min.max(other.min);
        Self { min, max: self.max.min(other.max).max(min) }
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// Every `stride`th cell each way, row by row.
    pub fn cells(self, stride: usize) -> impl Iterator<Item = IVec2> {
        let row = move |y| (self.min.x..self.max.x).step_by(stride).map(move |x| ivec2(x, y));
        (self.min.y..self.max.y).step_by(stride).flat_map(row)
    }

    /// The chunks that it reaches into.
    pub fn chunks(self) -> impl Iterator<Item = IVec2> {
        let reached = Self { min: chunk_of(self.min), max: chunk_of(self.max - 1) + 1 };
        if self.is_empty() { Self::default() } else { reached }.cells(1)
    }
}

/// What a layer shows in one frame. It shares its tiles with the file, and never changes.
#[derive(Clone, Default)]
pub(super) struct Cel {
    pub grid: Arc<TileGrid>,
    /// The cell of the grid's first tile.
    pub first: IVec2,
    /// Where the corner of cell (0, 0) is, in pixels.
    pub origin: IVec2,
    pub opacity: u8,
}

impl Cel {
    #[inline]
    pub fn tile(&self, cell: IVec2) -> Tile {
        let (at, width) = ((cell - self.first).as_uvec2(), self.grid.width);
        let index = (at.x < width && at.y < self.grid.height).then(|| (at.y * width + at.x) as usize);
        index.and_then(|index| self.grid.tiles.get(index)).copied().unwrap_or_default()
    }

    /// The cells that it has tiles for.
    pub fn filled(&self) -> Block {
        let rows = (self.grid.tiles.len() as u32).div_ceil(self.grid.width.max(1));
        Block { min: self.first, max: self.first + uvec2(self.grid.width, rows).as_ivec2() }
    }
}

/// The tiles that code has set in one chunk. Rows are made as needed, so scattered tiles cost little.
#[derive(Default)]
pub(super) struct Patch {
    rows: [Option<Box<Row>>; CHUNK_SIDE as usize],
    changes: u64,
}

type Row = [Option<Tile>; CHUNK_SIDE as usize];

impl Patch {
    #[inline]
    pub fn tile(&self, cell: IVec2) -> Option<Tile> {
        self.rows[within_chunk(cell.y)].as_ref()?[within_chunk(cell.x)]
    }

    /// How often one of its cells has been given another tile.
    pub fn changes(&self) -> u64 {
        self.changes
    }
}

#[inline]
fn within_chunk(place: i32) -> usize {
    place.rem_euclid(CHUNK_SIDE) as usize
}

/// The tiles that code has set, which lie over those of every frame.
#[derive(Default)]
pub(super) struct Changes {
    patches: FxHashMap<IVec2, Box<Patch>>,
}

impl Changes {
    pub fn patch(&self, chunk: IVec2) -> Option<&Patch> {
        self.patches.get(&chunk).map(Box::as_ref)
    }

    pub fn tile(&self, cell: IVec2) -> Option<Tile> {
        self.patch(chunk_of(cell))?.tile(cell)
    }

    pub fn set(&mut self, cell: IVec2, tile: Tile) {
        let patch = self.patches.entry(chunk_of(cell)).or_default();
        let before =
            patch.rows[within_chunk(cell.y)].get_or_insert_default()[within_chunk(cell.x)].replace(tile);
        patch.changes += u64::from(before != Some(tile));
    }

    /// The chunks that have any, in no order.
    #[expect(clippy::disallowed_methods, reason = "the caller sorts them")]
    pub fn chunks(&self) -> impl Iterator<Item = IVec2> {
        self.patches.keys().copied()
    }
}
