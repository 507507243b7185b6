use alloc::vec;
use alloc::vec::Vec;

use crate::bits::set_bits;

/// A set of points, as bits.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PointSet(Vec<u64>);

impl PointSet {
    /// The set of `points`, which are all below `capacity`.
    pub(super) fn new(capacity: usize, points: impl IntoIterator<Item = usize>) -> Self {
        let mut words = vec![0; capacity.div_ceil(64)];
        for point in points {
            words[point / 64] |= 1 << (point % 64);
        }
        Self(words)
    }

    pub(crate) fn contains(&self, point: usize) -> bool {
        self.0[point / 64] >> (point % 64) & 1 == 1
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The points in rising order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = usize> {
        let words = self.0.iter().enumerate();
        words.flat_map(|(index, &word)| set_bits(word).map(move |bit| 64 * index + bit))
    }
}
