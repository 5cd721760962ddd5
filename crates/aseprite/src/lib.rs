//! Reads, composites and writes [Aseprite](https://www.aseprite.org) files.
//!
//! [`Aseprite::parse`] turns bytes into plain data, [`Aseprite::render`] flattens a frame as Aseprite
//! exports it, and [`Aseprite::to_bytes`] makes a file again. Nothing here needs a disk or a thread, and
//! no input is trusted: see [`limits`].
//!
//! ```
//! use playfield_aseprite::{Aseprite, Cel, Frame, Image, Layer};
//!
//! let dot = Image { width: 1, height: 1, pixels: vec![255, 0, 0, 255] };
//! let mut sprite = Aseprite::new(2, 1);
//! sprite.layers.push(Layer::new("Ink"));
//! sprite.frames.push(Frame { duration_ms: 80, cels: vec![Cel { x: 1, ..Cel::new(0, dot) }] });
//!
//! let file = sprite.to_bytes()?;
//! let picture = Aseprite::parse(&file)?.render(0, None);
//! assert_eq!(picture.pixels, [0, 0, 0, 0, 255, 0, 0, 255]);
//! # Ok::<(), playfield_aseprite::Error>(())
//! ```

mod error;
mod format;
pub mod limits;
mod model;
mod read;
mod render;
mod write;

pub use error::Error;
pub use limits::MAX_SIDE;
pub use model::{
    Aseprite, BlendMode, Cel, CelContent, ColorMode, Direction, ExternalTileset, Frame, Image, Layer,
    LayerKind, Property, Rect, Slice, SliceKey, Tag, Tile, TileGrid, Tileset, UserData,
};

/// Whether a path ends in `.aseprite` or `.ase`, in any letter case.
pub fn is_aseprite_path(path: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, extension)| {
        extension.eq_ignore_ascii_case("aseprite") || extension.eq_ignore_ascii_case("ase")
    })
}
