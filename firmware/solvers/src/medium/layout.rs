//! Where an entry lies in the pruning tables. The build script shares this file.

use puzzle_cube_algebra::tables::coordinates::{FLIPS, SLICES};

/// The classes of twists under the symmetries of the U-D axis.
pub(crate) const TWIST_CLASSES: usize = 168;
/// The entries for one twist class. They fill whole words.
pub(crate) const SLICE_ROW: usize = SLICES.next_multiple_of(8);

/// The bounds that the two bits of a phase-2 edge entry stand for. These prune the most.
pub(crate) const EDGE_BOUNDS: [u8; 4] = [0, 7, 9, 10];

/// The Bloom filter has the states whose phase 1 takes at most this many turns.
pub(crate) const FILTER_RADIUS: usize = 7;
/// The size of the filter, in blocks of 1,024 words. At most 127 keep a hash within 32 bits.
const FILTER_BLOCKS: u32 = 52;
pub(crate) const FILTER_WORDS: usize = FILTER_BLOCKS as usize * 1024;

/// Where the filter has a state: in one word, of which a nearer state sets more bits. So one filter
/// serves every distance.
#[derive(Clone, Copy)]
pub(crate) struct FilterEntry(u32);

impl FilterEntry {
    /// `twist_slice` is the state's index in the table of twist classes and slices.
    #[inline]
    pub(crate) fn new(twist_slice: usize, flip: usize) -> Self {
        Self(((twist_slice * FLIPS + flip) as u32).wrapping_mul(0x9e37_79b1))
    }

    #[inline]
    pub(crate) fn word(self) -> usize {
        (((self.0 >> 7) * FILTER_BLOCKS) >> 15) as usize
    }

    /// Whether `is_set` holds for all the bits that say that the state is within `distance`.
    ///
    /// `bound` is the distance of its twist and slice. The higher that is, the fewer states are
    /// near, so the more bits each can afford.
    #[inline(always)]
    pub(crate) fn all_bits(
        self,
        distance: usize,
        bound: usize,
        mut is_set: impl FnMut(u32) -> bool,
    ) -> bool {
        let mut has = |hash: u32, shift: u32| is_set((hash >> shift) % 32);
        if distance == FILTER_RADIUS {
            return bound < 6 || has(self.0, 10) && (bound == 6 || has(self.0, 5));
        }
        let rehash = self.0.wrapping_mul(0x85eb_ca6b);
        let within_six = has(self.0, 10) && has(self.0, 5) && has(rehash, 27) && has(rehash, 22);
        within_six && (distance == 6 || has(rehash, 17) && has(rehash, 12))
    }
}
