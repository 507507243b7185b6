use core::error::Error;
use core::fmt::{self, Write};
use core::ops::Range;

use puzzle_base::Diagnostic;

use crate::{MAX_DIGITS, MAX_SIZE};

/// Why some numbers, or some text, make no stack. Places count numbers from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StackError {
    /// There is no number.
    Empty,
    /// There are more than [`MAX_SIZE`] numbers.
    TooLarge,
    /// A deal needs two numbers to be out of order.
    TooSmall,
    /// A word is not an integer.
    #[non_exhaustive]
    Unreadable {
        /// The word.
        word: Excerpt,
        /// Its place in the list.
        place: usize,
        /// Its characters.
        span: Range<usize>,
    },
    /// The text is one run of more than [`MAX_DIGITS`] digits.
    #[non_exhaustive]
    RunTogether {
        /// The digits.
        word: Excerpt,
        /// Their characters.
        span: Range<usize>,
    },
    /// A number comes twice.
    #[non_exhaustive]
    Repeated {
        /// The number.
        number: i128,
        /// Where it comes first.
        first: usize,
        /// Where it comes again.
        second: usize,
        /// The characters of the second, if it was read from text.
        span: Option<Range<usize>>,
    },
    /// A number given to [`InPlace`](crate::InPlace) is not from 1 to the size.
    #[non_exhaustive]
    OutOfRange {
        /// The number.
        number: u16,
        /// Its place in the list.
        place: usize,
        /// How many numbers there are.
        size: usize,
    },
}

impl StackError {
    pub(crate) fn check_size(size: usize) -> Result<(), Self> {
        match size {
            0 => Err(Self::Empty),
            1..=MAX_SIZE => Ok(()),
            _ => Err(Self::TooLarge),
        }
    }
}

impl fmt::Display for StackError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => {
                f.write_str("the stack has no numbers: write them from left to right, like 3 1 2")
            }
            Self::TooLarge => write!(f, "a stack holds at most {MAX_SIZE} numbers"),
            Self::TooSmall => f.write_str("a deal needs at least 2 numbers"),
            Self::Unreadable { word, place, .. } => {
                write!(f, "{word:?} at place {place} is not a whole number of at most 38 digits")
            }
            Self::RunTogether { word, .. } => write!(
                f,
                "{word:?} has more than {MAX_DIGITS} digits: put spaces or commas between the \
                 numbers"
            ),
            Self::Repeated { number, first, second, .. } => {
                write!(f, "{number} is repeated, at places {first} and {second}")
            }
            Self::OutOfRange { number, place, size } => {
                write!(f, "{number} at place {place} is not from 1 to {size}")
            }
        }
    }
}

impl Error for StackError {}

impl Diagnostic for StackError {
    fn kind(&self) -> &'static str {
        match self {
            Self::Empty => "empty_stack",
            Self::TooLarge => "stack_too_large",
            Self::TooSmall => "stack_too_small",
            Self::Unreadable { .. } => "bad_number",
            Self::RunTogether { .. } => "too_many_digits",
            Self::Repeated { .. } => "repeated_number",
            Self::OutOfRange { .. } => "number_out_of_range",
        }
    }

    fn span(&self) -> Option<Range<usize>> {
        match self {
            Self::Unreadable { span, .. } | Self::RunTogether { span, .. } => Some(span.clone()),
            Self::Repeated { span, .. } => span.clone(),
            _ => None,
        }
    }
}

/// Why a flip was refused. It changed nothing, and cost no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FlipError {
    /// It would reverse no number.
    Zero,
    /// It would reverse more numbers than there are.
    #[non_exhaustive]
    TooMany {
        /// How many were to be reversed.
        count: usize,
        /// How many there are.
        size: usize,
    },
    /// The game is already won.
    GameOver,
}

impl FlipError {
    pub(crate) fn check(count: usize, size: usize) -> Result<(), Self> {
        match count {
            0 => Err(Self::Zero),
            _ if count > size => Err(Self::TooMany { count, size }),
            _ => Ok(()),
        }
    }
}

impl fmt::Display for FlipError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Zero => f.write_str("a flip reverses at least 1 number"),
            Self::TooMany { count, size } => {
                write!(f, "cannot reverse {count} numbers: the stack has only {size}")
            }
            Self::GameOver => f.write_str("the game is over: the stack is sorted"),
        }
    }
}

impl Error for FlipError {}

impl Diagnostic for FlipError {
    fn kind(&self) -> &'static str {
        match self {
            Self::Zero => "flip_zero",
            Self::TooMany { .. } => "flip_too_many",
            Self::GameOver => "game_over",
        }
    }
}

/// The start of a word that an error quotes. `Debug` writes it quoted and escaped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Excerpt {
    bytes: [u8; 24],
    len: u8,
    is_truncated: bool,
}

impl Excerpt {
    /// The text that was kept.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..usize::from(self.len)]).unwrap_or_default()
    }
}

impl From<&str> for Excerpt {
    fn from(word: &str) -> Self {
        let mut bytes = [0; 24];
        let len = (0..=bytes.len()).rfind(|&len| word.is_char_boundary(len)).unwrap_or(0);
        bytes[..len].copy_from_slice(&word.as_bytes()[..len]);
        Self { bytes, len: len as u8, is_truncated: len < word.len() }
    }
}

impl fmt::Debug for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.as_str())?;
        if self.is_truncated { f.write_char('…') } else { Ok(()) }
    }
}
