use std::fs;
use std::path::Path;
use std::time::SystemTime;

/// What tells one version of a file or folder from the next, without reading it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    pub(super) length: u64,
    modified: Option<SystemTime>,
    /// Tells a file from another that was moved into its place with the same length and time.
    inode: u64,
    pub(super) is_folder: bool,
}

impl Stamp {
    /// `None` if nothing is there.
    pub fn of(place: &Path) -> Option<Self> {
        let metadata = fs::metadata(place).ok()?;
        #[cfg(unix)]
        let inode = std::os::unix::fs::MetadataExt::ino(&metadata);
        #[cfg(not(unix))]
        let inode = 0;
        Some(Self {
            length: metadata.len(),
            modified: metadata.modified().ok(),
            inode,
            is_folder: metadata.is_dir(),
        })
    }
}
