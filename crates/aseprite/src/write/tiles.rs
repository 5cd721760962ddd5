//! Tilesets, and the files they may come from.

use super::output::{Output, Written, fit, flag_if, unwritable};
use super::pixels::Packer;
use super::user_data::write_user_data;
use crate::format::{chunk, tileset_flag};
use crate::limits::MAX_DECODED_BYTES;
use crate::{Aseprite, Tileset, UserData};

const EXTERNAL_TILESET: u8 = 1;

/// A tileset's file has the tileset's index plus one for an id, since 0 stands for none.
fn external_file_id(tileset: u32) -> u32 {
    tileset + 1
}

pub fn write_external_files(out: &mut Output, tilesets: &[Tileset]) -> Written {
    let files: Vec<_> = tilesets
        .iter()
        .zip(0..)
        .filter_map(|(tileset, id)| Some((id, &tileset.external.as_ref()?.file)))
        .collect();
    if files.is_empty() {
        return Ok(());
    }
    out.chunk(chunk::EXTERNAL_FILES, |out| {
        out.u32(fit(files.len(), "the number of external files")?);
        out.zeros(8);
        files.into_iter().try_for_each(|(tileset, file)| {
            out.u32(external_file_id(tileset));
            out.u8(EXTERNAL_TILESET);
            out.zeros(7);
            out.string(file)
        })
    })
}

pub fn write_tilesets(out: &mut Output, sprite: &Aseprite) -> Written {
    let packer = Packer::new(sprite, sprite.palette_at(0));
    for (tileset, id) in sprite.tilesets.iter().zip(0..) {
        out.chunk(chunk::TILESET, |out| write_tileset(out, tileset, id, &packer))?;
        write_tile_user_data(out, tileset)?;
    }
    Ok(())
}

fn write_tileset(out: &mut Output, tileset: &Tileset, id: u32, packer: &Packer) -> Written {
    let is_embedded = !tileset.pixels.is_empty();
    out.u32(id);
    out.u32(
        tileset_flag::ZERO_IS_EMPTY
            | flag_if(tileset.external.is_some(), tileset_flag::EXTERNAL)
            | flag_if(is_embedded, tileset_flag::EMBEDDED),
    );
    out.u32(tileset.tile_count);
    out.size(tileset.tile_width, tileset.tile_height, "tile")?;
    out.i16(fit(tileset.base_index, "a tileset's base index")?);
    out.zeros(14);
    out.string(&tileset.name)?;
    if let Some(external) = &tileset.external {
        out.u32(external_file_id(id));
        out.u32(external.id);
    }
    if is_embedded {
        let tile_bytes = u64::from(tileset.tile_width * tileset.tile_height) * 4;
        if tileset.pixels.len() as u64 != tile_bytes * u64::from(tileset.tile_count) {
            return unwritable(format!("tileset {:?} has the wrong number of pixels", tileset.name));
        }
        let packed = packer.pack(tileset.pixels.as_chunks().0, false)?;
        out.u32(fit(packed.len(), "the size of a tileset")?);
        out.put(&packed);
    }
    Ok(())
}

/// Aseprite expects a chunk for the tileset and for every tile, or none at all.
fn write_tile_user_data(out: &mut Output, tileset: &Tileset) -> Written {
    if tileset.user_data.is_empty() && tileset.tile_user_data.is_empty() {
        return Ok(());
    }
    let count = tileset.tile_count as usize;
    if count < tileset.tile_user_data.len() || count > MAX_DECODED_BYTES as usize / size_of::<UserData>() {
        return unwritable(format!(
            "tileset {:?} cannot have {count} tiles with its user data",
            tileset.name
        ));
    }
    write_user_data(out, &tileset.user_data)?;
    let none = UserData::default();
    (0..count).try_for_each(|tile| write_user_data(out, tileset.tile_user_data.get(tile).unwrap_or(&none)))
}
