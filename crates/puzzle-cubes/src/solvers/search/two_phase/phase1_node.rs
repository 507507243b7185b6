use puzzle_cube_algebra::tables::move_tables::SYMMETRIES;

use super::packed_path::PackedPath;

/// A node of phase 1. `S` is its state, in the form that its pruning tables need.
#[derive(Clone, Copy, Default)]
pub(super) struct Phase1Node<S> {
    pub(super) path: PackedPath,
    pub(super) state: S,
    /// The product of the latest steps on one axis, which limits the next step.
    pub(super) run: u8,
    /// The variant in the high four bits, and in the low four the symmetry whose frame the table
    /// entries of `state` are in.
    pub(super) frame: u8,
}

/// A solution of phase 1, whose state follows from its path.
pub(super) type Phase1Leaf = Phase1Node<()>;

impl<S> Phase1Node<S> {
    #[inline(always)]
    pub(super) fn symmetry(&self) -> usize {
        usize::from(self.frame) % SYMMETRIES
    }

    #[inline(always)]
    pub(super) fn to_leaf(&self) -> Phase1Leaf {
        Phase1Leaf { path: self.path, state: (), run: self.run, frame: self.frame }
    }
}
