//! The large tables of two-phase search.

use super::ATLAS;
use super::atlas::{Classed, Orientation, RANK_CLASSES, SLICE_CLASSES};
use super::compact::Signposts;
use super::coordinates::{FLIPS, RANKS, TWISTS};
use super::memory::{self, Le};
use crate::algebra::Metric;

/// The classes of flip and slice together.
pub(crate) const EDGE_CLASSES: usize = 64_430;

/// The exact phase-1 distance: a [`Signposts`] entry for each class of flip and slice with each
/// twist.
#[derive(Clone, Copy)]
pub(crate) struct Phase1Table<'a> {
    /// For each slice class and each flip in its frame, the packed class of both.
    pub(crate) classes: &'a [Le<4>],
    pub(crate) entries: &'a [u8],
}

impl<'a> Phase1Table<'a> {
    pub(crate) fn sizes(metric: Metric) -> [usize; 2] {
        [SLICE_CLASSES * FLIPS * 4, EDGE_CLASSES * TWISTS * Signposts::new(metric).bytes()]
    }

    pub(crate) fn new(metric: Metric, bytes: &'a [u8]) -> Self {
        let [classes, entries] = memory::sections(bytes, Self::sizes(metric));
        Self { classes: bytemuck::cast_slice(classes), entries }
    }

    /// The class of the flip and slice of `of`, by the table's `classes`.
    #[inline(always)]
    pub(crate) fn edge_class(classes: &[Le<4>], of: Orientation) -> Classed {
        let slice = ATLAS.slice_class(of);
        let flip = ATLAS.flip_image(of, slice.symmetry);
        let both = Classed::unpack(classes[slice.class * FLIPS + flip].get());
        Classed { symmetry: ATLAS.products[slice.symmetry][both.symmetry].into(), ..both }
    }
}

/// The large phase-2 table has four bits of distance for each edge class with each corner rank.
pub(crate) const PHASE2_BYTES: usize = RANK_CLASSES * RANKS / 2;
