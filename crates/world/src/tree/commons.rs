//! Where nodes' common properties are kept. Those that are all as their kind starts share one entry.

use playfield_schema::Text;

use super::{Common, Record};
use crate::kinds::KindId;

#[derive(Default)]
pub(super) struct Commons {
    entries: Vec<Common>,
    free: Vec<u32>,
    /// By kind, the entry that its nodes start with.
    shared: Vec<Option<u32>>,
}

impl Commons {
    /// The entry that a new node starts with. It is named after its kind.
    pub fn shared_by(&mut self, kind: KindId, name: &'static str) -> u32 {
        self.shared.resize(self.shared.len().max(kind.index() + 1), None);
        *self.shared[kind.index()].get_or_insert_with(|| {
            self.entries.push(Common { name: Text::new_static(name), ..Common::default() });
            self.entries.len() as u32 - 1
        })
    }

    #[inline]
    pub fn of(&self, record: &Record) -> &Common {
        &self.entries[record.common as usize]
    }

    #[inline]
    pub fn of_mut(&mut self, record: &mut Record) -> &mut Common {
        if !record.owns_common {
            self.copy_for(record);
        }
        &mut self.entries[record.common as usize]
    }

    fn copy_for(&mut self, record: &mut Record) {
        let copy = self.of(record).clone();
        (record.common, record.owns_common) = (self.free.pop().unwrap_or(self.entries.len() as u32), true);
        match self.entries.get_mut(record.common as usize) {
            Some(entry) => *entry = copy,
            None => self.entries.push(copy),
        }
    }

    pub fn release(&mut self, record: &Record) {
        if record.owns_common {
            self.entries[record.common as usize] = Common::default();
            self.free.push(record.common);
        }
    }
}
