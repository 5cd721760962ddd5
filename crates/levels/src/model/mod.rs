//! What every level format is turned into.

mod area;
mod cells;
mod entity;
mod field;
mod grid;
mod layer;
mod level;
mod tile;
mod tile_layer;

pub use area::Area;
pub(crate) use cells::Cell;
pub use entity::{Caption, Entity, Shape};
pub use field::{FieldValue, Fields, Reference};
pub use grid::{Grid, Orientation};
pub use layer::{Blend, Content, Layer, Parallax};
pub use level::{Format, Level, LevelFile, LevelWorld, Neighbour};
pub use tile::{Collider, Collision, Fill, Flip, Frame, Image, Patch, Tile, TileId};
pub use tile_layer::{IntGrid, Placed, TileLayer};
