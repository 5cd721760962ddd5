use super::{CLEAR, Image, Rgba, UserData};

/// Pictures of one size that tilemap layers place by index. Tile 0 is the empty one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tileset {
    /// Often empty.
    pub name: String,
    /// A tile's width in pixels.
    pub tile_width: u32,
    /// A tile's height in pixels.
    pub tile_height: u32,
    /// How many tiles there are, the empty one included.
    pub tile_count: u32,
    /// The number Aseprite shows for tile 1.
    pub base_index: i32,
    /// Straight RGBA, each tile below the one before. Empty when the tiles are only in another file.
    pub pixels: Vec<u8>,
    /// The file it comes from, if that is another.
    pub external: Option<ExternalTileset>,
    /// The notes on each tile, up to the last tile that has any.
    pub tile_user_data: Vec<UserData>,
    /// The notes on the whole tileset.
    pub user_data: UserData,
}

/// Where in another file a tileset is kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ExternalTileset {
    /// The path as the file gives it: check it before opening it.
    pub file: String,
    /// The tileset's id in that file.
    pub id: u32,
}

/// The tiles of one cel.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TileGrid {
    /// In tiles.
    pub width: u32,
    /// In tiles.
    pub height: u32,
    /// In rows from the top.
    pub tiles: Vec<Tile>,
}

/// One cell of a tilemap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile {
    /// Its place in the tileset, or 0 for none.
    pub index: u32,
    /// Mirrors it left to right.
    pub flip_x: bool,
    /// Mirrors it top to bottom.
    pub flip_y: bool,
    /// Swaps its axes, before any mirroring.
    pub flip_diagonal: bool,
}

impl Tileset {
    /// A tile's picture with its flips applied, or `None` for the empty tile and for missing ones.
    pub fn tile_image(&self, tile: Tile) -> Option<Image> {
        let view = self.view(tile)?;
        let rows = (0..view.height).flat_map(|y| (0..view.width).flat_map(move |x| view.pixel(x, y)));
        Some(Image { width: self.tile_width, height: self.tile_height, pixels: rows.collect() })
    }

    pub(crate) fn view(&self, tile: Tile) -> Option<TileView<'_>> {
        let (width, height) = (self.tile_width as usize, self.tile_height as usize);
        let area = width.checked_mul(height).filter(|&area| area > 0 && tile.index > 0)?;
        let start = area.checked_mul(tile.index as usize)?;
        let pixels = self.pixels.as_chunks().0.get(start..)?.get(..area)?;
        Some(TileView { pixels, width, height, tile })
    }
}

/// A tile's pixels, seen through its flips.
#[derive(Clone, Copy)]
pub(crate) struct TileView<'a> {
    pixels: &'a [Rgba],
    width: usize,
    height: usize,
    tile: Tile,
}

impl TileView<'_> {
    pub fn pixel(&self, x: usize, y: usize) -> Rgba {
        // From the cell back to the tileset, so the flips are undone in reverse order.
        let x = if self.tile.flip_x { self.width - 1 - x } else { x };
        let y = if self.tile.flip_y { self.height - 1 - y } else { y };
        let (x, y) = if self.tile.flip_diagonal { (y, x) } else { (x, y) };
        // With its axes swapped, a tile that is not square leaves part of its cell bare.
        if x < self.width && y < self.height { self.pixels[y * self.width + x] } else { CLEAR }
    }
}

impl TileGrid {
    /// Whether there are as many tiles as the size says.
    pub(crate) fn is_whole(&self) -> bool {
        self.tiles.len() as u64 == u64::from(self.width) * u64::from(self.height)
    }
}
