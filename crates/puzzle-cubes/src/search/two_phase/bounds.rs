//! Lower bounds on the cost of phase 2, from its compact tables or its large one.

use super::super::Tables;
use crate::simd::Kernel;
use crate::tables::ATLAS;
use crate::tables::atlas::{Arrangement, RANK_CLASSES, SYMMETRIES};
use crate::tables::compact::COSET_ROW;
use crate::tables::coordinates::{RANKS, SLICE_RANKS};
use crate::tables::memory::{Le, nibble};

#[derive(Clone, Copy)]
pub(super) struct Bounds<'a> {
    corners: &'a [u8],
    edges: &'a [u8],
    /// What a column of `edges` tells of the corners, and how many columns there are.
    columns: &'a [[Le<2>; SYMMETRIES]; RANK_CLASSES],
    row: usize,
}

impl<'a> Bounds<'a> {
    pub(super) fn new(tables: &Tables<'a>) -> Self {
        let corners = tables.compact.corners;
        match tables.phase2 {
            Some(edges) => Self { corners, edges, columns: &ATLAS.corner_ranks, row: RANKS },
            None => Self {
                corners,
                edges: tables.compact.edges,
                columns: &ATLAS.corner_cosets,
                row: COSET_ROW,
            },
        }
    }

    /// The weaker bound, whose table is small enough to read at once.
    #[inline(always)]
    pub(super) fn by_corners(&self, of: Arrangement) -> i32 {
        let (class, slice) = ATLAS.by_corners(of);
        nibble(self.corners, class * SLICE_RANKS + slice).into()
    }

    /// Finds the entry of the stronger bound, and starts to fetch it.
    #[inline(always)]
    pub(super) fn locate(&self, kernel: impl Kernel, of: Arrangement) -> u32 {
        let (class, column) = ATLAS.by_edges(of, self.columns);
        let entry = class * self.row + column;
        kernel.prefetch(self.edges, entry / 2);
        entry as u32
    }

    #[inline(always)]
    pub(super) fn by_edges(&self, entry: u32) -> i32 {
        nibble(self.edges, entry as usize).into()
    }
}
