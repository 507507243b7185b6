use core::error::Error;
use core::fmt;

use puzzle_base::Diagnostic;

/// Why a table could not be chosen, built or used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableError {
    /// No table fits in the memory allowed.
    TooLittleMemory {
        /// The size of the smallest table.
        needed: u64,
    },
    /// The memory is not of the table's size.
    WrongSize {
        /// The size of the table.
        needed: u64,
        /// The size of the memory.
        given: u64,
    },
    /// The memory to build in does not start at a multiple of four.
    Misaligned,
    /// No table has that name.
    UnknownName,
    /// The stop hook ended the build.
    Stopped,
    /// The bytes are not a table of this [`Table::VERSION`](super::table::Table::VERSION).
    Outdated,
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLittleMemory { needed } => write!(
                f,
                "optimal search needs at least {}MB of memory",
                needed.div_ceil(1_000_000)
            ),
            Self::WrongSize { needed, given } => {
                write!(f, "the table has {needed} bytes, but its memory has {given}")
            }
            Self::Misaligned => {
                f.write_str("a table's memory must start at a multiple of four bytes")
            }
            Self::UnknownName => {
                f.write_str("no table has that name; names look like phase1-htm or optimal-318mb")
            }
            Self::Stopped => f.write_str("stopped before the table was ready"),
            Self::Outdated => {
                f.write_str("the table is unfinished or of another version: build it again")
            }
        }
    }
}

impl Error for TableError {}

impl Diagnostic for TableError {
    fn kind(&self) -> &'static str {
        match self {
            Self::TooLittleMemory { .. } => "too_little_memory",
            Self::WrongSize { .. } | Self::Misaligned | Self::Outdated => "bad_table_memory",
            Self::UnknownName => "unknown_table",
            Self::Stopped => "stopped",
        }
    }
}
