//! The Steam client. Names are checked for NUL, at which `steamworks` would panic.

use std::io::{self, Read, Write};

use playfield_document::{Code, Diagnostic};
use playfield_nodes::steam::{self, Service};
use playfield_world::{MAX_SAVE_BYTES, Saves, Store, World};
use steamworks::{Client, SteamFile};

/// Uses the client if the project has an app id and the client is running.
pub(crate) fn connect(world: &mut World) {
    let app = world.assets.project.steam_app_id;
    if app != 0 {
        match Client::init_app(app) {
            Ok(client) => steam::connect(world, Steamworks(client)),
            Err(error) => eprintln!("note: playing without Steam: {error}"),
        }
    }
}

#[derive(Clone)]
struct Steamworks(Client);

fn usable(name: &str) -> Result<&str, ()> {
    if name.contains('\0') { Err(()) } else { Ok(name) }
}

impl Service for Steamworks {
    fn is_unlocked(&self, achievement: &str) -> bool {
        usable(achievement).and_then(|name| self.0.user_stats().achievement(name).get()) == Ok(true)
    }

    fn set_unlocked(&mut self, achievement: &str, unlocked: bool) -> Result<(), String> {
        let stats = self.0.user_stats();
        usable(achievement)
            .map(|name| stats.achievement(name))
            .and_then(|found| if unlocked { found.set() } else { found.clear() })
            .map_err(|()| format!("Steam has no achievement {achievement:?} for this game"))
    }

    /// Each stat is either whole or not on Steam, and only the matching call works.
    fn stat(&self, name: &str) -> f64 {
        let stats = self.0.user_stats();
        let read = |name| {
            stats.get_stat_i32(name).map(f64::from).or_else(|()| stats.get_stat_f32(name).map(f64::from))
        };
        usable(name).and_then(read).unwrap_or(0.0)
    }

    fn set_stat(&mut self, name: &str, value: f64) -> Result<(), String> {
        let stats = self.0.user_stats();
        let write = |name| {
            stats.set_stat_i32(name, value as i32).or_else(|()| stats.set_stat_f32(name, value as f32))
        };
        usable(name)
            .and_then(write)
            .map_err(|()| format!("Steam has no stat {name:?} for this game, or refuses {value}"))
    }

    fn store(&mut self, _: &mut Saves) -> Result<(), Diagnostic> {
        let refused = |()| Diagnostic::new(Code::BadValue, "Steam did not take the achievements and stats");
        self.0.user_stats().store_stats().map_err(refused)
    }

    fn cloud(&self) -> Option<Box<dyn Store>> {
        let cloud = self.0.remote_storage();
        (cloud.is_cloud_enabled_for_account() && cloud.is_cloud_enabled_for_app())
            .then(|| Box::new(self.clone()) as _)
    }

    fn poll(&mut self) {
        self.0.run_callbacks();
    }
}

impl Steamworks {
    fn file(&self, name: &str) -> io::Result<SteamFile> {
        Ok(self.0.remote_storage().file(usable(name).map_err(|()| io::ErrorKind::InvalidInput)?))
    }
}

impl Store for Steamworks {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let (file, mut bytes) = (self.file(name)?, Vec::new());
        if !file.exists() {
            return Ok(None);
        }
        file.read().take(MAX_SAVE_BYTES as u64).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.file(name)?.write().write_all(bytes)?;
        // The writer commits as it is dropped, and does not say whether that worked.
        if self.read(name)?.is_some_and(|kept| kept == bytes) {
            Ok(())
        } else {
            Err(io::Error::other("Steam did not keep it"))
        }
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        let file = self.file(name)?;
        if !file.exists() || file.delete() {
            Ok(())
        } else {
            Err(io::Error::other("Steam did not delete it"))
        }
    }

    fn names(&self) -> Vec<String> {
        self.0.remote_storage().files().into_iter().map(|file| file.name).collect()
    }
}
