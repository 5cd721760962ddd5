//! Cel chunks, linked wherever they can be.

use std::collections::HashMap;
use std::sync::Arc;

use super::output::{Output, Written, compress, fit, flag_if, unwritable};
use super::pixels::Packer;
use super::user_data::write_user_data_if_any;
use crate::format::{cel_type, chunk};
use crate::{Aseprite, Cel, CelContent, ColorMode, Image, Layer, LayerKind, TileGrid, UserData};

const TILE_INDEX: u32 = 0x1fff_ffff;
const TILE_FLIP_X: u32 = 0x8000_0000;
const TILE_FLIP_Y: u32 = 0x4000_0000;
const TILE_FLIP_DIAGONAL: u32 = 0x2000_0000;

pub struct CelWriter<'a> {
    sprite: &'a Aseprite,
    packer: Packer,
    /// The last cel written in full for each layer and content address.
    originals: HashMap<(usize, usize), Original<'a>>,
    /// Counts palette changes.
    palette_version: usize,
}

struct Original<'a> {
    frame: u16,
    user_data: &'a UserData,
    palette_version: usize,
}

impl<'a> CelWriter<'a> {
    pub fn new(sprite: &'a Aseprite) -> Self {
        let packer = Packer::new(sprite, sprite.palette_at(0));
        Self { sprite, packer, originals: HashMap::new(), palette_version: 0 }
    }

    pub fn write_frame(&mut self, out: &mut Output, frame: u16) -> Written {
        if let Some(palette) = self.sprite.palette_changes.get(&frame.into()) {
            self.packer = Packer::new(self.sprite, palette);
            self.palette_version += 1;
        }
        let mut cels: Vec<&Cel> = self.sprite.cels_in(frame.into()).iter().collect();
        cels.sort_by_key(|cel| cel.layer);
        if let Some(pair) = cels.windows(2).find(|pair| pair[0].layer == pair[1].layer) {
            return unwritable(format!("layer {} has two cels in frame {frame}", pair[0].layer));
        }
        cels.into_iter().try_for_each(|cel| self.write_cel(out, cel, frame))
    }

    fn write_cel(&mut self, out: &mut Output, cel: &'a Cel, frame: u16) -> Written {
        let Some(layer) = self.sprite.layers.get(cel.layer) else {
            return unwritable(format!("a cel is on layer {}, which does not exist", cel.layer));
        };
        let key = match &cel.content {
            CelContent::Image(image) => (cel.layer, Arc::as_ptr(image).addr()),
            CelContent::Tiles(grid) => (cel.layer, Arc::as_ptr(grid).addr()),
        };
        if let Some(original) = self.originals.get(&key).filter(|original| self.can_link(cel, original)) {
            return out.chunk(chunk::CEL, |out| {
                write_cel_header(out, cel, cel_type::LINKED)?;
                out.u16(original.frame);
                Ok(())
            });
        }

        out.chunk(chunk::CEL, |out| match (&cel.content, layer.kind) {
            (CelContent::Image(image), LayerKind::Image) => {
                write_cel_header(out, cel, cel_type::COMPRESSED)?;
                self.write_image(out, image, layer)
            }
            (CelContent::Tiles(grid), LayerKind::Tilemap { .. }) => {
                write_cel_header(out, cel, cel_type::TILEMAP)?;
                write_grid(out, grid)
            }
            _ => unwritable(format!("layer {:?} has the wrong kind of cel in frame {frame}", layer.name)),
        })?;
        let original = Original { frame, user_data: &cel.user_data, palette_version: self.palette_version };
        self.originals.insert(key, original);
        write_user_data_if_any(out, &cel.user_data)
    }

    /// A link brings along the original's user data, and its indices rather than its colours.
    fn can_link(&self, cel: &Cel, original: &Original) -> bool {
        let is_indexed =
            self.sprite.color_mode == ColorMode::Indexed && matches!(cel.content, CelContent::Image(_));
        *original.user_data == cel.user_data
            && (!is_indexed || original.palette_version == self.palette_version)
    }

    fn write_image(&self, out: &mut Output, image: &Image, layer: &Layer) -> Written {
        out.size(image.width, image.height, "cel")?;
        let Some(pixels) = image.rgba() else {
            return unwritable(format!("a cel of layer {:?} has the wrong number of pixels", layer.name));
        };
        out.put(&self.packer.pack(pixels, layer.background)?);
        Ok(())
    }
}

fn write_cel_header(out: &mut Output, cel: &Cel, kind: u16) -> Written {
    out.u16(fit(cel.layer, "a cel's layer")?);
    out.i16(fit(cel.x, "a cel's x")?);
    out.i16(fit(cel.y, "a cel's y")?);
    out.u8(cel.opacity);
    out.u16(kind);
    out.i16(fit(cel.z_index, "a cel's z-index")?);
    out.zeros(5);
    Ok(())
}

fn write_grid(out: &mut Output, grid: &TileGrid) -> Written {
    if !grid.is_whole() {
        return unwritable(format!(
            "a tilemap of {} x {} has {} tiles",
            grid.width,
            grid.height,
            grid.tiles.len()
        ));
    }
    out.size(grid.width, grid.height, "tilemap")?;
    out.u16(u32::BITS as u16);
    for mask in [TILE_INDEX, TILE_FLIP_X, TILE_FLIP_Y, TILE_FLIP_DIAGONAL] {
        out.u32(mask);
    }
    out.zeros(10);

    let mut tiles = Output::default();
    for tile in &grid.tiles {
        if tile.index > TILE_INDEX {
            return unwritable(format!("a tile's index cannot be {}", tile.index));
        }
        let flips = flag_if(tile.flip_x, TILE_FLIP_X)
            | flag_if(tile.flip_y, TILE_FLIP_Y)
            | flag_if(tile.flip_diagonal, TILE_FLIP_DIAGONAL);
        tiles.u32(tile.index | flips);
    }
    out.put(&compress(&tiles.bytes)?);
    Ok(())
}
