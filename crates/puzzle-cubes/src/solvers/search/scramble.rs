//! WCA-style scrambles: a random state first, and then moves that make it.

use core::fmt;

use puzzle_base::{Budget, Rng};
use puzzle_cube_algebra::{TurnBuffer, write_turns};

use super::builder::Search;
use super::error::SolveError;
use super::request::Request;
use crate::model::{Amount, Cube, Face, Turn};

/// The longest scramble, not counting the padding of a fewest-moves one.
const MAX_LENGTH: usize = 21;

/// `R' U' F`, which pads a fewest-moves scramble so that its inverse is no good as a solution.
const PADDING: [Turn; 3] = [
    Turn::new(Face::R, Amount::Counterclockwise),
    Turn::new(Face::U, Amount::Counterclockwise),
    Turn::new(Face::F, Amount::Clockwise),
];

/// A state, and face turns that make it from the solved cube.
///
/// The same generator gives the same scramble on every platform.
#[derive(Clone, Copy)]
pub struct Scramble {
    cube: Cube,
    sequence: TurnBuffer,
}

impl Scramble {
    /// A uniformly random state at least 2 moves from solved, in at most 21 moves.
    ///
    /// Of the budget, only the stop hook and the vector code count.
    ///
    /// # Errors
    ///
    /// If the search is stopped.
    pub fn random(rng: &mut Rng, budget: Budget<'_>) -> Result<Self, SolveError> {
        Self::of(Self::random_state(rng), budget)
    }

    /// A state as for [`Scramble::random`], without the search for its moves.
    pub fn random_state(rng: &mut Rng) -> Cube {
        loop {
            let cube = Cube::random(rng);
            if Self::is_far_enough(cube) {
                return cube;
            }
        }
    }

    /// Whether `cube` is at least 2 moves from solved.
    #[doc(hidden)]
    pub fn is_far_enough(cube: Cube) -> bool {
        cube != Cube::SOLVED && Turn::ALL.iter().all(|&turn| cube.turn(turn) != Cube::SOLVED)
    }

    /// A scramble of at most 21 moves that makes `cube`.
    ///
    /// # Errors
    ///
    /// If the search is stopped.
    pub fn of(cube: Cube, budget: Budget<'_>) -> Result<Self, SolveError> {
        Ok(Self { cube, sequence: turns_that_make(Search::new(), cube, budget)? })
    }

    /// A fewest-moves scramble that makes `cube`: `R' U' F`, at most 21 moves, and `R' U' F` again,
    /// with nothing that cancels.
    ///
    /// # Errors
    ///
    /// If the search is stopped.
    pub fn padded(cube: Cube, budget: Budget<'_>) -> Result<Self, SolveError> {
        let unpadding = Cube::SOLVED.apply(PADDING).inverse();
        let middle = Cube(unpadding.0.then(&cube.0).then(&unpadding.0));
        // The middle is the inverse of the solution that is found, so the barred ends are swapped.
        let barred_ends = Some([PADDING[0].face.axis(), PADDING[2].face.axis()]);
        let search = Search::with_request(Request { barred_ends, ..Request::default() });
        let middle = turns_that_make(search, middle, budget)?;
        let turns = [&PADDING, middle.turns(), &PADDING].into_iter().flatten();
        Ok(Self { cube, sequence: turns.copied().collect() })
    }

    /// The state.
    pub fn cube(&self) -> Cube {
        self.cube
    }

    /// The face turns.
    pub fn turns(&self) -> &[Turn] {
        self.sequence.turns()
    }
}

fn turns_that_make(
    search: Search<'_>,
    cube: Cube,
    given: Budget<'_>,
) -> Result<TurnBuffer, SolveError> {
    let stop = || given.is_stopped();
    let budget = Budget::new().simd(given.cpu()).stop_when(&stop);
    Ok(search.max_length(MAX_LENGTH).solve(&cube, budget)?.sequence().inverse())
}

impl fmt::Display for Scramble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_turns(self.turns().iter().copied(), f)
    }
}

impl fmt::Debug for Scramble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Scramble({self})")
    }
}
