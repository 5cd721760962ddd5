use std::io;

use playfield_world::Store;

/// Saves in the cloud, with a copy on this machine for when the game runs without a client.
pub(super) struct Mirrored {
    pub local: Box<dyn Store>,
    pub cloud: Box<dyn Store>,
}

/// The local file that holds what this machine last sent to the cloud.
fn last_sent(name: &str) -> String {
    format!("{name}.sent")
}

impl Store for Mirrored {
    /// The cloud's file may come from another machine, so it wins, unless the game has since saved
    /// on this one without a client.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let local = self.local.read(name);
        match (&local, self.local.read(&last_sent(name))) {
            (Ok(Some(now)), Ok(Some(sent))) if *now != sent => local,
            _ => self.cloud.read(name)?.map_or(local, |bytes| Ok(Some(bytes))),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.local.write(name, bytes)?;
        // A full cloud must not keep its older file, which would win over the new one.
        self.cloud.write(name, bytes).or_else(|_| self.cloud.remove(name))?;
        self.local.write(&last_sent(name), bytes)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.local.remove(name).and(self.cloud.remove(name)).and(self.local.remove(&last_sent(name)))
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
