//! Where a game keeps what it saves.

use std::path::PathBuf;
use std::{fs, io};

use playfield_document::write_atomically;
use playfield_world::{MAX_SAVE_BYTES, Store, World, safe_file_name};

/// The folder of a game whose project has no `name`.
const NAMELESS: &str = "Untitled";

/// Where saves, bindings and achievements are kept.
#[derive(Default)]
#[non_exhaustive]
pub enum Storage {
    /// In memory, for this run only. So tests and tools never touch a player's files.
    #[default]
    Memory,
    /// The player's own: `GAME/saves` in the platform's data folder, and Steam where it is there.
    /// In a browser, its local storage.
    Player,
    /// In this folder, which is made when it is first needed.
    Folder(PathBuf),
    /// Anywhere else.
    Custom(Box<dyn Store>),
}

impl Storage {
    pub(crate) fn install(self, world: &mut World) {
        match self {
            Self::Memory => {}
            Self::Player => {
                let name = Some(world.assets.project.name.trim()).filter(|name| !name.is_empty());
                world.saves.store = crate::host::players_store(&safe_file_name(name.unwrap_or(NAMELESS)));
                #[cfg(feature = "steam")]
                crate::steam::connect(world);
            }
            Self::Folder(folder) => world.saves.store = Box::new(DiskStore(folder)),
            Self::Custom(store) => world.saves.store = store,
        }
    }
}

pub(crate) struct DiskStore(pub PathBuf);

fn unless_absent<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        outcome => outcome.map(Some),
    }
}

impl Store for DiskStore {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.0.join(name);
        match unless_absent(fs::metadata(&path))? {
            None => Ok(None),
            Some(found) if !found.is_file() => Err(io::Error::other("it is not an ordinary file")),
            Some(found) if found.len() > MAX_SAVE_BYTES as u64 => {
                Err(io::Error::other(format!("it is larger than the limit of {} MiB", MAX_SAVE_BYTES >> 20)))
            }
            Some(_) => fs::read(path).map(Some),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        write_atomically(&self.0.join(name), bytes).map_err(|problem| io::Error::other(problem.message()))
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        unless_absent(fs::remove_file(self.0.join(name))).map(drop)
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        entries
            .filter(|entry| entry.path().is_file())
            .filter_map(|entry| entry.file_name().into_string().ok())
            .collect()
    }

    fn shown_name(&self, name: &str) -> String {
        self.0.join(name).display().to_string()
    }
}
