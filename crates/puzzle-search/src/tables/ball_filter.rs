//! A Bloom filter of all the states within some cost of the goal.
//!
//! Nearly all nodes of a long search are just beyond the radius of its tables. A table lets many of
//! them through, since it follows only some pieces. The filter knows a state by its positions in
//! several tables, takes a few bits for it, and lets about one in a hundred through.

use alloc::vec::Vec;

use puzzle_base::prefetch;

use super::memory::TableMemory;
use super::pruning_table::{Position, PruningTable};
use crate::model::Transition;

/// The most tables whose positions make a key.
pub(super) const MAX_KEY_TABLES: usize = 4;

pub(crate) struct BallFilter {
    pub(crate) radius: u32,
    pub(super) key_tables: usize,
    pub(super) words: TableMemory,
}

/// The hash of a state.
#[derive(Clone, Copy)]
pub(crate) struct Key(pub(crate) u64);

impl BallFilter {
    /// Appends the key of the state at `positions` after each of `steps`, and prefetches its word.
    #[inline(always)]
    pub(crate) fn key_pusher<'a>(
        &'a self,
        tables: &'a [PruningTable],
    ) -> impl Fn(&[Position], &[Transition], &mut Vec<u64>) {
        let (address, words) = (self.words.as_ptr().addr(), self.words.len() / 8);
        move |positions, steps, keys| {
            let first = keys.len();
            keys.resize(first + steps.len(), 0);
            let keys = &mut keys[first..];
            each_child(&tables[..self.key_tables], positions, steps, |at, _, key| {
                prefetch(address + 8 * key.word(words));
                keys[at] = key.0;
            });
        }
    }

    /// A bit for each of the first 64 `steps` from `positions` that leaves more to do than is `left`.
    pub(crate) fn too_far(
        &self,
        tables: &[PruningTable],
        positions: &[Position],
        steps: &[Transition],
        left: u32,
    ) -> u64 {
        let (may_be_near, mut far) = (self.test(), 0);
        each_child(&tables[..self.key_tables], positions, steps, |at, step, key| {
            far |= u64::from(!may_be_near(key) && step.cost + self.radius >= left)
                .unbounded_shl(at as u32);
        });
        far
    }

    /// A function that says whether the state of a key may be within the radius.
    #[inline(always)]
    pub(crate) fn test(&self) -> impl Fn(Key) -> bool {
        let words = self.words.as_chunks().0;
        move |key| key.bits() & !u64::from_le_bytes(words[key.word(words.len())]) == 0
    }
}

impl Key {
    /// The key of the rows and columns in `values`.
    #[inline(always)]
    pub(super) fn of(values: impl Iterator<Item = u16>) -> Self {
        const FACTORS: [u64; 2 * MAX_KEY_TABLES] = [
            0x9e37_79b9_7f4a_7c15,
            0xbf58_476d_1ce4_e5b9,
            0x94d0_49bb_1331_11eb,
            0xd6e8_feb8_6659_fd93,
            0xa076_1d64_78bd_642f,
            0xe703_7ed1_a0b4_28db,
            0x8ebc_6af0_9c88_c6e3,
            0x5899_65cc_7537_4cc3,
        ];
        let terms = values.zip(FACTORS).map(|(value, factor)| factor.wrapping_mul(value.into()));
        let sum = terms.fold(0, u64::wrapping_add);
        Self((sum ^ sum >> 32).wrapping_mul(FACTORS[0]))
    }

    /// Its word among `count`.
    #[inline(always)]
    pub(super) fn word(self, count: usize) -> usize {
        (((self.0 >> 32) * count as u64) >> 32) as usize
    }

    /// The bits of that word that it sets.
    #[inline(always)]
    pub(super) fn bits(self) -> u64 {
        let bit = |shift: u32| 1 << (self.0 >> shift & 63);
        bit(8) | bit(14) | bit(20) | bit(26)
    }
}

/// Calls `visit` with the number of each of `steps`, the step, and the key of `positions` after it.
#[inline(always)]
pub(super) fn each_child(
    tables: &[PruningTable],
    positions: &[Position],
    steps: &[Transition],
    visit: impl FnMut(usize, &Transition, Key),
) {
    #[inline(always)]
    fn unrolled<const N: usize>(
        tables: &[PruningTable],
        positions: &[Position],
        steps: &[Transition],
        mut visit: impl FnMut(usize, &Transition, Key),
    ) {
        // With one length for all rows, one check of a move's index serves them all.
        let moves = tables[0].rows.row(0).len();
        let mut rows = [[&[][..]; 2]; N];
        for (number, rows) in rows.iter_mut().enumerate() {
            let (table, [row, column]) = (&tables[number], positions[number]);
            *rows = [&table.rows.row(row)[..moves], &table.columns.row(column)[..moves]];
        }
        for (at, step) in steps.iter().enumerate() {
            visit(
                at,
                step,
                Key::of(rows.as_flattened().iter().map(|row| row[usize::from(step.index)])),
            );
        }
    }
    match tables.len() {
        1 => unrolled::<1>(tables, positions, steps, visit),
        2 => unrolled::<2>(tables, positions, steps, visit),
        3 => unrolled::<3>(tables, positions, steps, visit),
        _ => unrolled::<MAX_KEY_TABLES>(tables, positions, steps, visit),
    }
}
