//! Finding the edges near a light, without looking at the others.

use glam::{UVec2, Vec2};
use playfield_render::Rect;

use super::{Edge, box_round, overlaps};

/// The grid has this many cells each way.
const SIDE: u32 = 16;

/// The edges in a region, each filed under the cells that its box touches.
#[derive(Default)]
pub(super) struct EdgeGrid {
    region: Rect,
    cells: Vec<Vec<Edge>>,
}

impl EdgeGrid {
    pub fn reset(&mut self, region: Rect) {
        self.region = region;
        self.cells.resize_with((SIDE * SIDE) as usize, Vec::new);
        self.cells.iter_mut().for_each(Vec::clear);
    }

    pub fn add(&mut self, edge: Edge) {
        if overlaps(box_round(edge), self.region) {
            for cell in self.cells_under(box_round(edge)) {
                self.cells[index_of(cell)].push(edge);
            }
        }
    }

    /// Each edge whose box touches an area, once.
    pub fn near(&self, area: Rect) -> impl Iterator<Item = Edge> {
        self.cells_under(area).flat_map(move |cell| {
            // Of the cells that hold it, only the one with the corner of the overlap gives it.
            self.cells[index_of(cell)].iter().copied().filter(move |&edge| {
                overlaps(box_round(edge), area) && self.cell_at(box_round(edge).min.max(area.min)) == cell
            })
        })
    }

    fn cell_at(&self, point: Vec2) -> UVec2 {
        ((point - self.region.min) / self.region.size() * SIDE as f32).as_uvec2().min(UVec2::splat(SIDE - 1))
    }

    fn cells_under(&self, area: Rect) -> impl Iterator<Item = UVec2> + use<> {
        let (first, last) = (self.cell_at(area.min), self.cell_at(area.max));
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| UVec2::new(x, y)))
    }
}

fn index_of(cell: UVec2) -> usize {
    (cell.y * SIDE + cell.x) as usize
}
