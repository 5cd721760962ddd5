//! What is painted with.

use glam::{IVec2, ivec2};
use playfield_aseprite::Tile;
use playfield_nodes::editing::Block;
use playfield_schema::Text;

#[derive(Clone, PartialEq)]
pub enum Ink {
    Stamp(Stamp),
    /// The tiles of this terrain, each chosen to suit its neighbours.
    Terrain(Text),
}

impl Default for Ink {
    fn default() -> Self {
        Self::Stamp(Stamp::of(upright(1)))
    }
}

pub fn upright(index: u32) -> Tile {
    Tile { index, ..Tile::default() }
}

/// A block of at least one tile. Its empty cells paint nothing.
#[derive(Clone, PartialEq)]
pub struct Stamp {
    size: IVec2,
    tiles: Vec<Tile>,
}

impl Stamp {
    pub fn of(tile: Tile) -> Self {
        Self { size: IVec2::ONE, tiles: vec![tile] }
    }

    pub fn cut(block: Block, tile_at: impl Fn(IVec2) -> Tile) -> Self {
        Self { size: block.size(), tiles: block.cells(1).map(tile_at).collect() }
    }

    pub fn block(&self) -> Block {
        Block { min: IVec2::ZERO, max: self.size }
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn is_blank(&self) -> bool {
        self.tiles.iter().all(|tile| tile.index == 0)
    }

    /// Past its edges it repeats.
    pub fn tile(&self, cell: IVec2) -> Tile {
        let within = cell.rem_euclid(self.size);
        self.tiles[(within.y * self.size.x + within.x) as usize]
    }

    pub fn flipped_across(&self) -> Self {
        Self::cut(self.block(), |cell| {
            let tile = self.tile(ivec2(-1 - cell.x, cell.y));
            Tile { flip_x: !tile.flip_x, ..tile }
        })
    }

    pub fn flipped_over(&self) -> Self {
        Self::cut(self.block(), |cell| {
            let tile = self.tile(ivec2(cell.x, -1 - cell.y));
            Tile { flip_y: !tile.flip_y, ..tile }
        })
    }

    pub fn turned_right(&self) -> Self {
        self.transposed().flipped_across()
    }

    pub fn turned_left(&self) -> Self {
        self.transposed().flipped_over()
    }

    fn transposed(&self) -> Self {
        Self::cut(Block { min: IVec2::ZERO, max: ivec2(self.size.y, self.size.x) }, |cell| {
            let Tile { index, flip_x, flip_y, flip_diagonal } = self.tile(ivec2(cell.y, cell.x));
            Tile { index, flip_x: flip_y, flip_y: flip_x, flip_diagonal: !flip_diagonal }
        })
    }
}
