//! Finds and reads the entry of a position.

use puzzle_cube_algebra::tables::memory::{self, LeUint, table_struct};

use super::corner_classes::{CornerClass, CornerClasses};
use super::key::Key;
use super::layout::OptimalLayout;
use crate::solvers::simd::Kernel;

pub(crate) const PATTERNS: usize = 256;
/// The distances that have masks. The last is beyond every table, and its masks are empty.
const DISTANCES: usize = 15;

/// For each pattern, the bits that are set by a key at some distance.
pub(crate) type Masks = [LeUint<8>; PATTERNS];

table_struct! {
    /// The small parts of a table.
    pub(crate) struct OptimalLookups {
        pub(crate) corners: CornerClasses,
        pub(crate) masks: [Masks; DISTANCES],
    }
}

/// Where the bits of a key are.
#[derive(Clone, Copy, Default)]
pub(crate) struct Address {
    word: u32,
    /// The pattern in the high byte, and how far its masks are rotated in the low one.
    hash: u16,
}

impl Address {
    /// The place of `hash` in a row of `words` that starts at word `start`.
    #[inline(always)]
    pub(crate) fn new(hash: u64, start: usize, words: usize) -> Self {
        Self {
            word: start as u32 + (((hash >> 32) * words as u64) >> 32) as u32,
            hash: hash as u16,
        }
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub(crate) fn insert(self, words: &mut [LeUint<8>], masks: &Masks) {
        let mask = masks[usize::from(self.hash >> 8)].bits().rotate_left(self.hash.into());
        let word = &mut words[self.word as usize];
        *word = LeUint::new(word.bits() | mask);
    }
}

/// What the table says about one key.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    bits: u64,
    pattern: u8,
}

impl Entry {
    /// The entry that rules nothing out.
    pub(crate) const UNKNOWN: Self = Self { bits: u64::MAX, pattern: 0 };

    /// Whether the key may be within the distance of `masks`.
    #[inline(always)]
    pub(crate) fn is_within(self, masks: &Masks) -> bool {
        masks[usize::from(self.pattern)].bits() & !self.bits == 0
    }
}

#[derive(Clone, Copy)]
pub(crate) struct OptimalTable<'a> {
    pub(crate) layout: OptimalLayout,
    words: &'a [LeUint<8>],
    words_per_row: usize,
    lookups: &'a OptimalLookups,
}

impl<'a> OptimalTable<'a> {
    pub(crate) fn new(layout: OptimalLayout, bytes: &'a [u8]) -> Self {
        let [words, lookups] = memory::sections(bytes, layout.sections());
        Self {
            layout,
            words: bytemuck::cast_slice(words),
            words_per_row: layout.words_per_row(),
            lookups: bytemuck::from_bytes(lookups),
        }
    }

    /// The masks that ask for a distance of `moves` at most. In quarter turns, the distance must
    /// also have the parity of `moves`.
    #[inline(always)]
    pub(crate) fn masks(&self, moves: usize) -> &'a Masks {
        &self.lookups.masks[moves.min(DISTANCES - 1)]
    }

    #[inline(always)]
    pub(crate) fn corner_class<K: Kernel>(&self, kernel: K, state: K::State) -> CornerClass {
        self.lookups.corners.of(kernel.corner_word(state))
    }

    /// Finds the entry of `state`, whose corners are of `class`, and starts to fetch it.
    #[inline(always)]
    pub(crate) fn locate<K: Kernel>(
        &self,
        kernel: K,
        key: Key,
        state: K::State,
        class: CornerClass,
    ) -> Address {
        let [before, after] = key.conjugators(class.symmetry());
        let image = kernel.then(kernel.load(before), kernel.then(state, kernel.load(after)));
        let start = class.index() * self.words_per_row;
        let address = Address::new(key.hash(kernel, image), start, self.words_per_row);
        kernel.prefetch_once(bytemuck::cast_slice(self.words), 8 * address.word as usize);
        address
    }

    #[inline(always)]
    pub(crate) fn read(&self, address: Address) -> Entry {
        let bits = self.words[address.word as usize].bits().rotate_right(address.hash.into());
        Entry { bits, pattern: (address.hash >> 8) as u8 }
    }
}
