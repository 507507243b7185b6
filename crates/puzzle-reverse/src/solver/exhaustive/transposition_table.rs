use alloc::vec::Vec;

use spin::mutex::SpinMutex;

use crate::solver::resources::can_allocate;
use crate::stack_pair::StackPair;

const SHARDS: usize = 16;
const MAX_BYTES: usize = 128 << 20;

/// The stacks whose search has begun, each with the slack that it had.
///
/// A new entry replaces the one in its slot. Entries hold whole stacks, so a collision of hashes
/// never prunes the wrong one.
pub(super) struct TranspositionTable<P: StackPair> {
    shards: [SpinMutex<Shard<P>>; SHARDS],
}

struct Shard<P: StackPair> {
    slots: Vec<Option<Entry<P>>>,
    written: usize,
}

struct Entry<P: StackPair> {
    key: P::Key,
    hash: u32,
    slack: u16,
}

impl<P: StackPair> TranspositionTable<P> {
    pub(super) fn new() -> Self {
        Self {
            shards: [(); SHARDS].map(|()| SpinMutex::new(Shard { slots: Vec::new(), written: 0 })),
        }
    }

    /// Records `pair`, and says whether it is new or has more `slack` than before.
    pub(super) fn insert(&self, pair: &P, slack: u16) -> bool {
        let hash = (pair.hash() >> 32) as u32;
        let mut shard = self.shards[hash as usize % SHARDS].lock();
        // It starts small, so that an easy stack does not pay for clearing it.
        if 2 * shard.written >= shard.slots.len()
            && shard.slots.len() * pair.bytes() < MAX_BYTES / SHARDS / 2
        {
            shard.grow(pair.bytes());
        }
        let slot = shard.slot(hash);
        if slot.as_ref().is_some_and(|old| old.slack >= slack && old.key == *pair.key()) {
            return false;
        }
        *slot = Some(Entry { key: pair.key().clone(), hash, slack });
        shard.written = shard.written.saturating_add(1).min(shard.slots.len());
        true
    }
}

impl<P: StackPair> Shard<P> {
    fn slot(&mut self, hash: u32) -> &mut Option<Entry<P>> {
        let index = (u64::from(hash) * self.slots.len() as u64) >> 32;
        &mut self.slots[index as usize]
    }

    #[cold]
    fn grow(&mut self, entry_bytes: usize) {
        if !can_allocate(4 * self.slots.len() * entry_bytes) {
            // Try again once half of the slots have been rewritten.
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
