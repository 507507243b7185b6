use core::error::Error;
use core::fmt;
use core::ops::Range;

use puzzle_base::Diagnostic;

use super::limits::{MAX_MOVES, MAX_NESTING};

/// Why a text is not moves. Each `at` counts characters from 0; the messages count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each field is the symbol at fault, or its place")]
pub enum MovesError {
    /// A symbol that means nothing in the notation.
    #[non_exhaustive]
    UnknownMove { symbol: char, at: usize },
    /// A number that follows no move or bracket.
    #[non_exhaustive]
    StrayCount { at: usize },
    /// A prime that follows no move or bracket.
    #[non_exhaustive]
    StrayPrime { at: usize },
    /// A comma after no move, a colon outside square brackets, or a second of either inside them.
    #[non_exhaustive]
    StraySeparator { symbol: char, at: usize },
    /// Square brackets with no comma or colon.
    #[non_exhaustive]
    MissingSeparator { at: usize },
    /// An opening bracket, or a `/*`, that is never closed.
    #[non_exhaustive]
    UnclosedBracket { symbol: char, at: usize },
    /// A closing bracket that matches no opening one.
    #[non_exhaustive]
    UnopenedBracket { symbol: char, at: usize },
    /// A wide or slice move for the Pocket Cube.
    #[non_exhaustive]
    NoSuchLayer { at: usize },
    /// Brackets nested past [`MAX_NESTING`].
    #[non_exhaustive]
    TooDeep { at: usize },
    /// More than [`MAX_MOVES`] moves, or a count above it.
    #[non_exhaustive]
    TooLong { at: usize },
}

impl fmt::Display for MovesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownMove { symbol, at } => {
                write!(f, "{symbol:?} at character {} is not a move", at + 1)
            }
            Self::StrayCount { at } => write!(
                f,
                "the count at character {} must come straight after a move or a bracket",
                at + 1
            ),
            Self::StrayPrime { at } => write!(
                f,
                "the prime at character {} must come straight after a move or a bracket",
                at + 1
            ),
            Self::StraySeparator { symbol, at } => write!(
                f,
                "{symbol:?} at character {} belongs only {}in [A, B] or [A: B], once",
                at + 1,
                if *symbol == ',' { "after a move, or " } else { "" }
            ),
            Self::MissingSeparator { at } => write!(
                f,
                "the brackets at character {} need a comma, as in [R, U], or a colon",
                at + 1
            ),
            Self::UnclosedBracket { symbol, at } => {
                write!(f, "{symbol:?} at character {} is never closed", at + 1)
            }
            Self::UnopenedBracket { symbol, at } => {
                write!(f, "{symbol:?} at character {} matches no opening bracket", at + 1)
            }
            Self::NoSuchLayer { at } => write!(
                f,
                "the move at character {} turns a middle layer, and a 2x2x2 has none",
                at + 1
            ),
            Self::TooDeep { at } => write!(
                f,
                "the bracket at character {} is nested more than {MAX_NESTING} deep",
                at + 1
            ),
            Self::TooLong { at } => {
                write!(f, "at character {}, the text comes to more than {MAX_MOVES} moves", at + 1)
            }
        }
    }
}

impl Error for MovesError {}

impl MovesError {
    fn kind_and_place(self) -> (&'static str, usize) {
        match self {
            Self::UnknownMove { at, .. } => ("unknown_move", at),
            Self::StrayCount { at } => ("stray_count", at),
            Self::StrayPrime { at } => ("stray_prime", at),
            Self::StraySeparator { at, .. } => ("stray_separator", at),
            Self::MissingSeparator { at } => ("missing_separator", at),
            Self::UnclosedBracket { at, .. } => ("unclosed_bracket", at),
            Self::UnopenedBracket { at, .. } => ("unopened_bracket", at),
            Self::NoSuchLayer { at } => ("no_such_layer", at),
            Self::TooDeep { at } => ("nested_too_deep", at),
            Self::TooLong { at } => ("too_many_moves", at),
        }
    }
}

impl Diagnostic for MovesError {
    fn kind(&self) -> &'static str {
        self.kind_and_place().0
    }

    fn span(&self) -> Option<Range<usize>> {
        let (_, at) = self.kind_and_place();
        Some(at..at + 1)
    }
}
