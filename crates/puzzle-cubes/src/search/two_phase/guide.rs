//! The two kinds of phase-1 table, as the search asks them.

use super::super::Tables;
use crate::simd::Kernel;
use crate::tables::ATLAS;
use crate::tables::atlas::Orientation;
use crate::tables::compact::Signposts;
use crate::tables::coordinates::{FLIPS, TWISTS};
use crate::tables::exact::Phase1Table;
use crate::tables::sieve::Sieve;

/// Where a guide keeps what it knows of a state.
pub(super) type Slot = [u32; 2];

pub(super) trait Guide: Copy {
    /// The slot of a state, which starts to be fetched, and the symmetry whose frame it is in.
    fn locate(self, kernel: impl Kernel, of: Orientation) -> (Slot, usize);

    /// The steps, in the slot's frame, after which phase 1 may end in fewer than `left` steps.
    fn within(self, slot: Slot, left: u8) -> u64;

    /// A sieve that is worth asking about states that have `left` steps left.
    fn sieve(&self, left: usize) -> Option<Sieve<'_>>;

    /// A lower bound on the steps to the end of phase 1, which is 0 only at the end.
    fn bound(self, slot: Slot) -> u8;

    #[inline(always)]
    fn distance(self, kernel: impl Kernel, of: Orientation) -> u8 {
        self.bound(self.locate(kernel, of).0)
    }
}

#[derive(Clone, Copy)]
pub(super) struct CompactGuide<'a> {
    form: Signposts,
    tables: [&'a [u8]; 2],
    sieve: Sieve<'a>,
    horizon: usize,
}

impl<'a> CompactGuide<'a> {
    pub(super) fn new(tables: &Tables<'a>) -> Self {
        Self {
            form: Signposts::new(tables.metric),
            tables: [tables.compact.twists, tables.compact.flips],
            sieve: tables.compact.sieve,
            horizon: Sieve::horizon(tables.metric),
        }
    }

    #[inline(always)]
    fn entries(self, slot: Slot) -> [u64; 2] {
        [
            self.form.read(self.tables[0], slot[0] as usize),
            self.form.read(self.tables[1], slot[1] as usize),
        ]
    }
}

impl Guide for CompactGuide<'_> {
    #[inline(always)]
    fn locate(self, kernel: impl Kernel, of: Orientation) -> (Slot, usize) {
        let slice = ATLAS.slice_class(of);
        let twist = slice.class * TWISTS + ATLAS.twist_image(of, slice.symmetry);
        let flip = slice.class * FLIPS + ATLAS.flip_image(of, slice.symmetry);
        kernel.prefetch(self.tables[0], twist * self.form.bytes());
        kernel.prefetch(self.tables[1], flip * self.form.bytes());
        ([twist as u32, flip as u32], slice.symmetry)
    }

    #[inline(always)]
    fn within(self, slot: Slot, left: u8) -> u64 {
        let [twist, flip] = self.entries(slot);
        self.form.within(twist, left) & self.form.within(flip, left)
    }

    #[inline(always)]
    fn sieve(&self, left: usize) -> Option<Sieve<'_>> {
        // Nearer in, the signposts do better.
        (self.horizon - 1..=self.horizon).contains(&left).then_some(self.sieve)
    }

    #[inline(always)]
    fn bound(self, slot: Slot) -> u8 {
        let [twist, flip] = self.entries(slot);
        Signposts::distance(twist).max(Signposts::distance(flip))
    }
}

#[derive(Clone, Copy)]
pub(super) struct ExactGuide<'a> {
    form: Signposts,
    table: Phase1Table<'a>,
}

impl<'a> ExactGuide<'a> {
    pub(super) fn new(tables: &Tables<'a>, table: Phase1Table<'a>) -> Self {
        Self { form: Signposts::new(tables.metric), table }
    }

    #[inline(always)]
    fn entry(self, slot: Slot) -> u64 {
        self.form.read(self.table.entries, slot[0] as usize)
    }
}

impl Guide for ExactGuide<'_> {
    #[inline(always)]
    fn locate(self, kernel: impl Kernel, of: Orientation) -> (Slot, usize) {
        let edges = Phase1Table::edge_class(self.table.classes, of);
        let index = edges.class * TWISTS + ATLAS.twist_image(of, edges.symmetry);
        kernel.prefetch(self.table.entries, index * self.form.bytes());
        ([index as u32, 0], edges.symmetry)
    }

    #[inline(always)]
    fn within(self, slot: Slot, left: u8) -> u64 {
        self.form.within(self.entry(slot), left)
    }

    #[inline(always)]
    fn sieve(&self, _: usize) -> Option<Sieve<'_>> {
        None
    }

    #[inline(always)]
    fn bound(self, slot: Slot) -> u8 {
        Signposts::distance(self.entry(slot))
    }
}
