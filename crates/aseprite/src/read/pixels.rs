//! From stored bytes to RGBA.

use zlib_rs::{Inflate, InflateFlush, Status};

use super::input::Input;
use crate::model::{CLEAR, Rgba};
use crate::{Aseprite, ColorMode, Error};

/// No deflate stream unpacks to more than this many times its size.
const BEST_DEFLATE_RATIO: u64 = 1032;
const ZLIB_WINDOW_BITS: u8 = 15;

/// One zlib decoder for the whole file: setting one up costs more than a small cel does.
pub struct Inflater(Inflate);

impl Default for Inflater {
    fn default() -> Self {
        Self(Inflate::new(true, ZLIB_WINDOW_BITS))
    }
}

impl Inflater {
    /// Unpacks the rest of the input, which must come to exactly `size` bytes.
    pub fn inflate(&mut self, input: &Input, size: u64) -> Result<Vec<u8>, Error> {
        let damaged = || input.invalid(format!("compressed data does not unpack to its {size} bytes"));
        if size > input.remaining() as u64 * BEST_DEFLATE_RATIO {
            return Err(damaged());
        }
        input.spend(size)?;
        let mut bytes = vec![0; size as usize];
        self.0.reset(true);
        match self.0.decompress(input.rest(), &mut bytes, InflateFlush::Finish) {
            Ok(Status::StreamEnd) if self.0.total_out() == size => Ok(bytes),
            _ => Err(damaged()),
        }
    }
}

/// What stored pixels mean on one layer in one frame.
#[derive(Clone, Copy)]
pub struct Colors<'a> {
    pub mode: ColorMode,
    palette: &'a [Rgba],
    transparent_index: Option<u8>,
}

impl<'a> Colors<'a> {
    pub fn new(sprite: &'a Aseprite, frame: usize, background: bool) -> Self {
        Self {
            mode: sprite.color_mode,
            palette: sprite.palette_at(frame),
            transparent_index: (!background).then_some(sprite.transparent_index),
        }
    }

    pub fn stored_size(&self, width: u32, height: u32) -> u64 {
        u64::from(width) * u64::from(height) * u64::from(self.mode.bytes_per_pixel())
    }

    pub fn to_rgba(self, stored: Vec<u8>, input: &Input) -> Result<Vec<u8>, Error> {
        match self.mode {
            ColorMode::Rgba => Ok(stored),
            ColorMode::Grayscale => {
                expand(stored.as_chunks().0, input, |[value, alpha]| [value, value, value, alpha])
            }
            ColorMode::Indexed => self.look_up(&stored, input),
        }
    }

    /// Indices past the end of the palette are clear.
    pub fn look_up(&self, indices: &[u8], input: &Input) -> Result<Vec<u8>, Error> {
        expand(indices, input, |index| match self.palette.get(usize::from(index)) {
            Some(&color) if Some(index) != self.transparent_index => color,
            _ => CLEAR,
        })
    }
}

fn expand<T: Copy>(stored: &[T], input: &Input, color: impl Fn(T) -> Rgba) -> Result<Vec<u8>, Error> {
    input.spend(stored.len() as u64 * 4)?;
    Ok(stored.iter().map(|&pixel| color(pixel)).collect::<Vec<Rgba>>().into_flattened())
}
