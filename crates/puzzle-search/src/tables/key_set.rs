use alloc::vec;
use alloc::vec::Vec;

/// A hash set of keys of equal width, which numbers them in the order of their arrival.
pub(crate) struct KeySet {
    width: usize,
    len: usize,
    keys: Vec<u64>,
    /// One more than the number of a key, or 0. At most half are in use.
    slots: Vec<u32>,
}

impl KeySet {
    pub(crate) fn new(width: usize) -> Self {
        Self { width, len: 0, keys: Vec::new(), slots: vec![0; 64] }
    }

    /// The most bytes that a key of `width` words takes, even while the set grows.
    pub(crate) fn bytes_per_key(width: usize) -> usize {
        12 * width + 16
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    pub(crate) fn key(&self, number: usize) -> &[u64] {
        &self.keys[number * self.width..][..self.width]
    }

    pub(crate) fn find(&self, key: &[u64]) -> Option<usize> {
        (self.slots[self.slot(key)] as usize).checked_sub(1)
    }

    /// The number of `key`, unless it is new and there is no room: `limit` keys, or no memory.
    pub(crate) fn insert(&mut self, key: &[u64], limit: usize) -> Option<usize> {
        let slot = self.slot(key);
        if let Some(number) = (self.slots[slot] as usize).checked_sub(1) {
            return Some(number);
        } else if self.len >= limit {
            return None;
        } else if self.keys.len() == self.keys.capacity() {
            self.keys.try_reserve_exact((self.len / 2 + 32) * self.width).ok()?;
        }
        self.keys.extend_from_slice(key);
        self.len += 1;
        self.slots[slot] = self.len as u32;
        if 2 * self.len > self.slots.len() {
            self.grow()?;
        }
        Some(self.len - 1)
    }

    fn grow(&mut self) -> Option<()> {
        let count = self.slots.len();
        self.slots.try_reserve_exact(count).ok()?;
        self.slots.clear();
        self.slots.resize(2 * count, 0);
        for number in 0..self.len {
            let slot = self.slot(self.key(number));
            self.slots[slot] = number as u32 + 1;
        }
        Some(())
    }

    /// The slot that has `key`, or else the free one where it belongs.
    fn slot(&self, key: &[u64]) -> usize {
        let hash = key.iter().fold(0, |hash: u64, word| {
            let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
            (product >> 64) as u64 ^ product as u64
        });
        let mask = self.slots.len() - 1;
        let mut slot = (hash.wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as usize & mask;
        // Keys are a word or two, for which a call of `memcmp` would take most of the time.
        let differs = |number: usize| self.key(number).iter().zip(key).any(|(a, b)| a != b);
        while (self.slots[slot] as usize).checked_sub(1).is_some_and(differs) {
            slot = (slot + 1) & mask;
        }
        slot
    }
}
