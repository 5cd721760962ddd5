//! The ground that code has opened or blocked, which outlasts any one grid.

use std::collections::{BTreeMap, BTreeSet};

use glam::{IVec2, Vec2};
use playfield_render::Rect;

use super::grid::{Grid, cells};

#[derive(Clone, Copy)]
struct Mark {
    /// The cell that it was made on, in the world.
    square: Rect,
    open: bool,
}

/// By the index of each cell that a mark decides.
#[derive(Default)]
pub(super) struct Marks(BTreeMap<usize, Mark>);

impl Marks {
    pub fn is_open(&self, index: usize) -> Option<bool> {
        self.0.get(&index).map(|mark| mark.open)
    }

    /// Marks a cell, or for `None` clears it, with the rest of any larger cell that was marked there.
    /// Gives the span of those cells.
    pub fn set(&mut self, grid: &Grid, cell: IVec2, open: Option<bool>) -> [IVec2; 2] {
        let own = Rect::new(grid.center(cell) - grid.cell_size / 2.0, Vec2::splat(grid.cell_size));
        let square = self.0.get(&grid.index(cell)).map_or(own, |mark| mark.square);
        let span = covered(grid, square);
        for index in cells(span).map(|cell| grid.index(cell)) {
            match open {
                Some(open) => self.0.insert(index, Mark { square, open }),
                None => self.0.remove(&index),
            };
        }
        span
    }

    /// The same marks on another grid. Where they disagree about a cell, it is blocked.
    pub fn on_grid(self, grid: &Grid) -> Self {
        let (mut marks, mut seen) = (BTreeMap::new(), BTreeSet::new());
        let identity =
            |mark: &Mark| [mark.square.min, mark.square.max].map(|at| at.to_array().map(f32::to_bits));
        for mark in self.0.into_values().filter(|mark| seen.insert(identity(mark))) {
            for cell in cells(covered(grid, mark.square)) {
                let kept = marks.entry(grid.index(cell)).or_insert(mark);
                if !mark.open {
                    *kept = mark;
                }
            }
        }
        Self(marks)
    }
}

/// The span of the cells whose middles are in a square, or else of the one that holds its middle.
fn covered(grid: &Grid, square: Rect) -> [IVec2; 2] {
    let [first, end] = [square.min, square.max].map(|corner| (grid.measure(corner) - 0.5).ceil());
    let middle = grid.measure(square.center()).floor();
    [first.min(middle), end.max(middle + 1.0)].map(|corner| corner.as_ivec2().clamp(IVec2::ZERO, grid.size))
}
