//! A cache that forgets what recent frames have not used.

use std::borrow::Borrow;
use std::hash::Hash;

use rustc_hash::FxHashMap;

/// How long an unused entry is kept while there is room.
const IDLE_FRAMES: u64 = 300;
/// What an entry is taken to cost besides its contents, so that tiny ones are bounded too.
const ENTRY_BYTES: usize = 256;

pub(super) struct Cache<K, V> {
    entries: FxHashMap<K, Entry<V>>,
    bytes: usize,
    /// Past this many bytes, only what the last frame used is kept.
    budget: usize,
    frame: u64,
}

struct Entry<V> {
    value: V,
    bytes: usize,
    last_used: u64,
}

impl<K: Hash + Eq, V: Clone> Cache<K, V> {
    pub fn new(budget: usize) -> Self {
        Self { entries: FxHashMap::default(), bytes: 0, budget, frame: 0 }
    }

    pub fn get<Q: Hash + Eq + ?Sized>(&mut self, key: &Q) -> Option<V>
    where
        K: Borrow<Q>,
    {
        let entry = self.entries.get_mut(key)?;
        entry.last_used = self.frame;
        Some(entry.value.clone())
    }

    /// Stores a value under a key that [`Cache::get`] did not find.
    pub fn insert(&mut self, key: K, value: V, bytes: usize) {
        let bytes = bytes + ENTRY_BYTES;
        self.bytes += bytes;
        self.entries.insert(key, Entry { value, bytes, last_used: self.frame });
    }

    /// Whether it has grown far past its budget since the last frame ended.
    pub fn is_overflowing(&self) -> bool {
        self.bytes > 4 * self.budget
    }

    pub fn end_frame(&mut self) {
        if self.bytes > self.budget {
            self.keep_used_since(self.frame);
        } else if self.frame.is_multiple_of(IDLE_FRAMES) {
            self.keep_used_since(self.frame.saturating_sub(IDLE_FRAMES));
        }
        self.frame += 1;
    }

    #[expect(clippy::disallowed_methods, reason = "a sum has no order")]
    fn keep_used_since(&mut self, frame: u64) {
        self.entries.retain(|_, entry| entry.last_used >= frame);
        self.bytes = self.entries.values().map(|entry| entry.bytes).sum();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn idle_entries_are_forgotten_and_used_ones_kept() {
        let mut cache = Cache::new(10_000);
        cache.insert("idle", 1, 0);
        cache.insert("used", 2, 0);
        for _ in 0..=2 * IDLE_FRAMES {
            assert_eq!(cache.get("used"), Some(2));
            cache.end_frame();
        }
        assert_eq!(cache.get("idle"), None);
    }

    #[test]
    fn a_new_entry_every_frame_stays_within_the_budget() {
        let mut cache = Cache::new(10_000);
        for frame in 0..1000 {
            cache.insert(frame, (), 1000);
            cache.end_frame();
            assert!(cache.bytes <= 10_000);
        }
    }
}
