use core::fmt;

use puzzle_cube_algebra::{Amount, Face, Turn};

use super::move_sequence::Moves;
use super::single_move::{Layers, Move};

/// The moves that a solution may have. It always has every power of each.
///
/// It is written as its generators: `R U`, `<M, U>` or `U D R2 L2 F2 B2`.
///
/// ```
/// use puzzle_cubes::{MoveSet, Moves};
///
/// let set: MoveSet = "<r', U2>".parse()?;
/// assert_eq!(set.to_string(), "U2 Rw");
/// assert_eq!(set.iter().collect::<Moves>().to_string(), "U2 Rw Rw2 Rw'");
/// # Ok::<(), puzzle_cubes::MoveSetError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MoveSet(u128);

impl MoveSet {
    /// The eighteen face turns.
    pub const FACES: Self = Self((1 << Turn::ALL.len()) - 1);

    /// Whether it has `step`.
    pub fn contains(self, step: impl Into<Move>) -> bool {
        self.0 >> step.into().index() & 1 == 1
    }

    /// Its face turns, then its wide moves, and then its slices.
    pub fn iter(self) -> impl Iterator<Item = Move> + Clone {
        let of = |layers| Turn::ALL.into_iter().map(move |turn| (turn, Move::new(layers, turn)));
        let all = [Layers::Face, Layers::Wide, Layers::Slice].into_iter().flat_map(of);
        // A slice has a name from only one end.
        all.filter(move |&(turn, step)| step.direction() == turn && self.contains(step))
            .map(|it| it.1)
    }

    /// The set of `moves` and their powers, without any rotation.
    #[doc(hidden)]
    pub fn generated_by(moves: impl IntoIterator<Item = Move>) -> Self {
        let powers = |step: Move| {
            (1..4).filter_map(move |times| {
                step.with_quarters(times * step.direction().amount as usize)
            })
        };
        let turning = moves.into_iter().filter(|step| step.layers() != Layers::Whole);
        Self(turning.flat_map(powers).fold(0, |bits, step| bits | 1 << step.index()))
    }

    /// This set, with the slice between each two opposite faces that it has.
    #[doc(hidden)]
    #[must_use]
    pub fn with_slices(self) -> Self {
        let has = |face| self.contains(Turn::new(face, Amount::Clockwise));
        let axes = Face::ALL.into_iter().filter(|&face| has(face) && has(face.opposite()));
        let slices = axes.map(|face| Move::new(Layers::Slice, Turn::new(face, Amount::Clockwise)));
        Self::generated_by(self.iter().chain(slices))
    }

    /// Its face turns.
    #[doc(hidden)]
    #[must_use]
    pub fn faces(self) -> Self {
        Self(self.0 & Self::FACES.0)
    }

    /// Whether it has no move that moves the centres.
    #[doc(hidden)]
    pub fn has_only_faces(self) -> bool {
        self == self.faces()
    }
}

impl fmt::Display for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_generator = |step: &Move| match step.direction().amount {
            Amount::Half => step.with_quarters(1).is_some_and(|quarter| !self.contains(quarter)),
            amount => amount == Amount::Clockwise,
        };
        self.iter().filter(is_generator).collect::<Moves>().fmt(f)
    }
}

impl fmt::Debug for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "MoveSet({self})")
    }
}
