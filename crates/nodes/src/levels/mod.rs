//! Levels from LDtk, Tiled and binary worlds. Each kind says what it wants in a `Plan`, and one builder does it.

mod annotations;
mod asset;
mod build;
mod collision;
mod draw;
mod draw_tiles;
mod earlier;
mod entities;
mod ldtk_level;
mod parts;
mod plain_tiles;
mod plan;
mod rules;
mod spawn;
mod state;
mod tiled_map;
mod values;
mod world_map;

use playfield_world::Registry;

pub use asset::LevelAsset;
pub use ldtk_level::LDtkLevel;
pub use parts::{MapEntity, MapLayer, MapLevel};
pub use rules::{EntityRule, Make, Spawners};
pub use state::LevelState;
pub use tiled_map::TiledMap;
pub use world_map::WorldMap;

pub(crate) fn register(registry: &mut Registry) {
    registry.kind::<LDtkLevel>().kind::<TiledMap>().kind::<WorldMap>();
    registry.kind::<MapLevel>().kind::<MapLayer>().kind::<MapEntity>();
}
