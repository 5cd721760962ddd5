use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use glam::{IVec2, UVec2, Vec2};
use playfield_schema::Text;

use super::cells::Cells;
use super::{Area, Flip, Grid, Orientation, Tile, TileId};

/// The side, in cells, of the blocks that loose tiles are found by.
const BLOCK: i32 = 16;

/// A layer's tiles: one to a cell, or loose ones that may share a cell or lie between cells.
#[derive(Clone, Debug)]
pub struct TileLayer {
    /// Where its cells are.
    pub grid: Grid,
    /// Its values, if it is an LDtk IntGrid layer.
    pub values: Option<IntGrid>,
    pub(crate) cells: Cells,
    /// Back to front.
    loose: Vec<Placed>,
    /// Indices into `loose`, by the row and column of their block.
    blocks: BTreeMap<(i32, i32), Vec<u32>>,
    /// What the tiles may cover, measured from the foot of their cell.
    reach: Area,
    has_colliders: bool,
}

/// A tile in a layer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Placed {
    /// The tile.
    pub tile: TileId,
    /// How it is mirrored.
    pub flip: Flip,
    /// Its opacity.
    pub alpha: u8,
    /// The cell that it belongs to.
    pub cell: IVec2,
    /// What it stands on; see [`Tile::placement`].
    pub foot: Vec2,
}

/// A whole number for each cell.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct IntGrid {
    /// Its columns and rows.
    pub size: UVec2,
    /// The names of those values that have one.
    pub names: BTreeMap<u32, Text>,
    /// The values that the layer's definition lists, whether or not a cell has them.
    pub defined: BTreeSet<u32>,
    /// Row by row. It may end early.
    pub(crate) values: Vec<u32>,
}

impl IntGrid {
    /// The value of a cell; 0 for an empty one, or one outside.
    #[inline]
    pub fn get(&self, cell: IVec2) -> u32 {
        let inside = cell.cmpge(IVec2::ZERO).all() && cell.as_uvec2().cmplt(self.size).all();
        let index = inside.then(|| cell.y as usize * self.size.x as usize + cell.x as usize);
        index.and_then(|index| self.values.get(index)).copied().unwrap_or(0)
    }
}

impl TileLayer {
    pub(crate) fn new(grid: Grid) -> Self {
        let (values, cells, loose, blocks, has_colliders) = Default::default();
        Self {
            grid,
            values,
            cells,
            loose,
            blocks,
            has_colliders,
            reach: Area::new(-grid.cell.with_x(0.0), grid.cell),
        }
    }

    /// Notes what a tile in a cell may cover, so that it is found when only its edge shows.
    pub(crate) fn make_room(&mut self, tile: &Tile, from_foot: Vec2, flip: Flip) {
        let covered = Area::new(Vec2::ZERO, Vec2::ONE).transformed(tile.placement(from_foot, flip));
        self.reach = self.reach.union(covered);
        self.has_colliders |= !tile.colliders.is_empty();
    }

    /// Whether any of its tiles has a collision shape.
    pub fn has_colliders(&self) -> bool {
        self.has_colliders
    }

    /// Adds a tile in front of the others.
    pub(crate) fn add_loose(&mut self, placed: Placed, tile: &Tile) {
        self.make_room(tile, placed.foot - self.grid.foot(placed.cell), placed.flip);
        let block = placed.cell.div_euclid(IVec2::splat(BLOCK));
        self.blocks.entry((block.y, block.x)).or_default().push(self.loose.len() as u32);
        self.loose.push(placed);
    }

    /// The frontmost tile of a cell.
    pub fn tile_at(&self, cell: IVec2) -> Option<Placed> {
        let block = cell.div_euclid(IVec2::splat(BLOCK));
        let near = self.blocks.get(&(block.y, block.x)).into_iter().flatten().rev();
        let loose = near.map(|&index| self.loose[index as usize]).find(|placed| placed.cell == cell);
        loose.or_else(|| self.cells.get(cell).content().map(|(tile, flip)| self.in_cell(cell, tile, flip)))
    }

    /// Visits every tile, in no particular order.
    pub fn visit_all(&self, mut visit: impl FnMut(Placed)) {
        let all = (IVec2::splat(-1 << 30), IVec2::splat(1 << 30));
        self.cells.visit(all, 1, |cell, tile, flip| visit(self.in_cell(cell, tile, flip)));
        self.loose.iter().copied().for_each(visit);
    }

    /// Visits the tiles that may reach into an area, so that of two that overlap the front one comes
    /// later. Only every `stride`th row and column is visited.
    #[inline]
    pub fn visit(&self, area: Area, stride: u16, visit: impl FnMut(Placed)) {
        let stride = i32::from(stride.max(1));
        self.visit_block(self.block_in(area, stride), stride, visit);
    }

    /// The first and last cells whose tiles may reach into an area, when each is `stride` times its size.
    #[doc(hidden)]
    pub fn block_in(&self, area: Area, stride: i32) -> (IVec2, IVec2) {
        let feet = Area { min: area.min - self.reach.max * stride as f32, max: area.max - self.reach.min };
        self.grid.cells_standing_in(feet)
    }

    /// The first and last cells of a block that holds every tile.
    #[doc(hidden)]
    pub fn filled(&self) -> (IVec2, IVec2) {
        let loose = self.blocks.keys().map(|&(y, x)| (IVec2::new(x, y) * BLOCK, BLOCK));
        let squares = loose.chain(self.cells.squares());
        squares.fold((IVec2::MAX, IVec2::MIN), |(first, last), (corner, side)| {
            (first.min(corner), last.max(corner + (side - 1)))
        })
    }

    /// Whether the cells are rectangles in rows, and no tile leaves its own.
    #[doc(hidden)]
    pub fn tiles_fit_cells(&self) -> bool {
        self.grid.orientation == Orientation::Orthogonal && self.reach.size() == self.grid.cell
    }

    /// As [`TileLayer::visit`], for the tiles of a block's cells.
    #[doc(hidden)]
    #[inline]
    pub fn visit_block(&self, block: (IVec2, IVec2), stride: i32, mut visit: impl FnMut(Placed)) {
        thread_local! {
            /// Kept for its memory.
            static SORTED: Cell<(Vec<Placed>, Vec<u32>)> = Cell::default();
        }
        let (mut found, mut indices) = SORTED.take();
        if self.tiles_fit_cells() {
            self.cells.visit(block, stride, |cell, tile, flip| visit(self.in_cell(cell, tile, flip)));
        } else {
            self.cells.visit(block, stride, |cell, tile, flip| found.push(self.in_cell(cell, tile, flip)));
            found.sort_unstable_by_key(|placed| self.grid.rank(placed.cell));
            found.drain(..).for_each(&mut visit);
        }
        indices.extend(self.loose_near(block));
        indices.sort_unstable();
        let is_wanted = |Placed { cell, .. }: &Placed| {
            cell.cmpge(block.0).all()
                && cell.cmple(block.1).all()
                && (stride == 1 || cell % stride == IVec2::ZERO)
        };
        indices.drain(..).map(|index| self.loose[index as usize]).filter(is_wanted).for_each(visit);
        SORTED.set((found, indices));
    }

    fn loose_near(&self, (first, last): (IVec2, IVec2)) -> impl Iterator<Item = u32> {
        let [from, to] = [first, last].map(|cell| cell.div_euclid(IVec2::splat(BLOCK)));
        let rows = self.blocks.range((from.y, from.x)..).take_while(move |((row, _), _)| *row <= to.y);
        let blocks = rows.filter(move |((_, column), _)| (from.x..=to.x).contains(column));
        blocks.flat_map(|(_, indices)| indices).copied()
    }

    #[inline]
    fn in_cell(&self, cell: IVec2, tile: TileId, flip: Flip) -> Placed {
        Placed { tile, flip, alpha: u8::MAX, cell, foot: self.grid.foot(cell) }
    }
}
