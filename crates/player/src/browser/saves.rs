use std::io;

use base64::prelude::{BASE64_STANDARD, Engine};
use playfield_world::Store;

use super::page;

/// Local storage holds only text. What is not text, or starts with this, is kept as this and base64.
const ENCODED: &str = "base64:";

/// One game's part of the storage that all the pages of a site share.
pub(super) struct LocalStorage {
    prefix: String,
}

impl LocalStorage {
    pub fn of(game: &str) -> Self {
        Self { prefix: format!("playfield/{game}/") }
    }

    fn key(&self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }
}

impl Store for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let decode = |value: String| match value.strip_prefix(ENCODED) {
            Some(encoded) => BASE64_STANDARD.decode(encoded).map_err(io::Error::other),
            None => Ok(value.into_bytes()),
        };
        page::get(&self.key(name)).map(decode).transpose()
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let refusal = match str::from_utf8(bytes) {
            Ok(text) if !text.starts_with(ENCODED) => page::set(&self.key(name), text),
            _ => page::set(&self.key(name), &format!("{ENCODED}{}", BASE64_STANDARD.encode(bytes))),
        };
        refusal.map_or(Ok(()), |reason| Err(io::Error::other(reason)))
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        page::remove(&self.key(name));
        Ok(())
    }

    fn names(&self) -> Vec<String> {
        page::keys().iter().filter_map(|key| key.strip_prefix(&self.prefix)).map(Into::into).collect()
    }
}
