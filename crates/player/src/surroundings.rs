//! The files round a level that is opened by itself.

use std::io;
use std::path::{Path, PathBuf};

use playfield_world::{DiskFiles, Entry, Files};

/// Everything beside and above a file, since a level's tilesets are often in a neighbouring folder.
pub(crate) struct Surroundings {
    disk: DiskFiles,
    /// The file's folder, from the top.
    folder: PathBuf,
    /// The same folder as the person wrote it.
    given: PathBuf,
}

impl Surroundings {
    /// The files round `given`, whose real path is `real`, and its path among them.
    pub fn of(given: &Path, real: &Path) -> (Self, String) {
        let folder = real.parent().unwrap_or(real);
        let top = folder.ancestors().take_while(|above| above.read_dir().is_ok()).last().unwrap_or(folder);
        let inside = real.strip_prefix(top).unwrap_or(real);
        let leads_there =
            |own: &&Path| Path::new(".").join(own).canonicalize().is_ok_and(|own| own == folder);
        let given = given.parent().filter(leads_there).unwrap_or(folder).into();
        let files =
            Self { disk: DiskFiles::new(top), folder: inside.parent().unwrap_or(inside).into(), given };
        (files, inside.to_string_lossy().replace('\\', "/"))
    }
}

impl Files for Surroundings {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        self.disk.read(path)
    }

    fn list(&self, folder: &str) -> Vec<Entry> {
        self.disk.list(folder)
    }

    fn place_on_disk(&self, path: &str) -> Option<PathBuf> {
        self.disk.place_on_disk(path)
    }

    fn shown_name(&self, path: &str) -> String {
        let mut shown = self.given.clone();
        for above in self.folder.ancestors() {
            if let Ok(rest) = Path::new(path).strip_prefix(above) {
                return shown.join(rest).display().to_string();
            }
            if shown.file_name().is_none() || !shown.pop() {
                shown.push("..");
            }
        }
        self.disk.shown_name(path)
    }
}
