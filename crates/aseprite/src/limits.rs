//! How much a file may ask for. Each limit is checked before the memory or time is spent.
//!
//! Together they keep a parsed file and one picture of it under 1 GiB.

/// The longest side of a canvas, cel, tile or sheet, in pixels; and of a tilemap, in tiles.
pub const MAX_SIDE: u32 = 16384;

/// The most pixels in a canvas or a sheet: 8192 x 8192, which is 256 MiB.
pub const MAX_PIXELS: u64 = 1 << 26;

/// The most memory a file may unpack to: pixels, palettes, names, properties and all. Linked cels count
/// their pixels once.
pub const MAX_DECODED_BYTES: u64 = 512 << 20;

/// The most pixels blended to make one frame or one sheet, over all its layers.
///
/// Memory alone does not bound this, since tilemaps and linked cels draw the same pixels many times.
pub const MAX_BLENDED_PIXELS: u64 = 1 << 29;

/// The most groups around a layer.
pub const MAX_GROUP_DEPTH: usize = 64;

/// The most lists and maps around a property. Aseprite has the same limit.
pub const MAX_PROPERTY_DEPTH: usize = 128;

/// The most colours in a palette.
pub const MAX_PALETTE_COLORS: usize = 65536;

pub(crate) fn is_allowed_picture(width: u32, height: u32) -> bool {
    width.max(height) <= MAX_SIDE && u64::from(width) * u64::from(height) <= MAX_PIXELS
}
