//! Derive macros for Playfield's properties.
