//! Finds and reads the entry of a position.

use core::ops::Range;

use puzzle_cube_algebra::tables::memory::{self, LeUint, table_struct};

use super::corner_classes::{CLASSES, CornerClass, CornerClasses, corner_coordinate};
use super::key::Key;
use super::layout::OptimalLayout;
use crate::model::Cubies;
use crate::solvers::simd::{Kernel, Portable};
use crate::solvers::tables::error::TableError;

/// The states whose entries are found in one go.
const GROUP: usize = 64;
/// How many entries before its read an entry is prefetched for the second time.
const PREFETCH_DISTANCE: usize = 32;

pub(crate) const PATTERNS: usize = 256;
/// The distances that have masks. The last is beyond every table, and its masks are empty.
const DISTANCES: usize = 15;

/// A table of another version has the same name and size, and would give wrong proofs.
pub(crate) const SIGNATURE: u64 = u64::from_le_bytes(*b"optimal2");

/// For each pattern, the bits that are set by a key at some distance.
pub(crate) type Masks = [LeUint<8>; PATTERNS];

table_struct! {
    /// The small parts of a table.
    pub(crate) struct OptimalLookups {
        pub(crate) corners: CornerClasses,
        /// The first word of the row of each class, and then the end of the last row.
        pub(crate) row_starts: [LeUint<4>; CLASSES + 1],
        pub(crate) masks: [Masks; DISTANCES],
        /// [`SIGNATURE`], once the table is built.
        pub(crate) signature: LeUint<8>,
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
    /// The place of `hash` in the row that has these words.
    #[inline(always)]
    pub(crate) fn new(hash: u64, row: Range<u32>) -> Self {
        let offset = ((hash >> 32) * u64::from(row.end - row.start)) >> 32;
        Self { word: row.start + offset as u32, hash: hash as u16 }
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
#[derive(Clone, Copy, Default)]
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
    lookups: &'a OptimalLookups,
}

impl<'a> OptimalTable<'a> {
    pub(crate) fn new(layout: OptimalLayout, bytes: &'a [u8]) -> Result<Self, TableError> {
        let [words, lookups] = memory::sections(bytes, layout.sections());
        let lookups: &OptimalLookups = bytemuck::from_bytes(lookups);
        if lookups.signature.bits() != SIGNATURE {
            return Err(TableError::Outdated);
        }
        Ok(Self { layout, words: bytemuck::cast_slice(words), lookups })
    }

    /// The masks that ask for a distance of `moves` at most. In quarter turns, the distance must
    /// also have the parity of `moves`.
    #[inline(always)]
    pub(crate) fn masks(&self, moves: usize) -> &'a Masks {
        &self.lookups.masks[moves.min(DISTANCES - 1)]
    }

    /// The entry of one state. It waits for memory, so a search uses [`Self::locate`].
    pub(crate) fn entry(&self, key: Key, state: &Cubies) -> Entry {
        let class = self.lookups.corners.of(corner_coordinate(Portable.corner_word(*state)));
        self.read(self.address(Portable, key, *state, class))
    }

    /// Finds the entries of `states`, and starts to fetch them.
    #[inline(always)]
    pub(crate) fn locate<K: Kernel>(
        &self,
        kernel: K,
        key: Key,
        mut states: impl Iterator<Item = K::State>,
        addresses: &mut [Address],
    ) {
        let mut group = [kernel.load(&Cubies::SOLVED); GROUP];
        let mut corner_words = [0; GROUP];
        // Each loop has a short chain of dependent steps, so the CPU overlaps many states.
        for addresses in addresses.chunks_mut(GROUP) {
            for ((slot, word), state) in group.iter_mut().zip(&mut corner_words).zip(&mut states) {
                (*slot, *word) = (state, kernel.corner_word(state));
            }
            let mut coordinates = [0; GROUP];
            for (coordinate, &word) in coordinates.iter_mut().zip(&corner_words) {
                *coordinate = corner_coordinate(word);
            }
            let mut classes = [CornerClass::default(); GROUP];
            for (class, &coordinate) in classes.iter_mut().zip(&coordinates) {
                *class = self.lookups.corners.of(coordinate);
            }
            for ((address, &state), &class) in addresses.iter_mut().zip(&group).zip(&classes) {
                *address = self.address(kernel, key, state, class);
            }
        }
        // A prefetch waits for its page to be looked up, and a loop this short has the most of
        // those under way at once. A non-temporal hint would drop the line too soon on Intel CPUs.
        for &mut address in addresses {
            self.prefetch(kernel, address);
        }
    }

    /// Reads the entries that [`Self::locate`] found.
    #[inline(always)]
    pub(crate) fn entries(
        self,
        kernel: impl Kernel,
        addresses: &[Address],
    ) -> impl Iterator<Item = Entry> {
        addresses.iter().enumerate().map(
            #[inline(always)]
            move |(index, &address)| {
                // Some CPUs drop the prefetches of a long burst.
                if let Some(&later) = addresses.get(index + PREFETCH_DISTANCE) {
                    self.prefetch(kernel, later);
                }
                self.read(address)
            },
        )
    }

    #[inline(always)]
    fn prefetch(&self, kernel: impl Kernel, address: Address) {
        kernel.prefetch(bytemuck::cast_slice(self.words), 8 * address.word as usize);
    }

    #[inline(always)]
    fn address<K: Kernel>(
        &self,
        kernel: K,
        key: Key,
        state: K::State,
        class: CornerClass,
    ) -> Address {
        let [before, after] = key.conjugators(class.symmetry());
        let image = kernel.then(kernel.load(before), kernel.then(state, kernel.load(after)));
        let start = |class: usize| self.lookups.row_starts[class].get() as u32;
        let row = start(class.index())..start(class.index() + 1);
        Address::new(key.hash(kernel, image), row)
    }

    #[inline(always)]
    fn read(&self, address: Address) -> Entry {
        let bits = self.words[address.word as usize].bits().rotate_right(address.hash.into());
        Entry { bits, pattern: (address.hash >> 8) as u8 }
    }
}
