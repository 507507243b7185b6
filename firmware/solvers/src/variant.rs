use puzzle_cube_algebra::{Cubies, Symmetry, Turn};

/// A cube or its inverse, held in some way. Each variant splits into phases differently, and a
/// solution of any gives one of the cube.
#[derive(Clone, Copy, Default)]
pub(crate) struct Variant {
    pub(crate) rotation: Symmetry,
    is_inverse: bool,
}

impl Variant {
    /// Variant `number`. The first six have each axis upright, for the cube and for its inverse.
    /// The next six also have the other two axes exchanged.
    pub(crate) fn new(number: u8) -> Self {
        let quarter_turn = if number < 6 { 0 } else { 2 };
        let upright = Symmetry::axis_to_ud(usize::from(number / 2 % 3));
        let rotation = Symmetry::from_index(upright.index() + quarter_turn);
        Self { rotation, is_inverse: number % 2 == 1 }
    }

    pub(crate) fn of(self, cubies: &Cubies) -> Cubies {
        self.rotation.cubies(&if self.is_inverse { cubies.inverse() } else { *cubies })
    }

    /// A solution of this variant, as a solution of the cube.
    pub(crate) fn to_solution(
        self,
        mut turns: impl DoubleEndedIterator<Item = Turn>,
    ) -> impl Iterator<Item = Turn> {
        let back = self.rotation.inverse();
        let next = move || {
            if self.is_inverse { turns.next_back().map(Turn::inverse) } else { turns.next() }
        };
        core::iter::from_fn(next).map(move |turn| back.turn(turn))
    }
}
