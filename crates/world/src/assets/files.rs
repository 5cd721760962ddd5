//! Where a project's files come from.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The largest file that is read.
#[doc(hidden)]
pub const MAX_FILE_BYTES: u64 = 512 << 20;

/// One thing in a folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    /// Its name, spelled as it is stored.
    pub name: String,
    /// Whether it is a folder rather than a file.
    pub is_folder: bool,
}

/// A tree of files. Paths start at its top, use `/`, and have no `.` or `..`; the top is `""`.
pub trait Files {
    /// A file's bytes.
    fn read(&self, path: &str) -> io::Result<Vec<u8>>;
    /// What a folder holds, in any order; nothing if there is no such folder.
    fn list(&self, folder: &str) -> Vec<Entry>;
    /// What diagnostics call a file.
    fn shown_name(&self, path: &str) -> String {
        path.into()
    }
    /// Where a file or folder is, or would be, on disk, so that it can be watched for changes.
    fn place_on_disk(&self, _path: &str) -> Option<PathBuf> {
        None
    }
}

/// A folder on disk. Nothing outside it can be reached, even through a symbolic link.
pub struct DiskFiles {
    top: PathBuf,
}

impl DiskFiles {
    /// The files under `top`. Diagnostics spell their paths starting from `top` as it is given.
    pub fn new(top: impl Into<PathBuf>) -> Self {
        Self { top: top.into() }
    }

    /// The files under `top`, and the path among them of one that a person named as `given`. `top` and
    /// `real`, where that file is, are canonical. Diagnostics spell the folder as the person did.
    #[doc(hidden)]
    pub fn around(given: &Path, real: &Path, top: &Path) -> (Self, String) {
        let inside = real.strip_prefix(top).unwrap_or(real);
        let own = given.ancestors().nth(inside.components().count()).filter(|_| given.ends_with(inside));
        let leads_there = |own: &&Path| Path::new(".").join(own).canonicalize().is_ok_and(|own| own == top);
        (Self::new(own.filter(leads_there).unwrap_or(top)), inside.to_string_lossy().replace('\\', "/"))
    }

    fn real_path(&self, path: &str) -> io::Result<PathBuf> {
        let top = Path::new(".").join(&self.top).canonicalize()?;
        let real = top.join(path).canonicalize()?;
        if real.starts_with(top) {
            Ok(real)
        } else {
            Err(io::Error::other("it is a link out of the project's folder"))
        }
    }
}

impl Files for DiskFiles {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let path = self.real_path(path)?;
        let metadata = fs::metadata(&path)?;
        if !metadata.is_file() {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        if metadata.len() > MAX_FILE_BYTES {
            let message = format!("it is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
        }
        fs::read(path)
    }

    fn list(&self, folder: &str) -> Vec<Entry> {
        let found = self.real_path(folder).and_then(fs::read_dir).into_iter().flatten().flatten();
        let entry = |found: fs::DirEntry| {
            let kind = found.file_type().ok()?;
            // A link to a folder that holds it would make the tree endless.
            let is_folder = kind.is_dir() || kind.is_symlink() && leads_elsewhere(&found.path());
            Some(Entry { name: found.file_name().into_string().ok()?, is_folder })
        };
        found.filter_map(entry).collect()
    }

    fn shown_name(&self, path: &str) -> String {
        self.top.strip_prefix(".").unwrap_or(&self.top).join(path).display().to_string()
    }

    fn place_on_disk(&self, path: &str) -> Option<PathBuf> {
        Some(Path::new(".").join(&self.top).join(path))
    }
}

fn leads_elsewhere(link: &Path) -> bool {
    link.canonicalize().is_ok_and(|target| target.is_dir() && !link.starts_with(target))
}

/// Files kept in memory: a game built into a program, or a test's.
#[derive(Clone, Debug, Default)]
pub struct MemoryFiles(BTreeMap<String, Vec<u8>>);

impl MemoryFiles {
    /// Adds or replaces a file.
    pub fn with(mut self, path: &str, content: impl AsRef<[u8]>) -> Self {
        self.0.insert(path.into(), content.as_ref().into());
        self
    }
}

impl Files for MemoryFiles {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        self.0.get(path).cloned().ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    fn list(&self, folder: &str) -> Vec<Entry> {
        let prefix = crate::paths::join(folder, "");
        let inside = self.0.range(prefix.clone()..).map_while(|(path, _)| path.strip_prefix(&prefix));
        let entry = |rest: &str| Entry {
            name: rest.split('/').next().unwrap_or(rest).into(),
            is_folder: rest.contains('/'),
        };
        let mut entries: Vec<_> = inside.map(entry).collect();
        entries.dedup();
        entries
    }
}
