//! The large tables of two-phase search.

use puzzle_cube_algebra::tables::coordinates::{FLIPS, RANKS, TWISTS};
use puzzle_cube_algebra::tables::memory::{self, LeUint};
use puzzle_cube_algebra::tables::move_tables::{
    Phase1Coordinates, RANK_CLASSES, SLICE_CLASSES, SymCoordinate,
};
use puzzle_cube_algebra::tables::phase1_entry::Phase1EntryFormat;

use super::built_in::MOVE_TABLES;
use crate::model::Metric;

/// The classes of flip and slice together.
pub(crate) const EDGE_CLASSES: usize = 64_430;

/// The exact phase-1 distance: an entry in [`Phase1EntryFormat`] for each class of flip and slice
/// with each twist.
#[derive(Clone, Copy)]
pub(crate) struct ExactPhase1Table<'a> {
    /// For each slice class and each flip in its frame, the packed class of both.
    pub(crate) classes: &'a [LeUint<4>],
    pub(crate) entries: &'a [u8],
}

impl<'a> ExactPhase1Table<'a> {
    pub(crate) fn sizes(metric: Metric) -> [usize; 2] {
        [SLICE_CLASSES * FLIPS * 4, EDGE_CLASSES * TWISTS * Phase1EntryFormat::new(metric).bytes()]
    }

    pub(crate) fn new(metric: Metric, bytes: &'a [u8]) -> Self {
        let [classes, entries] = memory::sections(bytes, Self::sizes(metric));
        Self { classes: bytemuck::cast_slice(classes), entries }
    }

    /// The class of the flip and slice of `of`, by the table's `classes`.
    #[inline(always)]
    pub(crate) fn edge_class(classes: &[LeUint<4>], of: Phase1Coordinates) -> SymCoordinate {
        let slice = MOVE_TABLES.slice_class(of);
        let flip = MOVE_TABLES.flip_image(of, slice.symmetry);
        let both = SymCoordinate::unpack(classes[slice.class * FLIPS + flip].get());
        SymCoordinate {
            symmetry: MOVE_TABLES.products[slice.symmetry][both.symmetry].into(),
            ..both
        }
    }
}

/// The large phase-2 table has four bits of distance for each edge class with each corner rank.
pub(crate) const PHASE2_BYTES: usize = RANK_CLASSES * RANKS / 2;
