//! Playfield's built-in node kinds.
