//! Turns other engines' maps and scenes into Playfield projects.
//!
//! Each importer makes a [`NewProject`] in memory, which can be played as it is or written to a folder.

pub mod grafixator;
mod luau;
mod names;
mod placeholder;
mod project;
mod write;
mod xml;

pub use project::NewProject;
