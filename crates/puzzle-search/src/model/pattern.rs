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

    /// The pattern of the states that `next` makes from those that meet this one.
    #[must_use]
    pub fn then(&self, layout: &Layout, next: &Permutation) -> Self {
        let moved = |allowed: &PointSet| layout.set_of(allowed.iter().map(|it| next.image(it)));
        Self(self.0.iter().map(moved).collect())
    }

    /// The pattern of the states that meet both this one and `other`.
    #[must_use]
    pub fn and(&self, layout: &Layout, other: &Self) -> Self {
        let both = |(own, other): (&PointSet, &PointSet)| {
            layout.set_of(own.iter().filter(|&point| other.contains(point)))
        };
        Self(self.0.iter().zip(&other.0).map(both).collect())
    }

    /// The points that each piece may be at.
    pub(crate) fn allowed(&self) -> &[PointSet] {
        &self.0
    }
}
