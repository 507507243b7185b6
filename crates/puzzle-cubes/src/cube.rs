use crate::Turn;
use crate::algebra::Cubies;

/// A state of the Rubik's Cube that can be reached by turning, seen from its centres.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cube(pub(crate) Cubies);

impl Cube {
    /// The solved cube.
    pub const SOLVED: Self = Self(Cubies::SOLVED);

    /// This cube after one face turn.
    #[must_use]
    pub fn turn(self, turn: Turn) -> Self {
        Self(self.0.then(Cubies::of(turn)))
    }
}
