//! A tileset, ready to draw and to ask about.

use glam::{Affine2, IVec2, UVec2, Vec2, uvec2, vec2};
use playfield_aseprite::{self as aseprite, Tile, TileGrid};
use playfield_render::{Filter, Quad, Rect, Texture};
use playfield_schema::{Color, Text, Value};
use rustc_hash::FxHashMap;

use super::TileCollision;
use super::properties::Properties;
use super::terrain::{NEIGHBORS, Terrain, read_mask};

/// The pictures and properties of one of an Aseprite file's tilesets.
pub struct Tileset {
    tile_size: UVec2,
    tile_count: u32,
    /// The tiles that have pixels, in rows of `1 << row_bits`.
    texture: Texture,
    pictured: u32,
    row_bits: u32,
    filter: Filter,
    /// For each tile, up to the last that has any notes.
    own: Vec<Notes>,
    /// What a tile falls back on.
    shared: Notes,
    terrains: Vec<Terrain>,
}

#[derive(Default)]
struct Notes {
    properties: Properties,
    collision: TileCollision,
    terrain: Option<usize>,
}

impl Tileset {
    /// `warn` hears of each property that cannot be understood.
    pub(super) fn new(source: &aseprite::Tileset, filter: Filter, mut warn: impl FnMut(String)) -> Self {
        let tile_size = uvec2(source.tile_width, source.tile_height).max(UVec2::ONE);
        let (texture, pictured, row_bits) = lay_out(&source.pixels, tile_size);
        let properties = Properties::of(&source.user_data);
        let collision =
            properties.collision(&properties).map_err(&mut warn).ok().flatten().unwrap_or_default();
        let shared = Notes { properties, collision, terrain: None };

        let (mut terrains, mut terrain_indexes) = (Vec::new(), FxHashMap::default());
        let read_notes = |(index, notes)| {
            let mut warn = |problem| warn(format!("tile {index}: {problem}"));
            let properties = Properties::of(notes);
            let collision = properties.collision(&shared.properties).map_err(&mut warn).ok().flatten();
            let terrain = properties.text("terrain").filter(|_| index > 0).map(|name| {
                let at = *terrain_indexes.entry(Text::from(name)).or_insert_with(|| {
                    terrains.push(Terrain::new(name.into()));
                    terrains.len() - 1
                });
                terrains[at]
                    .add(index, properties.get("mask").and_then(|mask| read_mask(mask).map_err(warn).ok()));
                at
            });
            Notes { collision: collision.unwrap_or_else(|| shared.collision.clone()), terrain, properties }
        };
        let own = (0..source.tile_count).zip(&source.tile_user_data).map(read_notes).collect();
        Self {
            tile_size,
            tile_count: source.tile_count,
            texture,
            pictured,
            row_bits,
            filter,
            own,
            shared,
            terrains,
        }
    }

    /// A tile's width and height in pixels.
    pub fn tile_size(&self) -> UVec2 {
        self.tile_size
    }

    /// How many tiles it has, with the empty tile 0.
    pub fn tile_count(&self) -> u32 {
        self.tile_count
    }

    /// A tile's own property, else the tileset's. The empty tile has none.
    pub fn property(&self, tile: Tile, name: &str) -> Option<&Value> {
        self.notes(tile)?.properties.get(name).or_else(|| self.shared.properties.get(name))
    }

    /// What a tile is to the bodies that meet it.
    #[inline]
    pub fn collision(&self, tile: Tile) -> &TileCollision {
        self.notes(tile).map_or(&TileCollision::None, |notes| &notes.collision)
    }

    /// The names of its terrains, in the order of their first tiles.
    pub fn terrains(&self) -> impl Iterator<Item = &str> {
        self.terrains.iter().map(|terrain| terrain.name.as_str())
    }

    /// The terrain that a tile belongs to.
    pub fn terrain_of(&self, tile: Tile) -> Option<&str> {
        Some(&self.terrains[self.notes(tile)?.terrain?].name)
    }

    /// The tile of a terrain that best fits a cell. `neighbors` has a bit for each neighbour of the
    /// same terrain, clockwise from 1 for the one above.
    pub fn terrain_tile(&self, terrain: &str, neighbors: u8) -> Option<Tile> {
        let terrain = self.terrains.iter().find(|known| known.name == terrain)?;
        Some(Tile { index: terrain.tile_for(neighbors), ..Tile::default() })
    }

    /// Paints a terrain on a cell of a plain grid, or erases it for `None`, and gives it and its
    /// neighbours the tiles that fit. Says whether the cell is on the grid, and the terrain known.
    pub fn paint_terrain(&self, grid: &mut TileGrid, cell: IVec2, terrain: Option<&str>) -> bool {
        let (columns, count) = (grid.width as usize, grid.tiles.len());
        let index_of = |cell: IVec2| {
            let (column, row) = (usize::try_from(cell.x).ok()?, usize::try_from(cell.y).ok()?);
            Some(row.checked_mul(columns)?.checked_add(column)?).filter(|&at| column < columns && at < count)
        };
        let any_tile = terrain.map_or(Some(Tile::default()), |name| self.terrain_tile(name, 0));
        let Some((at, tile)) = index_of(cell).zip(any_tile) else { return false };
        grid.tiles[at] = tile;
        for near in NEIGHBORS.map(|step| cell + step).into_iter().chain([cell]) {
            let fitting = self.fitting_tile(near, |cell| Some(grid.tiles[index_of(cell)?]));
            if let Some((at, tile)) = index_of(near).zip(fitting) {
                grid.tiles[at] = tile;
            }
        }
        true
    }

    /// The tile of a cell's terrain, if it has one, that suits its neighbours. Past the edge of the
    /// grid, where `tile_at` gives `None`, the terrain goes on, so that it has no border there.
    #[doc(hidden)]
    pub fn fitting_tile(&self, cell: IVec2, tile_at: impl Fn(IVec2) -> Option<Tile>) -> Option<Tile> {
        let terrain_at = |cell| tile_at(cell).map(|tile| self.terrain_of(tile));
        let terrain = terrain_at(cell)??;
        let joins = |step: IVec2| terrain_at(cell + step).is_none_or(|other| other == Some(terrain));
        let neighbors = (0..).zip(NEIGHBORS).map(|(bit, step)| u8::from(joins(step)) << bit).sum();
        self.terrain_tile(terrain, neighbors)
    }

    /// Its tiles' pictures, in rows from the empty tile on.
    #[doc(hidden)]
    pub fn texture(&self) -> &Texture {
        &self.texture
    }

    #[inline]
    fn notes(&self, tile: Tile) -> Option<&Notes> {
        (1..self.tile_count)
            .contains(&tile.index)
            .then(|| self.own.get(tile.index as usize).unwrap_or(&self.shared))
    }

    pub(super) fn has_collision(&self) -> bool {
        self.own.iter().chain([&self.shared]).any(|notes| notes.collision != TileCollision::None)
    }

    /// Draws a tile over `span` cells each way, from the corner of the cell `cell`.
    #[inline]
    pub(super) fn draw(
        &self,
        tile: Tile,
        cell: IVec2,
        span: f32,
        color: Color,
        add: impl FnOnce(&Texture, Filter, Quad),
    ) {
        if !(1..self.pictured).contains(&tile.index) {
            return;
        }
        let size = self.tile_size.as_vec2();
        // As in Aseprite, swapping the axes of a tile that is not square crops it to a square.
        let shown = if tile.flip_diagonal { Vec2::splat(size.min_element()) } else { size };
        let place_in_texture = uvec2(tile.index & ((1 << self.row_bits) - 1), tile.index >> self.row_bits);
        let source = Rect::new(place_in_texture.as_vec2() * size, shown);

        let mirrored = vec2(f32::from(tile.flip_x), f32::from(tile.flip_y));
        let sides = shown * span * (1.0 - 2.0 * mirrored);
        let (across, down) = (sides.with_y(0.0), sides.with_x(0.0));
        let (u_side, v_side) = if tile.flip_diagonal { (down, across) } else { (across, down) };
        let transform = Affine2::from_cols(u_side, v_side, (cell.as_vec2() + mirrored * span) * size);
        add(&self.texture, self.filter, Quad { transform, source, color });
    }
}

/// Aseprite keeps tiles in one column, which is soon taller than a GPU allows. This gives a texture
/// that is nearer a square, how many tiles it has, and the power of two that its rows hold.
fn lay_out(column: &[u8], tile_size: UVec2) -> (Texture, u32, u32) {
    let (line, height) = (tile_size.x as usize * 4, tile_size.y as usize);
    let count = column.len() / (line * height);
    let across = (count * height * 4 / line).isqrt().min(count).max(1).next_power_of_two();
    let down = count.div_ceil(across);
    let mut pixels = vec![0; across * line * down * height];
    for (at, bytes) in column.chunks_exact(line).take(count * height).enumerate() {
        let (tile, y) = (at / height, at % height);
        let start = ((tile / across * height + y) * across + tile % across) * line;
        pixels[start..start + line].copy_from_slice(bytes);
    }
    let texture = Texture::from_rgba(across as u32 * tile_size.x, down as u32 * tile_size.y, pixels);
    (texture, count as u32, across.ilog2())
}
