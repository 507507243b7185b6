use puzzle_cube_algebra::{Cubies, Turn};

use crate::face_set::FaceSet;

/// No solution has more turns.
pub const MAX_LENGTH: usize = 40;

/// The turns from the root of a depth-first search to its current node.
pub(crate) struct Path {
    turns: [Turn; MAX_LENGTH],
    length: usize,
}

impl Path {
    pub(crate) const EMPTY: Self = Self { turns: [Turn::ALL[0]; MAX_LENGTH], length: 0 };

    pub(crate) fn turns(&self) -> &[Turn] {
        &self.turns[..self.length]
    }

    pub(crate) fn len(&self) -> usize {
        self.length
    }

    pub(crate) fn push(&mut self, turn: Turn) {
        self.turns[self.length] = turn;
        self.length += 1;
    }

    pub(crate) fn pop(&mut self) {
        self.length -= 1;
    }

    /// The faces that may be turned next.
    pub(crate) fn followers(&self) -> FaceSet {
        self.turns().last().map_or(FaceSet::ALL, |last| FaceSet::after(last.face))
    }

    /// `cubies` after the turns from number `start` on.
    pub(crate) fn replay(&self, start: usize, cubies: &Cubies) -> Cubies {
        self.turns()[start..].iter().fold(*cubies, |cubies, &turn| cubies.then(Cubies::of(turn)))
    }
}
