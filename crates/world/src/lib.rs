//! The running world: a tree of nodes, a registry of their kinds, events, input and assets, and how
//! all of it is built from a project's files. It knows no particular kind of node.
#![warn(clippy::iter_over_hash_type)]

mod access;
mod achievement;
mod assets;
mod authoring;
mod build;
mod buses;
mod clock;
mod creation;
mod digest;
mod draw;
mod error;
mod events;
mod flow;
mod format;
mod generate;
mod idle;
mod input;
mod kinds;
mod languages;
mod listeners;
mod membership;
#[doc(hidden)]
pub mod paths;
mod project;
mod random;
mod reader;
mod reload;
mod saves;
mod scene;
mod scratch;
mod scripts;
mod shading;
mod systems;
mod tree;
mod world;

pub use achievement::Achievement;
pub use assets::{
    Asset, Assets, DEFAULT_FONT, DataFile, DiskFiles, Entry, Files, Folder, Image, ImagePath, MemoryFiles,
    plain_path,
};
#[doc(hidden)]
pub use assets::{Changes, MAX_FILE_BYTES, Reads};
#[doc(hidden)]
pub use authoring::follow_names;
pub use authoring::{Extraction, InnerNode, find_element, holder_of};
pub use build::MAX_COMPONENT_NESTING;
#[doc(hidden)]
pub use build::{INSTANCE_KIND, PLACEMENT, name_of};
pub use buses::{Bus, BusEffect, BusEffectKind};
pub use clock::Clock;
#[doc(hidden)]
pub use draw::FreeView;
pub use draw::{Canvas, Coverage, Frame, Overlay, Painter, ScaleMode, Shape, Sketch, Space, Viewport};
pub use error::{Error, Result};
pub use events::{Delivery, Emitter, Events, Handler, Listener};
pub use flow::{Cover, Flow, SceneAction, SceneRequest, Transition, TransitionKind};
pub use format::{
    FORMAT_VERSION, REPEAT_COUNTS_PASSES_SINCE, check_version, format_version, open_document, upgrade,
};
#[doc(hidden)]
pub use idle::{Authored, IdleSetting};
pub use input::{
    Action, ActionState, Binding, Control, Device, DeviceKind, EditCommand, Finger, GamepadAxis,
    GamepadButton, Input, InputEvent, Key, MouseButton, PlayerSettings, Rumble, Stroke, Typing,
};
pub use kinds::{
    Arguments, Category, Context, Declaration, EventInfo, Function, Gizmos, Kind, KindInfo, Lens, Library,
    MAX_ARGUMENTS, Method, Node2D, NodeMut, Property, Registry, SettingsElement, Signature, Table, Tables,
    accept_arguments, take_arguments,
};
pub use languages::{Languages, TranslationRow, TranslationTable};
pub use project::{AssetEntry, PROJECT_FILE, Project, RendererChoice, SceneEntry, TextureFilter};
pub use random::Random;
pub use reader::Reader;
#[doc(hidden)]
pub use reload::patch_values;
pub use saves::{
    DEFAULT_SLOT, Generation, MAX_SAVE_BYTES, MAX_SAVE_DEPTH, MemoryStore, STEAM_FILE, SaveFile, SaveRequest,
    Saved, SavedFields, Saves, Store, safe_file_name,
};
pub use scene::{Scene, SceneSettings, Turn};
#[doc(hidden)]
pub use scratch::Scratch;
pub use scripts::{
    Attached, Call, Found, Offer, Script, ScriptClass, ScriptContext, ScriptDeclaration, ScriptFields,
    ScriptId, ScriptResult, Scripts, Stage,
};
#[doc(hidden)]
pub use scripts::{pascal_case, snake_case};
pub use systems::Systems;
pub use tree::{Common, MAX_NODES, MAX_TREE_DEPTH, Origin, Placement, ProcessMode, Transform, Tree};
pub use world::{STEP_SECONDS, TIME_SLACK, WindowSettings, World};
#[doc(hidden)]
pub use {clock::Date, digest::Digest};
