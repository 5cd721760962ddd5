use std::io;

use playfield_world::Store;

/// Saves in the cloud, with a copy on this machine for when the game runs without a client.
pub(super) struct Mirrored {
    pub local: Box<dyn Store>,
    pub cloud: Box<dyn Store>,
}

impl Store for Mirrored {
    /// The cloud's file may come from another machine, so it wins.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.cloud.read(name)?.map_or_else(|| self.local.read(name), |bytes| Ok(Some(bytes)))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.local.write(name, bytes)?;
        // A full cloud must not keep its older file, which would win over the new one.
        self.cloud.write(name, bytes).or_else(|_| self.cloud.remove(name))
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.local.remove(name).and(self.cloud.remove(name))
    }

    fn names(&self) -> Vec<String> {
        let mut names = [self.local.names(), self.cloud.names()].concat();
        names.sort();
        names.dedup();
        names
    }

    fn shown_name(&self, name: &str) -> String {
        self.local.shown_name(name)
    }
}
