//! How much one file, with those it names, may ask for.

/// Cells of one Tiled layer: 8192 by 4096.
pub(crate) const MAX_LAYER_CELLS: usize = 1 << 25;
/// Cells of all layers, empty ones included.
pub(crate) const MAX_CELLS_READ: usize = 1 << 28;
/// Cells in the chunks that hold a tile.
pub(crate) const MAX_CELLS_KEPT: usize = 1 << 26;
/// Different tiles in use.
pub(crate) const MAX_TILES: usize = 1 << 20;
/// Layers, entities and the fields that entities inherit.
pub(crate) const MAX_PARTS: usize = 2_000_000;
/// Groups inside groups, and lists or classes inside one another.
pub(crate) const MAX_NESTING: usize = 32;
/// The size of a place or a length. Beyond it, 32 bits cannot tell one pixel from the next.
pub(crate) const MAX_DISTANCE: f64 = 16_777_216.0;
/// The problems that are listed.
pub(crate) const MAX_PROBLEMS: usize = 100;
