//! From RGBA to stored bytes, and the palette that goes with them.

use std::collections::HashMap;

use super::output::{Output, Written, compress, unwritable};
use crate::format::chunk;
use crate::limits::MAX_PALETTE_COLORS;
use crate::model::Rgba;
use crate::{Aseprite, ColorMode, Error};

/// Stores pixels in a sprite's colour mode, under one palette.
pub struct Packer {
    mode: ColorMode,
    transparent_index: u8,
    /// The first index of each colour, the transparent index aside.
    indices: HashMap<Rgba, u8>,
    /// What the transparent index shows on the background layer.
    background_color: Option<Rgba>,
}

impl Packer {
    pub fn new(sprite: &Aseprite, palette: &[Rgba]) -> Self {
        let transparent_index = sprite.transparent_index;
        let entries = palette.iter().copied().zip(0..=u8::MAX).rev();
        Self {
            mode: sprite.color_mode,
            transparent_index,
            indices: entries.filter(|&(_, index)| index != transparent_index).collect(),
            background_color: palette.get(usize::from(transparent_index)).copied(),
        }
    }

    /// Converts and compresses. A colour that the mode cannot hold is an error, never a near match.
    pub fn pack(&self, pixels: &[Rgba], background: bool) -> Result<Vec<u8>, Error> {
        match self.mode {
            ColorMode::Rgba => compress(pixels.as_flattened()),
            ColorMode::Grayscale => {
                let grays: Result<Vec<_>, _> = pixels.iter().map(|&color| gray(color)).collect();
                compress(grays?.as_flattened())
            }
            ColorMode::Indexed => {
                let indices: Result<Vec<_>, _> =
                    pixels.iter().map(|&color| self.index(color, background)).collect();
                compress(&indices?)
            }
        }
    }

    fn index(&self, color: Rgba, background: bool) -> Result<u8, Error> {
        let is_transparent_index =
            if background { Some(color) == self.background_color } else { color == [0; 4] };
        match self.indices.get(&color) {
            _ if is_transparent_index => Ok(self.transparent_index),
            Some(&index) => Ok(index),
            None if color[3] == 0 && !background => Ok(self.transparent_index),
            None => unwritable(format!("the colour {color:?} is not in the indexed sprite's palette")),
        }
    }
}

fn gray(color @ [red, green, blue, alpha]: Rgba) -> Result<[u8; 2], Error> {
    if alpha > 0 && (red != green || red != blue) {
        return unwritable(format!("the colour {color:?} is not a gray"));
    }
    Ok([red, alpha])
}

pub fn write_palette(out: &mut Output, palette: &[Rgba]) -> Written {
    if palette.is_empty() || palette.len() > MAX_PALETTE_COLORS {
        return unwritable(format!("a palette must have from 1 to {MAX_PALETTE_COLORS} colours"));
    }
    out.chunk(chunk::PALETTE, |out| {
        let (size, first) = (palette.len() as u32, 0);
        out.u32(size);
        out.u32(first);
        out.u32(size - 1);
        out.zeros(8);
        for color in palette {
            out.u16(0); // It has no name.
            out.put(color);
        }
        Ok(())
    })
}
