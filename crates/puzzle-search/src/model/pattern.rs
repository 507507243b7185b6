use alloc::vec::Vec;

use super::layout::Layout;
use super::permutation::Permutation;
use super::point_set::PointSet;

/// One way to meet a goal: for each piece, the places and orientations that it may have.
///
/// Identical pieces may each be at the places of all. A piece whose twist is ignored may have every
/// orientation, and one that does not matter may be anywhere. [`Layout::pattern`] makes one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pattern(Vec<PointSet>);

impl Pattern {
    pub(super) fn new(allowed: Vec<PointSet>) -> Self {
        Self(allowed)
    }

    /// Whether every piece of `state` is where it may be.
    pub fn is_met(&self, layout: &Layout, state: &Permutation) -> bool {
        let mut pieces = self.0.iter().enumerate();
        pieces.all(|(piece, allowed)| allowed.contains(state.image(layout.point(piece))))
    }

    /// The points that each piece may be at.
    pub(crate) fn allowed(&self) -> &[PointSet] {
        &self.0
    }
}
