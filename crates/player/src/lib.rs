//! Plays a game: the order of a step, in a window or headless, with live or recorded input.

mod check;
mod dump;
mod file_type;
mod flow;
mod game;
// What differs between a desktop and a browser. Both folders give the same names.
#[cfg_attr(target_family = "wasm", path = "browser/mod.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop/mod.rs")]
mod host;
mod journal;
mod location;
mod options;
#[doc(hidden)]
pub mod pack;
mod play;
mod preview;
mod profile;
mod recording;
pub mod references;
mod reload;
mod renderer;
mod saves;
mod sound;
#[cfg(feature = "steam")]
mod steam;
mod step;
mod storage;
mod surroundings;
mod testing;
mod window;

#[doc(hidden)]
pub use check::script_class;
pub use check::{check, missing_node};
pub use file_type::FileType;
pub use game::Game;
#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub use host::play_in_page;
pub use location::Location;
pub use options::Options;
pub use play::Playthrough;
pub use preview::Portrait;
pub use recording::Recording;
#[doc(hidden)]
pub use reload::Stamp;
pub use reload::{Watch, Watcher};
pub use sound::Mixdown;
pub use storage::Storage;
pub use testing::run_tests;
#[doc(hidden)]
pub use testing::{Stream, TestRun};
