//! What the table tells apart in the positions of one corner class.

use crate::model::{Cubies, Symmetry};
use crate::solvers::simd::Kernel;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Key {
    /// The slice and flip of the edge at each place. With the class, that is the position's coset
    /// of the group in which no piece is twisted or flipped, or out of its tetrad or slice. Half
    /// turns are in that group, so a half turn *before* a position does not change its coset.
    Coset,
    /// The whole position. Cosets cannot prune the half turns of a cube that is in their group.
    Position,
}

impl Key {
    /// The states to multiply by, on the left and on the right, to conjugate a state and drop what
    /// the key does not hold.
    #[inline(always)]
    pub(crate) fn conjugators(self, symmetry: Symmetry) -> &'static [Cubies; 2] {
        match self {
            Self::Coset => &COSET_CONJUGATORS[symmetry.index()],
            Self::Position => symmetry.conjugators(),
        }
    }

    /// The key of `image`, which came from the conjugators.
    #[inline(always)]
    pub(crate) fn of<K: Kernel>(self, kernel: K, image: K::State) -> [u64; 2] {
        let (first, last) = kernel.edge_words(image);
        // Each shift moves its bits to where `first` has none.
        match self {
            Self::Coset => [first | u64::from(last) << 2, 0],
            Self::Position => {
                [first | (kernel.corner_word(image) & 0x0707_0707_0707_0707) << 5, last.into()]
            }
        }
    }

    #[inline(always)]
    pub(crate) fn hash<K: Kernel>(self, kernel: K, image: K::State) -> u64 {
        let [first, second] = self.of(kernel, image);
        match self {
            Self::Coset => mix(first),
            Self::Position => mix(mix(first) ^ second),
        }
    }
}

/// Makes each bit depend on every bit of `word`, by folding a wide product.
#[inline(always)]
fn mix(word: u64) -> u64 {
    let product = u128::from(word) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

/// Conjugators that also replace each edge by the first of its slice: UR, UF or FR.
static COSET_CONJUGATORS: [[Cubies; 2]; 48] = {
    let firsts = [0, 1, 0, 1, 0, 1, 0, 1, 8, 8, 8, 8];
    let replace = Cubies::new([0; 8], [0; 8], firsts, [0; 12]);
    let mut all = [[Cubies::SOLVED; 2]; 48];
    let mut index = 0;
    while index < all.len() {
        let [before, after] = Symmetry::from_index(index).conjugators();
        all[index] = [replace.then(before), *after];
        index += 1;
    }
    all
};
