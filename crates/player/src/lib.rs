//! Plays a Playfield game, in a window or headless.
