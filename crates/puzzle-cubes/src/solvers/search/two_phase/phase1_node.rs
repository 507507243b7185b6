use puzzle_cube_algebra::tables::move_tables::Phase1Coordinates;

use super::packed_path::PackedPath;
use super::phase1_pruning::EntryIndices;

#[derive(Clone, Copy)]
pub(super) struct Phase1Node {
    pub(super) path: PackedPath,
    pub(super) indices: EntryIndices,
    pub(super) coordinates: Phase1Coordinates,
    /// The product of the latest steps on one axis, which limits the next step.
    pub(super) run: u8,
    /// The variant in the high four bits, and in the low four the symmetry whose frame `indices`
    /// are in.
    pub(super) frame: u8,
}

impl Phase1Node {
    pub(super) const EMPTY: Self = {
        let coordinates = Phase1Coordinates { twist: 0, flip: 0, slice: 0 };
        Self { path: PackedPath::new(0, 0), indices: [0; 2], coordinates, run: 0, frame: 0 }
    };
}
