use core::error::Error;
use core::fmt;

use puzzle_base::Diagnostic;

use super::limits::{MAX_COST, MAX_MOVES, MAX_ORBIT_PIECES, MAX_ORIENTATIONS, MAX_POINTS};

/// Why some pieces or moves make no puzzle. Orbits, places and moves are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DefinitionError {
    /// This orbit has no pieces or no orientations, or too many.
    BadOrbit(usize),
    /// The orbits are too large together.
    TooManyPoints,
    /// This place gets its piece from another orbit, or from where an earlier place got its own.
    NotAPermutation(usize),
    /// There are more moves than [`MAX_MOVES`].
    TooManyMoves,
    /// This move costs nothing, or more than [`MAX_COST`].
    BadCost(usize),
    /// No move undoes this one.
    NoInverse(usize),
    /// This move was made for a layout of another size.
    OtherLayout(usize),
}

impl fmt::Display for DefinitionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadOrbit(_) => write!(
                f,
                "an orbit must have from 1 to {MAX_ORBIT_PIECES} pieces, and from 1 to \
                 {MAX_ORIENTATIONS} orientations"
            ),
            Self::TooManyPoints => {
                write!(f, "the pieces times their orientations add up to more than {MAX_POINTS}")
            }
            Self::NotAPermutation(place) => write!(f, "place {place} gets no piece of its own"),
            Self::TooManyMoves => {
                write!(f, "there are more than {MAX_MOVES} moves, with their powers")
            }
            Self::BadCost(index) => write!(f, "move {index} must cost from 1 to {MAX_COST}"),
            Self::NoInverse(index) => write!(f, "no move undoes move {index}"),
            Self::OtherLayout(index) => write!(f, "move {index} is one of another puzzle"),
        }
    }
}

impl Error for DefinitionError {}

impl Diagnostic for DefinitionError {
    fn kind(&self) -> &'static str {
        "bad_definition"
    }
}
