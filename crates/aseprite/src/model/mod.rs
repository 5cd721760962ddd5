//! What a file holds, as plain data.

mod frame;
mod layer;
mod slice;
mod sprite;
mod tag;
mod tiles;
mod user_data;

pub use frame::{Cel, CelContent, Frame, Image};
pub use layer::{BlendMode, Layer, LayerKind};
pub use slice::{Rect, Slice, SliceKey};
pub use sprite::{Aseprite, ColorMode};
pub use tag::{Direction, Tag};
pub use tiles::{ExternalTileset, Tile, TileGrid, Tileset};
pub use user_data::{Property, UserData};

/// One straight (not premultiplied) RGBA pixel.
pub(crate) type Rgba = [u8; 4];

pub(crate) const CLEAR: Rgba = [0; 4];
