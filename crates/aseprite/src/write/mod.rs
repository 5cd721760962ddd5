//! From a sprite to a file's bytes.

mod cels;
mod output;
mod pixels;
mod tiles;
mod timeline;
mod user_data;

use self::cels::CelWriter;
use self::output::{Output, Written, fit, flag_if, unwritable};
use self::pixels::write_palette;
use self::tiles::{write_external_files, write_tilesets};
use self::timeline::{has_layer_uuids, write_layers, write_slice, write_tags};
use self::user_data::write_user_data_if_any;
use crate::format::{FILE_MAGIC, FRAME_MAGIC, chunk, header_flag};
use crate::{Aseprite, Error, Frame};

const SRGB_PROFILE: u16 = 1;

impl Aseprite {
    /// The sprite as a file that Aseprite opens.
    ///
    /// Cels of one layer that share their content and have equal user data are written as linked cels.
    /// Tags are put in timeline order.
    ///
    /// # Errors
    ///
    /// When the sprite has no frames, contradicts itself, has a number too large for the format, or has a
    /// colour that its colour mode cannot hold.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        if self.frames.is_empty() {
            return unwritable("the sprite has no frames");
        }
        let mut file = Output::default();
        let mut cels = CelWriter::new(self);
        file.sized(|file| {
            write_header(file, self)?;
            for (frame, index) in self.frames.iter().zip(0..=u16::MAX) {
                let mut chunks = Output::default();
                if index == 0 {
                    write_sprite_chunks(&mut chunks, self)?;
                } else if let Some(palette) = self.palette_changes.get(&index.into()) {
                    write_palette(&mut chunks, palette)?;
                }
                cels.write_frame(&mut chunks, index)?;
                write_frame(file, frame, &chunks)?;
            }
            Ok(())
        })?;
        Ok(file.bytes)
    }
}

fn write_header(out: &mut Output, sprite: &Aseprite) -> Written {
    out.u16(FILE_MAGIC);
    out.u16(fit(sprite.frames.len(), "the number of frames")?);
    out.size(sprite.width, sprite.height, "canvas")?;
    out.u16(sprite.color_mode.bytes_per_pixel() * 8);
    out.u32(
        header_flag::LAYER_OPACITY
            | flag_if(sprite.group_blending, header_flag::GROUP_BLENDING)
            | flag_if(has_layer_uuids(sprite), header_flag::LAYER_UUIDS),
    );
    out.u16(duration(&sprite.frames[0])?);
    out.zeros(8);
    out.u8(sprite.transparent_index);
    out.zeros(3);
    // Only a hint for making room: the palette chunk has the true size.
    out.u16(sprite.palette_at(0).len().min(256) as u16);
    out.put(&[1, 1]); // Square pixels.
    let grid = sprite.grid.unwrap_or_default();
    out.i16(fit(grid.x, "the grid's x")?);
    out.i16(fit(grid.y, "the grid's y")?);
    out.u16(fit(grid.width, "the grid's width")?);
    out.u16(fit(grid.height, "the grid's height")?);
    out.zeros(84);
    Ok(())
}

/// Everything that is not tied to a frame. It goes in the first, each chunk after those it refers to.
fn write_sprite_chunks(out: &mut Output, sprite: &Aseprite) -> Written {
    out.chunk(chunk::COLOR_PROFILE, |out| {
        out.u16(SRGB_PROFILE);
        out.zeros(14);
        Ok(())
    })?;
    write_external_files(out, &sprite.tilesets)?;
    if !sprite.palette_at(0).is_empty() {
        write_palette(out, sprite.palette_at(0))?;
    }
    write_user_data_if_any(out, &sprite.user_data)?;
    write_tilesets(out, sprite)?;
    write_tags(out, sprite)?;
    write_layers(out, sprite)?;
    sprite.slices.iter().try_for_each(|slice| write_slice(out, slice))
}

fn write_frame(out: &mut Output, frame: &Frame, chunks: &Output) -> Written {
    out.sized(|out| {
        out.u16(FRAME_MAGIC);
        out.u16(chunks.chunk_count.try_into().unwrap_or(u16::MAX));
        out.u16(duration(frame)?);
        out.zeros(2);
        out.u32(fit(chunks.chunk_count, "the number of chunks in a frame")?);
        out.put(&chunks.bytes);
        Ok(())
    })
}

/// At least 1, since a stored 0 would borrow the first frame's duration.
fn duration(frame: &Frame) -> Result<u16, Error> {
    fit(frame.duration_ms.max(1), "a frame's duration in milliseconds")
}
