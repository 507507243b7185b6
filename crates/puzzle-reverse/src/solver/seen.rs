//! The stacks that a proof has already taken up.

use alloc::vec::Vec;

use spin::mutex::SpinMutex;

use super::memory;
use crate::rows::Rows;

const SHARDS: usize = 16;
const MOST_BYTES: usize = 128 << 20;

/// A table that forgets when it must. It keeps whole stacks, so it never mistakes one for another.
pub(super) struct Seen<R: Rows> {
    shards: [SpinMutex<Shard<R>>; SHARDS],
}

struct Shard<R: Rows> {
    slots: Vec<Option<Entry<R>>>,
    written: usize,
}

struct Entry<R: Rows> {
    key: R::Key,
    hash: u32,
    slack: u16,
}

impl<R: Rows> Seen<R> {
    pub(super) fn new() -> Self {
        Self {
            shards: [(); SHARDS].map(|()| SpinMutex::new(Shard { slots: Vec::new(), written: 0 })),
        }
    }

    /// Notes `rows`, and says whether it is new or has more `slack` than before.
    pub(super) fn insert(&self, rows: &R, slack: u16) -> bool {
        let hash = (rows.hash() >> 32) as u32;
        let mut shard = self.shards[hash as usize % SHARDS].lock();
        // It starts small, so that an easy stack does not pay for clearing it.
        if 2 * shard.written >= shard.slots.len()
            && shard.slots.len() * rows.bytes() < MOST_BYTES / SHARDS / 2
        {
            shard.grow(rows.bytes());
        }
        let slot = shard.slot(hash);
        if slot.as_ref().is_some_and(|old| old.slack >= slack && old.key == *rows.key()) {
            return false;
        }
        *slot = Some(Entry { key: rows.key().clone(), hash, slack });
        shard.written = shard.written.saturating_add(1).min(shard.slots.len());
        true
    }
}

impl<R: Rows> Shard<R> {
    fn slot(&mut self, hash: u32) -> &mut Option<Entry<R>> {
        let index = (u64::from(hash) * self.slots.len() as u64) >> 32;
        &mut self.slots[index as usize]
    }

    #[cold]
    fn grow(&mut self, entry_bytes: usize) {
        if !memory::can_spare(4 * self.slots.len() * entry_bytes) {
            // It asks again once half of its slots are rewritten.
            self.written = 0;
            return;
        }
        let old = core::mem::take(&mut self.slots);
        self.slots.resize_with((4 * old.len()).max(16), || None);
        for entry in old.into_iter().flatten() {
            let slot = self.slot(entry.hash);
            *slot = Some(entry);
        }
    }
}
