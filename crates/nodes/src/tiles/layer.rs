//! One layer of a running tile map.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;

use glam::{IVec2, UVec2, Vec2};
use playfield_aseprite::Tile;
use playfield_document::did_you_mean;
use playfield_schema::Props;
use playfield_world::{Canvas, Category, Declaration, Kind, Result};

use super::cells::{Block, Cel, Changes};
use super::draw::Stamp;
use super::file::LayerArt;
use super::terrain::NEIGHBORS;
use super::{TileCollision, Tileset, merge_cells};
use crate::tile_chunks::{TileChunks, chunk_of};

/// Draws one layer of a TileMap, which makes these nodes itself.
#[derive(Props, Clone, Debug)]
pub struct TileMapLayer;

impl Kind for TileMapLayer {
    type State = Option<Rc<TileLayer>>;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Levels);
        kind.read_only("columns", "Cells across, from column 0.", |_, layer| {
            layer.as_ref().map_or(0, |layer| layer.size().x)
        });
        kind.read_only("rows", "Cells down, from row 0.", |_, layer| {
            layer.as_ref().map_or(0, |layer| layer.size().y)
        });
        kind.read_only("tileSize", "The size of a cell, before scaling.", |_, layer| {
            layer.as_ref().map_or(Vec2::ZERO, |layer| layer.tile_size())
        });
    }

    fn draw(&self, layer: &Self::State, canvas: &mut Canvas<'_>) {
        layer.iter().for_each(|layer| layer.draw(canvas));
    }
}

/// The tiles of one layer of a [`TileMap`](super::TileMap). Points are in the map's space.
pub struct TileLayer {
    pub(super) art: Rc<LayerArt>,
    /// The frame that shows.
    pub(super) shown_frame: Cell<usize>,
    /// The frame that collision and terrains go by.
    fixed_frame: Cell<usize>,
    pub(super) changes: RefCell<Changes>,
    /// The cells that are drawn: those of its grid, and any that an editor is adding.
    pub(super) drawn: Cell<Block>,
    pub(super) chunks: TileChunks<Stamp>,
    /// The chunks whose collision is out of date, as row and column.
    stale: RefCell<BTreeSet<(i32, i32)>>,
}

impl TileLayer {
    pub(super) fn new(art: Rc<LayerArt>) -> Self {
        let (shown_frame, fixed_frame, changes, chunks, stale) = Default::default();
        Self { drawn: art.bounds.into(), art, shown_frame, fixed_frame, changes, chunks, stale }
    }

    /// A layer of new art, which takes over the tiles that code has set in this one.
    pub(super) fn with_art(&self, art: Rc<LayerArt>) -> Self {
        Self { changes: self.changes.take().into(), ..Self::new(art) }
    }

    /// Its name in Aseprite, or in its `<tiles>`.
    pub fn name(&self) -> &str {
        &self.art.name
    }

    /// The tiles that it can show, and their properties.
    pub fn tileset(&self) -> &Tileset {
        &self.art.tileset
    }

    /// Its columns and rows from cell (0, 0). Tiles left of the canvas or above it have negative cells.
    pub fn size(&self) -> UVec2 {
        self.art.bounds.max.as_uvec2()
    }

    /// The cell under a point, unless that is off the grid.
    pub fn cell_at(&self, point: Vec2) -> Option<IVec2> {
        let cell = ((point - self.shown().origin.as_vec2()) / self.tile_size()).floor();
        Some(cell.as_ivec2()).filter(|&whole| cell.is_finite() && self.art.bounds.contains(whole))
    }

    /// The middle of a cell.
    pub fn cell_center(&self, cell: IVec2) -> Vec2 {
        self.shown().origin.as_vec2() + (cell.as_vec2() + 0.5) * self.tile_size()
    }

    /// The tile that shows in a cell, unless that is off the grid. An empty cell has tile 0.
    pub fn tile(&self, cell: IVec2) -> Option<Tile> {
        self.tile_of(self.shown(), cell)
    }

    /// Changes a cell in every frame, and says whether it is on the grid. Collision follows at the
    /// next step. A tile that the tileset lacks is refused.
    pub fn set_tile(&self, cell: IVec2, tile: Tile) -> Result<bool> {
        let last = self.tileset().tile_count().saturating_sub(1);
        if tile.index > last {
            return Err(
                format!("the layer {:?} has tiles 0 to {last}, not {}", self.name(), tile.index).into()
            );
        }
        let Some(before) = self.tile_of(self.fixed(), cell) else { return Ok(false) };
        self.changes.borrow_mut().set(cell, tile);
        if self.tileset().collision(before) != self.tileset().collision(tile) {
            let chunk = chunk_of(cell);
            self.stale.borrow_mut().insert((chunk.y, chunk.x));
        }
        Ok(true)
    }

    /// Paints a terrain on a cell, or erases it for `None`, and gives it and its neighbours the tiles
    /// that fit. Says whether the cell is on the grid.
    pub fn set_terrain(&self, cell: IVec2, terrain: Option<&str>) -> Result<bool> {
        let tileset = self.tileset();
        let any_tile = |name| {
            tileset.terrain_tile(name, 0).ok_or_else(|| {
                let hint = did_you_mean(name, tileset.terrains());
                format!("the layer {:?} has no terrain {name:?}{hint}", self.name())
            })
        };
        if !self.set_tile(cell, terrain.map(any_tile).transpose()?.unwrap_or_default())? {
            return Ok(false);
        }
        for near in NEIGHBORS.map(|step| cell + step).into_iter().chain([cell]) {
            // Setting a tile that already fits would stop its animation for nothing.
            let tile_at = |cell| self.tile_of(self.fixed(), cell);
            if let Some(tile) =
                tileset.fitting_tile(near, tile_at).filter(|&tile| tile_at(near) != Some(tile))
            {
                self.set_tile(near, tile)?;
            }
        }
        Ok(true)
    }

    fn tile_of(&self, cel: &Cel, cell: IVec2) -> Option<Tile> {
        self.art
            .bounds
            .contains(cell)
            .then(|| self.changes.borrow().tile(cell).unwrap_or_else(|| cel.tile(cell)))
    }

    pub(super) fn shown(&self) -> &Cel {
        self.art.cel(self.shown_frame.get())
    }

    pub(super) fn fixed(&self) -> &Cel {
        self.art.cel(self.fixed_frame.get())
    }

    pub(super) fn tile_size(&self) -> Vec2 {
        self.tileset().tile_size().as_vec2()
    }

    /// Where its node is: at the first tile of the map's `frame`.
    pub(super) fn corner(&self) -> Vec2 {
        self.corner_of(self.fixed().first)
    }

    /// The top left of a cell, as collision has it.
    pub(super) fn corner_of(&self, cell: IVec2) -> Vec2 {
        self.fixed().origin.as_vec2() + cell.as_vec2() * self.tile_size()
    }

    /// Takes collision from this frame, and says whether it came from another before.
    pub(super) fn fix_frame(&self, frame: usize) -> bool {
        let is_new = frame != self.fixed_frame.get();
        if is_new {
            self.mark_all_stale();
            self.fixed_frame.set(frame);
            self.mark_all_stale();
        }
        is_new
    }

    /// Counts the collision of every chunk that may have any as out of date.
    pub(super) fn mark_all_stale(&self) {
        if self.tileset().has_collision() {
            let changes = self.changes.borrow();
            let chunks = self.fixed().filled().chunks().chain(changes.chunks());
            self.stale.borrow_mut().extend(chunks.map(|chunk| (chunk.y, chunk.x)));
        }
    }

    pub(super) fn has_stale(&self) -> bool {
        !self.stale.borrow().is_empty()
    }

    pub(super) fn take_stale(&self) -> impl Iterator<Item = IVec2> + use<> {
        self.stale.take().into_iter().map(|(y, x)| IVec2::new(x, y))
    }

    /// The blocks of a chunk whose tiles have collision.
    pub(super) fn collision_in(&self, chunk: IVec2) -> impl Iterator<Item = (&TileCollision, Block)> {
        let (block, cel, changes) =
            (Block::of_chunk(chunk).intersect(self.art.bounds), self.fixed(), self.changes.borrow());
        let patch = changes.patch(chunk);
        let merged = merge_cells(block.size().as_uvec2(), |at| {
            let cell = block.min + at.as_ivec2();
            let tile = patch.and_then(|patch| patch.tile(cell)).unwrap_or_else(|| cel.tile(cell));
            Some(self.tileset().collision(tile)).filter(|collision| **collision != TileCollision::None)
        });
        merged.into_iter().map(move |(collision, corner, size)| {
            let min = block.min + corner.as_ivec2();
            (collision, Block { min, max: min + size.as_ivec2() })
        })
    }
}
