//! Spells files out byte by byte, apart from the crate's writer, so the two cannot share a mistake.

use playfield_aseprite::{Aseprite, Error};
use zlib_rs::{DeflateConfig, compress_bound, compress_slice};

/// Joins numbers (little-endian, as wide as their type), byte arrays and strings.
macro_rules! bytes {
    ($($field:expr),* $(,)?) => { [$($crate::file::Field::encode(&$field)),*].concat() };
}
pub(crate) use bytes;

pub trait Field {
    fn encode(&self) -> Vec<u8>;
}

macro_rules! number_fields {
    ($($number:ty),*) => {
        $(impl Field for $number {
            fn encode(&self) -> Vec<u8> {
                self.to_le_bytes().to_vec()
            }
        })*
    };
}
number_fields!(u8, i8, u16, i16, u32, i32, u64, i64, f32, f64);

impl Field for &str {
    fn encode(&self) -> Vec<u8> {
        [&(self.len() as u16).to_le_bytes(), self.as_bytes()].concat()
    }
}

impl<T: Field, const N: usize> Field for [T; N] {
    fn encode(&self) -> Vec<u8> {
        self.iter().flat_map(T::encode).collect()
    }
}

impl Field for Vec<u8> {
    fn encode(&self) -> Vec<u8> {
        self.clone()
    }
}

pub type Chunk = Vec<u8>;

#[derive(Clone)]
pub struct File {
    pub size: [u16; 2],
    pub depth: u16,
    pub flags: u32,
    pub transparent_index: u8,
    pub frames: Vec<(u16, Vec<Chunk>)>,
}

impl File {
    /// The duration that the header gives frames without their own.
    pub const SPEED: u16 = 70;

    pub fn rgba(width: u16, height: u16) -> Self {
        Self { size: [width, height], depth: 32, flags: 1, transparent_index: 0, frames: Vec::new() }
    }

    pub fn indexed(width: u16, transparent_index: u8) -> Self {
        Self { depth: 8, transparent_index, ..Self::rgba(width, 1) }
    }

    pub fn frame(mut self, chunks: impl IntoIterator<Item = Chunk>) -> Self {
        self.frames.push((100, chunks.into_iter().collect()));
        self
    }

    pub fn bytes(&self) -> Vec<u8> {
        let count = self.frames.len() as u16;
        let mut body = bytes![0xA5E0u16, count, self.size, self.depth, self.flags, Self::SPEED, [0u8; 8]];
        body.extend(bytes![self.transparent_index, [0u8; 99]]);
        for (duration, chunks) in &self.frames {
            let short_count = chunks.len().min(0xFFFF) as u16;
            body.extend(sized(bytes![
                0xF1FAu16,
                short_count,
                *duration,
                0u16,
                chunks.len() as u32,
                chunks.concat()
            ]));
        }
        sized(body)
    }

    pub fn read(&self) -> Aseprite {
        Aseprite::parse(&self.bytes()).unwrap()
    }

    pub fn error(&self) -> Error {
        Aseprite::parse(&self.bytes()).map(drop).unwrap_err()
    }
}

fn sized(body: Vec<u8>) -> Vec<u8> {
    bytes![body.len() as u32 + 4, body]
}

pub fn zlib(raw: &[u8]) -> Vec<u8> {
    compress_slice(&mut vec![0; compress_bound(raw.len())], raw, DeflateConfig::default()).0.to_vec()
}

pub fn chunk(kind: u16, body: Vec<u8>) -> Chunk {
    sized(bytes![kind, body])
}

#[derive(Default)]
pub struct LayerChunk {
    pub flags: u16,
    pub kind: u16,
    pub level: u16,
    pub blend_mode: u16,
    pub opacity: u8,
    /// What follows the name.
    pub tail: Vec<u8>,
}

impl LayerChunk {
    pub fn image() -> Self {
        Self { flags: 1, opacity: 255, ..Self::default() }
    }

    pub fn group() -> Self {
        Self { kind: 1, ..Self::image() }
    }

    pub fn tilemap(tileset: u32) -> Self {
        Self { kind: 2, tail: bytes![tileset], ..Self::image() }
    }

    pub fn named(self, name: &str) -> Chunk {
        let Self { flags, kind, level, blend_mode, opacity, tail } = self;
        chunk(0x2004, bytes![flags, kind, level, 0u32, blend_mode, opacity, [0u8; 3], name, tail])
    }
}

pub fn layer(name: &str) -> Chunk {
    LayerChunk::image().named(name)
}

pub fn cel_chunk(layer: u16, position: [i16; 2], z_index: i16, kind: u16, body: Vec<u8>) -> Chunk {
    chunk(0x2005, bytes![layer, position, 255u8, kind, z_index, [0u8; 5], body])
}

/// A compressed cel at the corner of the canvas.
pub fn cel(layer: u16, size: [u16; 2], pixels: &[u8]) -> Chunk {
    cel_chunk(layer, [0, 0], 0, 2, bytes![size, zlib(pixels)])
}

pub fn link(layer: u16, frame: u16) -> Chunk {
    cel_chunk(layer, [0, 0], 0, 1, bytes![frame])
}

/// The masks for the index and the x, y and diagonal flips in current files.
pub const TILE_MASKS: [u32; 4] = [0x1fff_ffff, 0x8000_0000, 0x4000_0000, 0x2000_0000];

pub fn tilemap_cel(layer: u16, size: [u16; 2], bits: u16, masks: [u32; 4], tiles: Vec<u8>) -> Chunk {
    cel_chunk(layer, [0, 0], 0, 3, bytes![size, bits, masks, [0u8; 10], zlib(&tiles)])
}

/// Tiles kept in the file, with tile 0 the empty one.
pub const EMBEDDED: u32 = 2 | 4;

pub fn tileset(id: u32, flags: u32, count: u32, tile_size: [u16; 2], pixels: &[u8]) -> Chunk {
    let packed = zlib(pixels);
    chunk(0x2023, bytes![id, flags, count, tile_size, 1i16, [0u8; 14], "Tiles", packed.len() as u32, packed])
}

/// Sets the colours from `first` on, in a palette of `size`.
pub fn palette(size: u32, first: u32, colors: &[[u8; 4]]) -> Chunk {
    let entries: Vec<u8> = colors.iter().flat_map(|color| bytes![0u16, *color]).collect();
    chunk(0x2019, bytes![size, first, first + colors.len() as u32 - 1, [0u8; 8], entries])
}

/// Each tag is its name, frames, direction and repeat count.
pub fn tags(tags: &[(&str, [u16; 2], u8, u16)]) -> Chunk {
    let entries = tags
        .iter()
        .flat_map(|&(name, frames, direction, repeat)| bytes![frames, direction, repeat, [0u8; 10], name]);
    chunk(0x2018, bytes![tags.len() as u16, [0u8; 8], entries.collect::<Vec<u8>>()])
}

pub fn text(text: &str) -> Chunk {
    chunk(0x2020, bytes![1u32, text])
}

/// User data with `count` maps of properties.
pub fn properties(count: u32, maps: Vec<u8>) -> Chunk {
    chunk(0x2020, bytes![4u32, sized(bytes![count, maps])])
}
