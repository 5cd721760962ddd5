//! Playfield's built-in node kinds, one folder for each feature.
#![warn(clippy::iter_over_hash_type)]

mod animators;
pub mod audio;
mod cameras;
mod dialogue;
mod entries;
mod gradient;
mod levels;
mod lighting;
mod lines;
mod motion;
mod navigation;
mod neighbours;
mod particles;
pub mod physics;
mod screen_effect;
mod skeletons;
mod sprites;
mod state_machines;
pub mod steam;
mod tile_chunks;
mod tiles;
mod touch;
mod tweens;
pub mod ui;
mod user_data;

pub use animators::{Animator, AnimatorState, Clip, Keyframe, Track};
pub use cameras::{Camera, CameraView, CameraZone, FollowMode, ParallaxLayer};
pub use dialogue::{Dialogue, DialogueBox, DialogueMemory};
pub use levels::{
    EntityRule, LDtkLevel, LevelAsset, LevelState, Make, MapEntity, MapLayer, MapLevel, Spawners, TiledMap,
    WorldMap,
};
pub use lighting::{Light2D, LightKind, LightOccluder};
pub use lines::{Line2D, LineJoint, LineTextureMode, Trail2D};
pub use motion::{Ease, Subject};
pub use navigation::{AgentState, NavAgent, NavRegion};
pub use particles::{EmitterState, Particle, ParticleEmitter, ParticleShape};
pub use screen_effect::ScreenEffect;
pub use skeletons::{Bend, Bone2D, IKChain, Mesh, Skeleton2D, SkinnedMesh};
pub use sprites::{
    AnimatedSprite, Animation, AnimationSet, Atlas, Grid, PlayMode, Playback, Sprite, pivot_point, slice_rect,
};
pub use state_machines::{MachineState, Param, ParamType, State, StateLoop, StateMachine, StateTransition};
pub use tiles::{PaintedTiles, TileCollision, TileLayer, TileMap, TileMapLayer, Tileset};
pub use touch::{Grip, TouchButton, TouchVisibility, VirtualJoystick};
pub use tweens::{Tween, TweenId};
pub use ui::{Label, Menu, MenuItem};
// The phases of a step, which only the player calls.
#[doc(hidden)]
pub use {
    cameras::move_cameras, dialogue::move_conversations_on, lines::lay_trails, navigation::move_agents,
    skeletons::solve_ik_chains, state_machines::run_state_machines, tiles::refresh_tile_maps,
    touch::work_touch_controls, tweens::run_tweens,
};

/// What the editor paints with.
#[doc(hidden)]
pub mod editing {
    pub use crate::physics::fixed::fixed_shapes;
    pub use crate::tiles::{Block, NEIGHBORS, build_tile_maps_for_editing};
}

use playfield_schema::{Props, Schema};
use playfield_world::Registry;

/// The XML files that kinds read: the root element of each, its name's ending, and what it holds.
#[doc(hidden)]
pub fn xml_files() -> Vec<(&'static str, &'static str, &'static Schema)> {
    vec![
        ("animations", ".anim.xml", sprites::SheetAnimations::schema()),
        ("atlas", ".atlas.xml", sprites::AtlasFile::schema()),
        ("dialogue", ".dialogue.xml", dialogue::DialogueElement::schema()),
        ("material", ".material.xml", physics::PhysicsMaterial::schema()),
        ("theme", ".theme.xml", ui::Theme::schema()),
    ]
}

/// A registry with every built-in kind.
pub fn registry() -> Registry {
    let mut registry = Registry::default();
    animators::register(&mut registry);
    audio::register(&mut registry);
    cameras::register(&mut registry);
    dialogue::register(&mut registry);
    levels::register(&mut registry);
    lighting::register(&mut registry);
    lines::register(&mut registry);
    navigation::register(&mut registry);
    particles::register(&mut registry);
    physics::register(&mut registry);
    registry.kind::<ScreenEffect>();
    skeletons::register(&mut registry);
    sprites::register(&mut registry);
    state_machines::register(&mut registry);
    steam::register(&mut registry);
    tiles::register(&mut registry);
    touch::register(&mut registry);
    tweens::register(&mut registry);
    ui::register(&mut registry);
    registry
}
