use alloc::format;
use alloc::string::String;
use core::error::Error;
use core::fmt::{self, Display};
use core::ops::Range;

use puzzle_base::Diagnostic;

use crate::limits::MAX_COUNT;

/// Why a text is no definition, no state or no moves of a puzzle. Its message names the place.
///
/// Its kind is `bad_definition`, `bad_state`, `unknown_move`, `bad_syntax` or `too_many_moves`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    kind: &'static str,
    message: String,
    span: Option<Range<usize>>,
}

#[doc(hidden)]
impl ReadError {
    pub fn definition(cause: impl Display) -> Self {
        Self { kind: "bad_definition", message: format!("{cause}"), span: None }
    }

    pub fn state(cause: impl Display) -> Self {
        Self::definition(cause).in_state()
    }

    pub fn in_moves(kind: &'static str, cause: impl Display, span: Range<usize>) -> Self {
        Self { kind, message: format!("{cause}"), span: Some(span) }
    }

    /// This error, as one in a part of a definition. Its span was of that part alone.
    #[must_use]
    pub fn at(self, place: impl Display) -> Self {
        Self::definition(format_args!("{place}: {}", self.message))
    }

    /// This error, as one in a state and not in a definition.
    #[must_use]
    pub fn in_state(self) -> Self {
        Self { kind: "bad_state", ..self }
    }

    /// The start of `text`, in quotes, for a message.
    pub fn quote(text: &str) -> String {
        format!("{:?}", text.chars().take(24).collect::<String>())
    }
}

impl Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl Error for ReadError {}

impl Diagnostic for ReadError {
    fn kind(&self) -> &'static str {
        self.kind
    }

    fn span(&self) -> Option<Range<usize>> {
        self.span.clone()
    }
}

/// Why there is no solution, scramble or count.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// The moves or the target in the options are not those of the puzzle, or the state is not.
    Read(ReadError),
    /// The number of solutions asked for is 0 or over [`MAX_COUNT`].
    BadCount(usize),
    /// It is proved that the moves can never do it.
    Unreachable,
    /// It is proved that none is short enough.
    NoSolution {
        /// The greatest length that was allowed.
        max_length: usize,
    },
    /// The nodes or the time ran out first.
    OutOfBudget {
        /// No solution is shorter than this.
        lower_bound: usize,
    },
    /// The puzzle is too large to find the moves of a random state.
    TooLarge,
    /// The stop hook asked for it.
    Stopped,
    /// The options need a clock or randomness, which the host lacks.
    #[doc(hidden)]
    Host(&'static str, String),
}

impl Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Read(error) => error.fmt(f),
            Self::BadCount(count) => {
                write!(f, "the count of solutions must be from 1 to {MAX_COUNT}, not {count}")
            }
            Self::Unreachable => f.write_str("the moves that are allowed cannot solve this state"),
            Self::NoSolution { max_length } => {
                write!(f, "no solution has a length of {max_length} or less")
            }
            Self::OutOfBudget { lower_bound } => write!(
                f,
                "the budget ran out before a solution was found; none is shorter than {lower_bound}"
            ),
            Self::TooLarge => {
                f.write_str("the puzzle is too large to find the moves of a random state")
            }
            Self::Stopped => f.write_str("the search was stopped"),
            Self::Host(_, message) => f.write_str(message),
        }
    }
}

impl Error for SolveError {}

impl Diagnostic for SolveError {
    fn kind(&self) -> &'static str {
        match self {
            Self::Read(error) => error.kind(),
            Self::BadCount(_) => "bad_count",
            Self::Unreachable => "unreachable",
            Self::NoSolution { .. } => "no_solution",
            Self::OutOfBudget { .. } | Self::TooLarge => "out_of_budget",
            Self::Stopped => "stopped",
            Self::Host(kind, _) => kind,
        }
    }
}

impl From<ReadError> for SolveError {
    fn from(error: ReadError) -> Self {
        Self::Read(error)
    }
}
