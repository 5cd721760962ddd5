//! The headers of the file, its frames and their chunks.

use super::input::{Input, OBJECT_BYTES};
use crate::format::{FILE_MAGIC, FRAME_MAGIC, header_flag};
use crate::limits::{MAX_PIXELS, is_allowed_picture};
use crate::{Aseprite, ColorMode, Error, Frame, Rect};

/// What the file's header says about reading the rest.
pub struct Header {
    pub frame_count: u16,
    pub flags: u32,
    /// The duration of frames that state none, as in files from before each had its own.
    pub duration_ms: u32,
}

/// Reads the file's header, and starts the sprite that it describes.
pub fn read_header(input: &mut Input) -> Result<(Header, Aseprite), Error> {
    // The stated file size goes unread: every frame has its own, which is checked.
    input.skip(4)?;
    if input.u16()? != FILE_MAGIC {
        return Err(Error::NotAseprite);
    }
    let frame_count = input.u16()?;
    if frame_count == 0 {
        return Err(input.invalid("the sprite has no frames"));
    }
    let (width, height) = input.size("canvas")?;
    if width == 0 || height == 0 {
        return Err(input.invalid(format!("a canvas of {width} x {height} is empty")));
    }
    if !is_allowed_picture(width, height) {
        return Err(input.too_large(format!("a canvas of {width} x {height} has over {MAX_PIXELS} pixels")));
    }
    let color_mode = match input.u16()? {
        32 => ColorMode::Rgba,
        16 => ColorMode::Grayscale,
        8 => ColorMode::Indexed,
        depth => return Err(input.invalid(format!("a colour depth of {depth} bits is not 8, 16 or 32"))),
    };
    let flags = input.u32()?;
    let duration_ms = duration_or(input.u16()?, Frame::default().duration_ms);
    input.skip(8)?;
    let transparent_index = input.u8()?;
    input.skip(7)?; // Padding, the palette's size and the pixel ratio.
    let grid = Rect {
        x: input.i16()?.into(),
        y: input.i16()?.into(),
        width: input.u16()?.into(),
        height: input.u16()?.into(),
    };
    input.skip(84)?;

    let sprite = Aseprite {
        color_mode,
        transparent_index,
        grid: (!grid.is_empty()).then_some(grid),
        group_blending: flags & header_flag::GROUP_BLENDING != 0,
        ..Aseprite::new(width, height)
    };
    Ok((Header { frame_count, flags, duration_ms }, sprite))
}

/// A frame cut into chunks that are still to be read.
pub struct RawFrame<'a> {
    pub duration_ms: u32,
    pub chunks: Vec<Chunk<'a>>,
}

pub struct Chunk<'a> {
    pub kind: u16,
    pub body: Input<'a>,
}

pub fn split_frame<'a>(file: &mut Input<'a>, header: &Header) -> Result<RawFrame<'a>, Error> {
    let mut input = file.sized("frame")?;
    if input.u16()? != FRAME_MAGIC {
        return Err(input.invalid("a frame's magic number is wrong"));
    }
    let short_count = input.u16()?;
    let duration_ms = duration_or(input.u16()?, header.duration_ms);
    input.skip(2)?;
    let count = match input.u32()? {
        0 => short_count.into(),
        count => count,
    };

    let mut chunks = Vec::new();
    for _ in 0..count {
        input.spend(OBJECT_BYTES)?;
        let mut body = input.sized("chunk")?;
        chunks.push(Chunk { kind: body.u16()?, body });
    }
    Ok(RawFrame { duration_ms, chunks })
}

fn duration_or(stated: u16, fallback: u32) -> u32 {
    if stated == 0 { fallback } else { stated.into() }
}
