//! The places that the methods speak of, as indices in `Cubies`. A piece has the number of its home.

use crate::model::{Face, PieceSet};

pub(super) const UR: usize = 0;
pub(super) const UF: usize = 1;
pub(super) const UL: usize = 2;
pub(super) const UB: usize = 3;
pub(super) const DR: usize = 4;
pub(super) const DF: usize = 5;
pub(super) const DL: usize = 6;
pub(super) const DB: usize = 7;
pub(super) const FR: usize = 8;
pub(super) const FL: usize = 9;

pub(super) const URF: usize = 0;
pub(super) const DFR: usize = 4;

/// The edges, or the corners, of the top layer.
pub(super) const TOP: core::ops::Range<usize> = 0..4;
/// Those of the bottom layer.
pub(super) const BOTTOM: core::ops::Range<usize> = 4..8;
/// The edges between them.
pub(super) const MIDDLE: core::ops::Range<usize> = 8..12;

/// The edges of the bottom layer.
pub(super) fn cross() -> PieceSet {
    PieceSet::layer(Face::D) & PieceSet::EDGES
}
