//! Tilesets, the files they may come from, and the grids that place their tiles.

use std::collections::HashMap;

use super::input::{Input, OBJECT_BYTES};
use super::pixels::{Colors, Inflater};
use crate::format::tileset_flag;
use crate::{Error, ExternalTileset, Layer, LayerKind, Tile, TileGrid, Tileset, UserData};

/// Reads tilesets, and knows them by the ids that the file uses.
#[derive(Default)]
pub struct TilesetReader {
    by_id: HashMap<usize, Known>,
    external_files: HashMap<u32, String>,
}

struct Known {
    index: usize,
    /// In early previews of tilemaps, tile 0 was an ordinary tile. An empty one is put before it here.
    lacks_empty_tile: bool,
}

impl TilesetReader {
    pub fn read_external_files(&mut self, input: &mut Input) -> Result<(), Error> {
        let count = input.u32()?;
        input.skip(8)?;
        for _ in 0..count {
            input.spend(OBJECT_BYTES)?;
            let id = input.u32()?;
            input.skip(8)?; // The type, which whatever uses the id implies, and padding.
            self.external_files.insert(id, input.string()?);
        }
        Ok(())
    }

    /// Returns the tileset, and the index that the file's first tile has in it.
    pub fn read(
        &mut self,
        input: &mut Input,
        colors: Colors,
        inflater: &mut Inflater,
    ) -> Result<(Tileset, usize), Error> {
        let (id, flags, tile_count) = (input.u32()? as usize, input.u32()?, input.u32()?);
        let (tile_width, tile_height) = input.size("tile")?;
        if tile_width == 0 || tile_height == 0 {
            return Err(input.invalid(format!("tiles of {tile_width} x {tile_height} are empty")));
        }
        let base_index = input.i16()?.into();
        input.skip(14)?;
        let name = input.string()?;
        let mut tileset =
            Tileset { name, tile_width, tile_height, tile_count, base_index, ..Tileset::default() };

        if flags & tileset_flag::EXTERNAL != 0 {
            let file = self.external_files.get(&input.u32()?).map_or("", String::as_str);
            input.spend(file.len() as u64)?;
            tileset.external = Some(ExternalTileset { file: file.to_owned(), id: input.u32()? });
        }
        if flags & tileset_flag::EMBEDDED != 0 && tile_count > 0 {
            let length = input.u32()? as usize;
            let size = colors.stored_size(tile_width, tile_height) * u64::from(tile_count);
            let stored = inflater.inflate(&input.split(length, "chunk")?, size)?;
            tileset.pixels = colors.to_rgba(stored, input)?;
        }
        // Tiles cost something even when their pixels are elsewhere: each can be given user data.
        input.spend(u64::from(tile_count) * size_of::<UserData>() as u64)?;

        let lacks_empty_tile = flags & tileset_flag::ZERO_IS_EMPTY == 0;
        if lacks_empty_tile {
            add_empty_tile(&mut tileset, input)?;
        }
        if self.by_id.insert(id, Known { index: self.by_id.len(), lacks_empty_tile }).is_some() {
            return Err(input.invalid(format!("two tilesets have the id {id}")));
        }
        Ok((tileset, lacks_empty_tile.into()))
    }

    pub fn lacks_empty_tile(&self, id: usize) -> bool {
        self.by_id.get(&id).is_some_and(|known| known.lacks_empty_tile)
    }

    /// Replaces the ids in tilemap layers with indices, once every tileset is known.
    pub fn resolve(&self, layers: &mut [Layer], input: &Input) -> Result<(), Error> {
        for Layer { name, kind, .. } in layers {
            if let LayerKind::Tilemap { tileset } = kind {
                let missing =
                    || input.invalid(format!("layer {name:?} uses tileset {tileset}, which is missing"));
                *tileset = self.by_id.get(tileset).ok_or_else(missing)?.index;
            }
        }
        Ok(())
    }
}

fn add_empty_tile(tileset: &mut Tileset, input: &Input) -> Result<(), Error> {
    if !tileset.pixels.is_empty() {
        let tile_bytes = tileset.pixels.len() / tileset.tile_count as usize;
        input.spend((tile_bytes + tileset.pixels.len()) as u64)?;
        let mut pixels = vec![0; tile_bytes + tileset.pixels.len()];
        pixels[tile_bytes..].copy_from_slice(&tileset.pixels);
        tileset.pixels = pixels;
    }
    tileset.tile_count += 1;
    tileset.base_index = 0;
    Ok(())
}

/// Reads the rest of a tilemap cel. `None` when it has no size.
pub fn read_grid(
    input: &mut Input,
    inflater: &mut Inflater,
    lacks_empty_tile: bool,
) -> Result<Option<TileGrid>, Error> {
    let (width, height) = input.size("tilemap")?;
    let tile_bytes = match input.u16()? {
        bits @ (8 | 16 | 32) => usize::from(bits / 8),
        bits => return Err(input.invalid(format!("tiles of {bits} bits are not 8, 16 or 32"))),
    };
    // Versions of Aseprite disagree on which bit is which flip, so each cel says.
    let [index_mask, x_mask, y_mask, diagonal_mask] =
        [input.u32()?, input.u32()?, input.u32()?, input.u32()?];
    input.skip(10)?;

    let count = u64::from(width) * u64::from(height);
    if count == 0 {
        return Ok(None);
    }
    let stored = inflater.inflate(input, count * tile_bytes as u64)?;
    input.spend(count * size_of::<Tile>() as u64)?;
    let tiles = stored.chunks_exact(tile_bytes).map(|bytes| {
        if lacks_empty_tile && bytes.iter().all(|&byte| byte == u8::MAX) {
            return Tile::default();
        }
        let bits = bytes.iter().rfold(0, |bits, &byte| bits << 8 | u32::from(byte));
        let index = (bits & index_mask).unbounded_shr(index_mask.trailing_zeros());
        Tile {
            index: index.saturating_add(lacks_empty_tile.into()),
            flip_x: bits & x_mask != 0,
            flip_y: bits & y_mask != 0,
            flip_diagonal: bits & diagonal_mask != 0,
        }
    });
    Ok(Some(TileGrid { width, height, tiles: tiles.collect() }))
}
