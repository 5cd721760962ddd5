//! Playfield's built-in node kinds, one folder for each feature.

pub mod audio;
mod cameras;
mod levels;
pub mod physics;
mod sprites;
mod tiles;
mod touch;
mod ui;

pub use cameras::{Camera, CameraView, CameraZone, FollowMode, ParallaxLayer, move_cameras};
pub use levels::{
    EntityRule, LDtkLevel, LevelAsset, LevelState, Make, MapEntity, MapLayer, MapLevel, Spawners, TiledMap,
};
pub use sprites::{AnimatedSprite, Animation, AnimationSet, Atlas, Grid, PlayMode, Playback, Sprite};
pub use tiles::{PaintedTiles, TileCollision, TileLayer, TileMap, TileMapLayer, Tileset, refresh_tile_maps};
pub use touch::{Grip, TouchButton, TouchVisibility, VirtualJoystick, work_touch_controls};
pub use ui::{Label, Menu, MenuItem};

use playfield_world::Registry;

/// A registry with every built-in kind.
pub fn registry() -> Registry {
    let mut registry = Registry::default();
    audio::register(&mut registry);
    cameras::register(&mut registry);
    levels::register(&mut registry);
    physics::register(&mut registry);
    sprites::register(&mut registry);
    tiles::register(&mut registry);
    touch::register(&mut registry);
    ui::register(&mut registry);
    registry
}
