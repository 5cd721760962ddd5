//! Playfield's built-in node kinds, one folder for each feature.

pub mod audio;
mod cameras;
mod gradient;
mod dialogue;
mod levels;
mod lines;
mod navigation;
mod neighbours;
mod particles;
mod lighting;
pub mod physics;
mod screen_effect;
mod sprites;
pub mod steam;
mod tiles;
mod touch;
mod ui;

pub use cameras::{Camera, CameraView, CameraZone, FollowMode, ParallaxLayer, move_cameras};
pub use dialogue::{Dialogue, DialogueBox, DialogueMemory, move_conversations_on};
pub use levels::{
    EntityRule, LDtkLevel, LevelAsset, LevelState, Make, MapEntity, MapLayer, MapLevel, Spawners, TiledMap,
};
pub use lines::{Line2D, LineJoint, LineTextureMode, Trail2D};
pub use navigation::{AgentState, NavAgent, NavRegion, move_agents};
pub use particles::{EmitterState, Particle, ParticleEmitter, ParticleShape};
pub use lighting::{Light2D, LightKind, LightOccluder};
pub use screen_effect::ScreenEffect;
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
    dialogue::register(&mut registry);
    levels::register(&mut registry);
    lines::register(&mut registry);
    navigation::register(&mut registry);
    particles::register(&mut registry);
    lighting::register(&mut registry);
    physics::register(&mut registry);
    registry.kind::<ScreenEffect>();
    sprites::register(&mut registry);
    steam::register(&mut registry);
    tiles::register(&mut registry);
    touch::register(&mut registry);
    ui::register(&mut registry);
    registry
}
