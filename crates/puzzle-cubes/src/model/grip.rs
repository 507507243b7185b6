use core::fmt;
use core::hash::{Hash, Hasher};

use puzzle_cube_algebra::{Face, Symmetry, Turn};

/// A change in how the cube is held: one of its 24 rotations.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Grip(pub(crate) Symmetry);

impl Grip {
    /// No change.
    pub const SAME: Self = Self(Symmetry::IDENTITY);

    /// All 24, starting with [`Grip::SAME`].
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Symmetry::all().filter(|symmetry| !symmetry.is_reflection()).map(Self)
    }

    /// The one that brings the face `top` to the top and `front` to the front, if they touch.
    pub fn holding(top: Face, front: Face) -> Option<Self> {
        Self::all().find(|grip| grip.face(top) == Face::U && grip.face(front) == Face::F)
    }

    /// The whole cube turned as `turn` turns its face.
    pub(crate) fn following(turn: Turn) -> Self {
        let axis = turn.face.axis();
        let [first, second] = [1, 2].map(|step| Face::ALL[(axis + step) % 3]);
        // The faces around U, R or F, clockwise.
        let ring = [first, second, first.opposite(), second.opposite()];
        let amount = if turn.face == Face::ALL[axis] { turn.amount } else { turn.amount.inverse() };
        let fits = |grip: &Self| {
            grip.face(turn.face) == turn.face && grip.face(first) == ring[amount as usize]
        };
        Self::all().find(fits).unwrap_or(Self::SAME)
    }

    /// Where it moves the centre that was at `face`.
    pub fn face(self, face: Face) -> Face {
        self.0.face(face)
    }

    /// This change and then `next`.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        if next == Self::SAME { self } else { Self(self.0.then(next.0)) }
    }

    /// The change that undoes this one.
    #[must_use]
    pub fn inverse(self) -> Self {
        Self(self.0.inverse())
    }
}

impl Hash for Grip {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.index().hash(state);
    }
}

impl fmt::Debug for Grip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [top, front] = [Face::U, Face::F].map(|face| self.inverse().face(face));
        f.debug_struct("Grip").field("top", &top).field("front", &front).finish()
    }
}
