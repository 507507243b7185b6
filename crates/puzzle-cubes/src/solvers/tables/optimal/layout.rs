//! The sizes of the table, and how deep each goes.

use super::key::Key;
use super::table::OptimalLookups;
use crate::model::Metric;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct OptimalLayout {
    pub(crate) metric: Metric,
    /// Any size would do. Those of half turns are fixed, because a table is named after its size.
    pub(crate) bytes: u64,
    /// The distance of the farthest cosets in the table. One more would overfill it, and prune less.
    depth: u8,
    /// The bits that each of those sets. A filter prunes best when about half of its bits are set.
    bits: u8,
}

impl OptimalLayout {
    /// Within a metric, from the smallest to the largest.
    pub(crate) const ALL: [Self; 15] = [
        Self::new(Metric::Htm, 22_179_812, 9, 1),
        Self::new(Metric::Htm, 120_486_812, 9, 4),
        Self::new(Metric::Htm, 238_455_212, 10, 1),
        Self::new(Metric::Htm, 317_100_812, 10, 1),
        Self::new(Metric::Htm, 631_683_212, 10, 2),
        Self::new(Metric::Htm, 1_890_012_812, 10, 5),
        Self::new(Metric::Htm, 2_519_177_612, 11, 1),
        Self::new(Metric::Htm, 7_552_496_012, 11, 2),
        Self::new(Metric::Htm, 15_102_473_612, 11, 3),
        Self::new(Metric::Qtm, 23_000_000, 10, 1),
        Self::new(Metric::Qtm, 200_000_000, 11, 1),
        Self::new(Metric::Qtm, 530_000_000, 11, 3),
        Self::new(Metric::Qtm, 1_800_000_000, 12, 1),
        Self::new(Metric::Qtm, 2_500_000_000, 12, 2),
        Self::new(Metric::Qtm, 4_500_000_000, 12, 3),
    ];

    const fn new(metric: Metric, bytes: u64, depth: u8, bits: u8) -> Self {
        Self { metric, bytes, depth, bits }
    }

    /// The distance of the farthest keys of this kind.
    pub(crate) fn depth(self, key: Key) -> usize {
        match key {
            Key::Coset => self.depth.into(),
            // These take under a thirtieth of the table.
            Key::Position => usize::from(self.depth) - 3,
        }
    }

    /// The moves that a half turn counts as. In quarter turns, that is also the step between the
    /// lengths of a position's solutions.
    pub(crate) fn half_turn(self) -> usize {
        if self.metric == Metric::Qtm { 2 } else { 1 }
    }

    /// The bits that a key sets if it is `moves` from solved.
    #[cfg(feature = "alloc")]
    pub(crate) fn bits(self, moves: usize) -> usize {
        let nearer = self.depth(Key::Coset).checked_sub(moves);
        nearer.map_or(0, |nearer| usize::from(self.bits) + 3 * nearer)
    }

    /// The bytes of the rows, which are whole words, and of the look-ups.
    pub(crate) fn sections(self) -> [usize; 2] {
        let lookups = size_of::<OptimalLookups>();
        [(self.bytes as usize - lookups) / 8 * 8, lookups]
    }
}
