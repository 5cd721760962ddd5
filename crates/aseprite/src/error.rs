/// Why a file could not be read or written, or a sheet not laid out.
///
/// Offsets count bytes from the start of the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The bytes are some other kind of file.
    #[error("not an Aseprite file: the magic number at byte 4 is wrong")]
    NotAseprite,
    /// The file, or a frame or chunk in it, ends before its contents do.
    #[error("the {part} is cut off at byte {offset}")]
    Truncated {
        /// Where it ends.
        offset: usize,
        /// `"file"`, `"frame"` or `"chunk"`.
        part: &'static str,
    },
    /// The file contradicts itself or the format.
    #[error("{cause} (at byte {offset})")]
    Invalid {
        /// Where reading stopped.
        offset: usize,
        /// What is wrong there.
        cause: String,
    },
    /// The file goes past one of the [`limits`](crate::limits).
    #[error("too large: {cause} (at byte {offset})")]
    TooLarge {
        /// Where reading stopped.
        offset: usize,
        /// What is too large, and the limit.
        cause: String,
    },
    /// The frames together go past one of the [`limits`](crate::limits).
    #[error("too large for one sheet: {0}")]
    SheetTooLarge(String),
    /// The sprite contradicts itself, or holds something the format has no room for.
    #[error("cannot be written as an Aseprite file: {0}")]
    Unwritable(String),
}

impl Error {
    /// Whether the input may be sound, and was refused only for its size.
    pub fn is_limit(&self) -> bool {
        matches!(self, Self::TooLarge { .. } | Self::SheetTooLarge(_))
    }
}
