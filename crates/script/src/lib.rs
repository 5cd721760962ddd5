//! Sandboxed Luau scripts for Playfield.
