//! Fetching scripts' memory before their turn. Thousands of them outgrow the processor's cache, and an
//! `update` would then spend half its time waiting for its table and its node.

use std::ptr;

use playfield_world::ScriptId;

use crate::host::Host;

/// Enough updates for memory to arrive.
const AHEAD: usize = 6;

/// The addresses that the last step's updates used, in order. The next step's are nearly always the
/// same, and one that is out of date does no harm, since it is never read.
#[derive(Default)]
pub(crate) struct Trail {
    updates: Vec<[usize; 8]>,
    next: usize,
}

impl Trail {
    /// Goes back to the first update.
    pub fn restart(&mut self) {
        self.updates.truncate(self.next);
        self.next = 0;
    }

    /// Notes what a script's update is about to use: its stage, its node's handle, its table and that
    /// table's first four fields.
    #[inline]
    pub fn visit_script(&mut self, host: &Host, script: ScriptId) {
        if cfg!(not(target_arch = "x86_64")) {
            return;
        }
        let (world, instances) = (host.world(), host.instances.borrow());
        let Some((attached, [table, handle])) = world.scripts.get(script).zip(instances.addresses(script))
        else {
            return;
        };
        // SAFETY: the instance keeps its table alive. With 64 bits a `LuaTable` is six words, and the fifth is
        // where its fields are.
        let fields = unsafe { table.cast::<usize>().add(4).read() };
        let (stage, table, handle) = (ptr::from_ref(&attached.stage).addr(), table.addr(), handle.addr());
        // Each may lie across two lines of the cache, and Luau's header comes before a handle.
        self.visit([
            stage,
            handle.wrapping_sub(16),
            handle + 8,
            table,
            table + 40,
            fields,
            fields + 64,
            fields + 120,
        ]);
    }

    /// Notes an update's addresses, and asks for those of one that came later last time.
    #[inline]
    fn visit(&mut self, addresses: [usize; 8]) {
        if let Some(later) = self.updates.get(self.next + AHEAD) {
            later.iter().copied().for_each(prefetch);
        }
        match self.updates.get_mut(self.next) {
            Some(place) => *place = addresses,
            None => self.updates.push(addresses),
        }
        self.next += 1;
    }
}

#[cfg(target_arch = "x86_64")]
#[inline]
fn prefetch(address: usize) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
    // SAFETY: it is only a hint, which may be given any address, and every x86-64 has it.
    unsafe { _mm_prefetch(ptr::without_provenance(address), _MM_HINT_T0) }
}

#[cfg(not(target_arch = "x86_64"))]
fn prefetch(_: usize) {}
