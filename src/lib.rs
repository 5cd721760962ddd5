//! A 2D game engine in which a game is a folder of plain files.
//!
//! The `playfield` command plays such a folder by itself. This library is for games that add
//! scripts or node kinds in Rust, and for tools and tests that step a game and look at it.
//!
//! # A script in Rust
//!
//! This game is one scene, held in memory. It takes a second's steps with no window, and is then looked at.
//!
//! ```
//! use playfield::prelude::*;
//!
//! /// Moves right.
//! #[derive(Props)]
//! struct Drift {
//!     /// Pixels a second.
//!     #[prop(default = 30.0)]
//!     speed: f32,
//! }
//!
//! impl Script for Drift {
//!     fn update(&mut self, context: &mut ScriptContext<'_>, dt: f32) -> ScriptResult {
//!         context.transform().position.x += self.speed * dt;
//!         Ok(())
//!     }
//! }
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let scene = r#"<scene formatVersion="14">
//!   <node kind="Label" name="Hello" y="100" text="Hello">
//!     <script name="Drift"><prop name="speed" value="120"/></script>
//!   </node>
//! </scene>"#;
//! let files = MemoryFiles::default().with("Main.scene.xml", scene);
//!
//! let mut options = Options::default();
//! options.registry.script::<Drift>();
//! let mut game = Game::new(Location::new(files, "Main.scene.xml")?, options)?;
//! for _ in 0..60 {
//!     game.step();
//! }
//!
//! let label = game.world().find("Hello").unwrap();
//! assert_eq!(game.world().tree.world_position(label), vec2(120.0, 100.0));
//! assert_eq!(game.picture()?.width, 1280);
//! # Ok(())
//! # }
//! ```
//!
//! # Playing in a window
//!
//! ```no_run
//! use playfield::prelude::*;
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let mut options = Options::default();
//! options.storage = Storage::Player;
//! let mut game = Game::open("my-game", options)?;
//! game.play(&Playthrough::default())?;
//! game.finish();
//! # Ok(())
//! # }
//! ```
//!
//! # Where to look
//!
//! [`prelude`] has what most games need.
//!
//! | To | Use |
//! |---|---|
//! | Open, step, draw and play a game | [`Game`] |
//! | Find, change, spawn and remove nodes | [`world::World`] |
//! | Write a script | [`world::Script`] |
//! | Write a node kind | [`world::Kind`] |
//! | Use a built-in kind, sound or physics | [`nodes`], [`nodes::audio`], [`nodes::physics`] |
//! | Declare properties, and read their values | [`schema::Props`](trait@schema::Props), [`schema::Value`] |
//! | Record a run, and repeat it | [`Options::record`], [`Recording`] |
//! | Follow files as they are saved | [`Game::reload`], [`Watcher`] |
//! | Draw a game with a renderer of your own | [`Game::draw_list`], [`render::DrawList`] |
//! | Report a project's problems | [`check`] |
//! | Have text editors know a game's own kinds | [`set_up_text_editors`] |
//! | Run a project's Luau tests from `cargo test` | [`run_tests`] |
//! | Parse and edit files without losing a byte | [`document::Document`] |
//! | See which file names which, and move files | [`references`] |
//! | Merge two versions of a file | [`merge::merge`] |
//! | Read and write Aseprite files | [`aseprite::Aseprite`] |
//! | Read LDtk, Tiled and binary world files | [`levels`] |
//! | Turn another engine's map into a project | [`import::import_file`] |
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `editor`, by default | The command's `edit`. A game's own crate leaves it out with `default-features = false` |
//! | `steam` | Achievements, stats and cloud saves through a Steam client |

#[doc(hidden)]
pub mod cli;
#[cfg(doctest)]
mod manual;

#[doc(inline)]
pub use playfield_aseprite as aseprite;
#[doc(inline)]
pub use playfield_document as document;
pub use playfield_help::set_up_text_editors;
#[doc(inline)]
pub use playfield_import as import;
#[doc(inline)]
pub use playfield_levels as levels;
#[doc(inline)]
pub use playfield_merge as merge;
#[doc(inline)]
pub use playfield_nodes as nodes;
#[doc(hidden)]
pub use playfield_player::missing_node;
#[doc(hidden)]
pub use playfield_player::pack;
pub use playfield_player::references;
pub use playfield_player::run_tests;
pub use playfield_player::{
    FileType, Game, Location, Mixdown, Options, Playthrough, Portrait, Recording, Storage, Watch, Watcher,
    check,
};
#[doc(hidden)]
pub use playfield_player::{Stream, TestRun};
#[doc(inline)]
pub use playfield_render as render;
#[doc(inline)]
pub use playfield_schema as schema;
#[doc(inline)]
pub use playfield_world as world;

use std::path::Path;

use document::{Code, Diagnostic, write_atomically};
use image::ImageEncoder;

/// What most games need. `#[derive(Props)]` needs it too.
pub mod prelude {
    pub use glam::{Vec2, vec2};
    #[doc(hidden)]
    pub use playfield_schema;

    pub use crate::nodes::audio::{self, AudioPlayer, AudioPlayer2D, MusicPlayer, SoundPlayer};
    pub use crate::nodes::physics::{
        self, Area, CharacterMover, CollisionShape, DynamicBody, Joint, RayCast, StaticBody,
    };
    pub use crate::nodes::ui::{
        self, Button, CheckBox, Panel, ProgressBar, RichText, ScrollBox, Slider, TextField,
    };
    pub use crate::nodes::{
        AnimatedSprite, Animator, Camera, DialogueBox, Ease, Label, Menu, NavAgent, NavRegion,
        ParticleEmitter, Sprite, StateMachine, Tween,
    };
    pub use crate::render::Rect;
    pub use crate::schema::{Choice, Color, NodeId, Props, Text, Value};
    pub use crate::world::{
        Canvas, Declaration, Kind, MemoryFiles, Node2D, NodeMut, Script, ScriptContext, ScriptDeclaration,
        ScriptResult, World,
    };
    pub use crate::{Game, Location, Options, Playthrough, Storage};
}

/// Writes a picture as a PNG file, which is never seen half written.
pub fn save_png(picture: &render::Picture, path: impl AsRef<Path>) -> Result<(), Diagnostic> {
    let (path, mut bytes) = (path.as_ref(), Vec::new());
    let encoder = image::codecs::png::PngEncoder::new(&mut bytes);
    encoder
        .write_image(&picture.pixels, picture.width, picture.height, image::ExtendedColorType::Rgba8)
        .map_err(|error| {
            Diagnostic::new(Code::WriteFailed, format!("cannot encode the picture: {error}"))
                .in_file(path.display().to_string())
        })?;
    write_atomically(path, &bytes)
}
