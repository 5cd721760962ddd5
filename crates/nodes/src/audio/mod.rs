//! Sounds and music, and the buses that they play through.
//!
//! The game keeps every playhead itself, a step at a time, so it plays the same whether or not
//! anything is listening. Whoever makes the sound takes a [`Mix`] after each step and follows it.

mod library;
mod mix;
mod music;
mod players;
mod reload;
mod sound;
mod stage;
mod state;
mod voice;

use playfield_world::Registry;

pub use mix::{Cue, MAX_VOICES, Mix, Part, stereo_gain};
pub use music::{MAX_LAYERS, MusicLayer, MusicPlayer};
pub use players::{AudioPlayer, AudioPlayer2D, SoundPlayer};
pub use sound::{Samples, Sound};
pub(crate) use stage::play_checked;
#[doc(hidden)]
pub use stage::step;
pub use stage::{MAX_ONE_SHOTS, bus, edit_bus, play, play_at, play_music, stop_music};
pub use state::PlayerState;

pub(crate) fn register(registry: &mut Registry) {
    registry.kind::<AudioPlayer>().kind::<AudioPlayer2D>().kind::<MusicPlayer>().library(library::library());
    registry.on_reload(reload::follow);
}
