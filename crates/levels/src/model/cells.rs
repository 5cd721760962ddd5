//! A grid of any size that keeps only the chunks that hold something.

use std::collections::BTreeMap;

use glam::{IVec2, ivec2};

use super::{Flip, TileId};

const SIDE: i32 = 32;
const CHUNK_CELLS: usize = (SIDE * SIDE) as usize;

/// A tile and its flip in 32 bits. Zero is no tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cell(u32);

impl Cell {
    pub fn new(tile: TileId, flip: Flip) -> Self {
        Self((tile.0 + 1) << Flip::BITS | u32::from(flip.0))
    }

    #[inline]
    pub fn content(self) -> Option<(TileId, Flip)> {
        let tile = (self.0 >> Flip::BITS).checked_sub(1)?;
        Some((TileId(tile), Flip((self.0 % (1 << Flip::BITS)) as u8)))
    }
}

/// Chunks by row, then column.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cells(BTreeMap<(i32, i32), Box<[Cell; CHUNK_CELLS]>>);

fn locate(cell: IVec2) -> ((i32, i32), usize) {
    let (chunk, inside) = (cell.div_euclid(IVec2::splat(SIDE)), cell.rem_euclid(IVec2::splat(SIDE)));
    ((chunk.y, chunk.x), (inside.y * SIDE + inside.x) as usize)
}

impl Cells {
    pub fn get(&self, cell: IVec2) -> Cell {
        let (chunk, index) = locate(cell);
        self.0.get(&chunk).map_or_else(Cell::default, |cells| cells[index])
    }

    /// Fills cells from `start` rightwards.
    pub fn set_row(&mut self, mut start: IVec2, mut row: &[Cell]) {
        while !row.is_empty() {
            let (chunk, index) = locate(start);
            let (run, rest) = row.split_at(row.len().min(SIDE as usize - index % SIDE as usize));
            if run.iter().any(|cell| cell.content().is_some()) {
                let cells = self.0.entry(chunk).or_insert_with(|| Box::new([Cell::default(); CHUNK_CELLS]));
                cells[index..][..run.len()].copy_from_slice(run);
            }
            (start.x, row) = (start.x + run.len() as i32, rest);
        }
    }

    /// The first cell and the side of each chunk.
    pub fn squares(&self) -> impl Iterator<Item = (IVec2, i32)> {
        self.0.keys().map(|&(y, x)| (ivec2(x, y) * SIDE, SIDE))
    }

    /// How many cells there is memory for.
    pub fn kept(&self) -> usize {
        self.0.len() * CHUNK_CELLS
    }

    /// Visits the tiles from `first` to `last`, in every `stride`th row and column. Its time follows
    /// the chunks that are there, however large the block.
    #[inline]
    pub fn visit(
        &self,
        (first, last): (IVec2, IVec2),
        stride: i32,
        mut visit: impl FnMut(IVec2, TileId, Flip),
    ) {
        let (((mut band, left), _), ((bottom, right), _)) = (locate(first), locate(last));
        while let Some((&(found, _), _)) = self.0.range((band, left)..).next() {
            if found > bottom || left > right {
                return;
            }
            for (&(row, column), cells) in self.0.range((found, left)..=(found, right)) {
                let corner = ivec2(column, row) * SIDE;
                let (from, to) = (first.max(corner), last.min(corner + SIDE - 1));
                let from = from + (-from).rem_euclid(IVec2::splat(stride));
                for y in (from.y..to.y + 1).step_by(stride as usize) {
                    for x in (from.x..to.x + 1).step_by(stride as usize) {
                        let index = (y - corner.y) * SIDE + x - corner.x;
                        if let Some((tile, flip)) = cells[index as usize].content() {
                            visit(ivec2(x, y), tile, flip);
                        }
                    }
                }
            }
            band = found + 1;
        }
    }
}
