//! Playfield.
