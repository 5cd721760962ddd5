//! An exported game's files, in one.
//!
//! | Part | Holds, with numbers little-endian |
//! |---|---|
//! | Header | `PLAYPACK`, the version (4 bytes), and the CRC-32 (4) and length (8) of all that follows |
//! | Each file | The lengths of its path, of itself and of what is stored (4 bytes each); the path; what is stored |
//!
//! A file is stored deflated if that is shorter. Bytes after the pack, such as a signature, are ignored.

mod attached;
mod program;
mod read;
mod write;

pub use attached::{BUNDLED_PACK, PLAYER_MARK};
pub use program::{Program, System};
pub use read::Pack;
pub use write::PackWriter;

/// What a pack starts with, in every version.
const MAGIC: [u8; 8] = *b"PLAYPACK";
const VERSION: u32 = 1;
const HEADER_BYTES: usize = 24;

const MAX_FILES: usize = 1_000_000;
const MAX_PATH_BYTES: usize = 4096;
const MAX_PACK_BYTES: u64 = 4 << 30;
