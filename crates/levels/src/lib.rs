//! LDtk projects and Tiled maps, read into one plain model: a [`LevelFile`] holds worlds, which hold
//! levels, which hold layers of tiles, entities and pictures.
//!
//! It knows nothing of a running game, and reaches files only through [`Files`]. Distances are in
//! pixels with y down, and the paths in a model start where those of [`Files`] do.
#![warn(clippy::iter_over_hash_type)]

pub mod binary;
pub mod grafixator;
mod input;
mod ldtk;
mod limits;
#[doc(hidden)]
pub mod mentions;
mod model;
#[doc(hidden)]
pub mod polygon;
pub mod symmetry;
mod tiled;

pub use input::Files;
pub use model::*;

use playfield_document::{Diagnostic, Report};

use input::{Parsed, Problems, Reading};

/// Reads an LDtk project or a Tiled map, whichever the file holds, with the files that it names.
///
/// What does not stop the rest from being used goes to `report`.
pub fn read(path: &str, files: &mut dyn Files, report: &mut Report) -> Result<LevelFile, Diagnostic> {
    let parsed = Parsed::new(files.read_text(path)?)?;
    let problems = Problems::default();
    let (root, reading) = (parsed.root(&problems), Reading::new(files));
    let file = if root.has("defs") || root.has("jsonVersion") {
        ldtk::read(&root, path, reading)
    } else {
        tiled::read(root, path, reading)
    };
    problems.into_report(report);
    file
}
