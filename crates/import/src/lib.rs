//! Turns other engines' maps and scenes into Playfield projects.
//!
//! Each importer makes a [`NewProject`] in memory, which can be played as it is or written to a folder.

mod format;
mod grafixator;
mod luau;
mod names;
mod placeholder;
mod project;
mod starter;
mod symmetry;
mod world;
mod write;
mod xml;

pub use format::{Format, import_file};
pub use project::NewProject;
#[doc(hidden)]
pub use write::write_folder;
