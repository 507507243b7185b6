use alloc::vec::Vec;

use super::layout::Layout;
use super::permutation::Permutation;
use super::point_set::PointSet;

/// One way to meet a goal: for each piece, the places and orientations that it may have.
///
/// Identical pieces may each be at the places of all. A piece whose twist is ignored may have every
/// orientation, and one that does not matter may be anywhere. [`Layout::pattern`] makes one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pattern {
    allowed: Vec<PointSet>,
    /// The pieces that may not be just anywhere, each with its point at home.
    constrained: Vec<(usize, usize)>,
}

impl Pattern {
    pub(super) fn new(layout: &Layout, allowed: Vec<PointSet>) -> Self {
        let is_free = |piece: usize| {
            allowed[piece].len() == layout.orbit(piece).len() * layout.points(piece).len()
        };
        let constrained = (0..allowed.len()).filter(|&piece| !is_free(piece));
        Self {
            constrained: constrained.map(|piece| (piece, layout.point(piece))).collect(),
            allowed,
        }
    }

    /// Whether every piece of `state` is where it may be.
    pub fn is_met(&self, state: &Permutation) -> bool {
        self.is_met_at(|home| state.image(home))
    }

    /// The same for the state that takes each point to its `image`.
    pub(super) fn is_met_at(&self, image: impl Fn(usize) -> usize) -> bool {
        self.constrained.iter().all(|&(piece, home)| self.allowed[piece].contains(image(home)))
    }

    /// The pattern of the states that `next` makes from those that meet this one.
    #[must_use]
    pub fn then(&self, layout: &Layout, next: &Permutation) -> Self {
        let moved = |allowed: &PointSet| layout.set_of(allowed.iter().map(|it| next.image(it)));
        Self::new(layout, self.allowed.iter().map(moved).collect())
    }

    /// The pattern of the states that meet both this one and `other`.
    #[must_use]
    pub fn and(&self, layout: &Layout, other: &Self) -> Self {
        let both = |(own, other): (&PointSet, &PointSet)| {
            layout.set_of(own.iter().filter(|&point| other.contains(point)))
        };
        Self::new(layout, self.allowed.iter().zip(&other.allowed).map(both).collect())
    }

    /// The points that each piece may be at.
    pub(crate) fn allowed(&self) -> &[PointSet] {
        &self.allowed
    }
}
