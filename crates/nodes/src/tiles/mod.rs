//! Tile maps drawn in Aseprite or painted in a scene.

mod merge;

pub(crate) use merge::merge_cells;
