//! Tile maps drawn in Aseprite or painted in a scene.

mod cells;
mod choose;
mod collision;
mod draw;
mod editing;
mod file;
mod layer;
mod merge;
mod methods;
mod painted;
mod playback;
mod properties;
mod terrain;
mod tile_map;
mod tileset;

use playfield_world::Registry;

pub use cells::Block;
pub use editing::build_tile_maps_for_editing;
pub use layer::{TileLayer, TileMapLayer};
pub(crate) use merge::merge_cells;
pub use painted::PaintedTiles;
pub use properties::TileCollision;
pub use terrain::NEIGHBORS;
pub use tile_map::{TileMap, refresh_tile_maps};
pub use tileset::Tileset;

pub(crate) fn register(registry: &mut Registry) {
    registry.kind::<TileMap>().kind::<TileMapLayer>();
}
