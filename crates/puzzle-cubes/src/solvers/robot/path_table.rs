//! A hash table of paths that answers in one read. It drops what does not fit, and may give a path
//! of another key.

use puzzle_base::prefetch;
use puzzle_search::TableMemory;

use super::path::Path;

/// The most steps of a path in a table.
pub(super) const MAX_LENGTH: u8 = 10;
const PATH_BITS: u32 = Path::bits(MAX_LENGTH);
/// A coset of phase 1 has this many bits.
const KEY_BITS: u32 = 28;

/// A bucket is one cache line. It has a check byte for each of its eight entries, which is 0 if there
/// is none, and then seven bytes for each: a path and a symmetry.
const BUCKET: usize = 64;
const ONES: u64 = u64::MAX / 0xff;

/// Where a key belongs.
#[derive(Clone, Copy, Default)]
pub(super) struct Slot {
    bucket: u32,
    check: u8,
}

pub(super) struct PathTable(pub(super) TableMemory);

/// The buckets of a table, borrowed so that a look-up makes no indirect call.
#[derive(Clone, Copy)]
pub(super) struct Buckets<'a>(&'a [[u8; BUCKET]]);

impl PathTable {
    /// The bytes of each entry.
    pub(super) const ENTRY: usize = 8;

    pub(super) fn buckets(&self) -> Buckets<'_> {
        Buckets(self.0.as_chunks().0)
    }

    /// Adds `entries`, each a slot with a symmetry below 16, and a path.
    pub(super) fn insert(&mut self, entries: &[((Slot, u8), Path)]) {
        let buckets = self.0.as_chunks_mut::<BUCKET>().0;
        for ((slot, _), _) in entries {
            Buckets(buckets).prefetch(*slot);
        }
        for &((slot, symmetry), path) in entries {
            let bucket = &mut buckets[slot.bucket as usize];
            let place = places_with(bucket, 0).trailing_zeros() as usize / 8;
            if place < 8 {
                let entry = path.0 | u64::from(symmetry) << PATH_BITS;
                bucket[place] = slot.check;
                bucket[8 + 7 * place..][..7].copy_from_slice(&entry.to_le_bytes()[..7]);
            }
        }
    }
}

impl Slot {
    /// The slot of the low 28 bits of `key`, in a table of this many bytes. From 64 MiB up, next to
    /// no two keys share one.
    #[inline(always)]
    pub(super) fn new(key: u32, bytes: usize) -> Self {
        let hash = key.wrapping_mul(0x9e37_79b1) % (1 << KEY_BITS);
        let bucket = (u64::from(hash) * (bytes / BUCKET) as u64) >> KEY_BITS;
        Self { bucket: bucket as u32, check: (hash as u8).max(1) }
    }
}

impl<'a> Buckets<'a> {
    #[inline(always)]
    pub(super) fn slot(self, key: u32) -> Slot {
        Slot::new(key, size_of_val(self.0))
    }

    #[inline(always)]
    pub(super) fn prefetch(self, slot: Slot) {
        prefetch(self.0.as_ptr().addr() + slot.bucket as usize * BUCKET);
    }

    /// The paths in `slot`, each with its symmetry.
    #[inline(always)]
    pub(super) fn get(self, slot: Slot) -> impl Iterator<Item = (Path, usize)> + 'a {
        let bucket = &self.0[slot.bucket as usize];
        let mut places = places_with(bucket, slot.check);
        core::iter::from_fn(move || {
            let place = (places != 0).then(|| places.trailing_zeros() as usize / 8)?;
            places &= places - 1;
            let entry = u64::from_le_bytes(*bucket[7 + 7 * place..].first_chunk()?) >> 8;
            Some((Path(entry % (1 << PATH_BITS)), (entry >> PATH_BITS) as usize))
        })
    }

    #[inline(always)]
    pub(super) fn has(self, slot: Slot) -> bool {
        places_with(&self.0[slot.bucket as usize], slot.check) != 0
    }
}

/// The top bit of each check byte that equals `check`.
#[inline(always)]
fn places_with(bucket: &[u8; BUCKET], check: u8) -> u64 {
    let differences = u64::from_le_bytes(bucket.as_chunks().0[0]) ^ (ONES * u64::from(check));
    let low_bits = 0x7f * ONES;
    !(((differences & low_bits) + low_bits) | differences | low_bits)
}
