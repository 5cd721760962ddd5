//! Plays a game: the order of a step, in a window or headless, with live or recorded input.

mod check;
mod dump;
mod game;
mod location;
mod play;
mod preview;
mod recording;
mod renderer;
mod step;
mod window;

pub use check::check;
pub use game::{Game, Options};
pub use location::{FileType, Location};
pub use play::Playthrough;
pub use recording::Recording;
