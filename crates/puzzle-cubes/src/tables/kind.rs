//! The tables that a caller can build and hand to a search.

use core::fmt;
use core::str::FromStr;

use puzzle_base::Diagnostic;

use super::compact::Compact;
use super::exact::{PHASE2_BYTES, Phase1Table};
use super::optimal::Shape;
use crate::Metric;

/// Names one table. Its memory is the caller's: see [`Search::table`](crate::search::Search::table).
///
/// Its text form is a name such as `phase1-htm` or `optimal-318mb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table(pub(crate) Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Compact(Metric),
    Phase1(Metric),
    Phase2(Metric),
    Optimal(Shape),
}

impl Table {
    /// Changes whenever the bytes of any table do, so that a stored table can be known as outdated.
    pub const VERSION: u32 = 1;

    /// Every table that is worth storing: those of two-phase search, then those of optimal search
    /// by size.
    pub fn all() -> impl Iterator<Item = Self> {
        let two_phase = Metric::ALL.iter().flat_map(|&metric| Self::two_phase(metric, u64::MAX));
        two_phase.chain(Shape::ALL.map(|shape| Self(Kind::Optimal(shape))))
    }

    /// The table of about 2 MB that any search in `metric` needs, unless it is built in.
    pub fn compact(metric: Metric) -> Option<Self> {
        (metric != Metric::Htm).then_some(Self(Kind::Compact(metric)))
    }

    /// The large tables that speed up two-phase search in `metric`, as far as `memory` bytes go.
    pub fn two_phase(metric: Metric, mut memory: u64) -> impl Iterator<Item = Self> {
        let fits = move |table: &Self| {
            let left = memory.checked_sub(table.bytes());
            left.inspect(|&left| memory = left).is_some()
        };
        [Kind::Phase2(metric), Kind::Phase1(metric)].map(Self).into_iter().take_while(fits)
    }

    /// The largest table for optimal search that fits in `memory` bytes.
    ///
    /// # Errors
    ///
    /// If even the smallest does not.
    pub fn optimal(memory: u64) -> Result<Self, TableError> {
        let tables = Shape::ALL.map(|shape| Self(Kind::Optimal(shape)));
        let fitting = tables.into_iter().rfind(|table| table.bytes() <= memory);
        fitting.ok_or(TableError::TooLittleMemory { needed: tables[0].bytes() })
    }

    /// Its size.
    pub fn bytes(self) -> u64 {
        match self.0 {
            Kind::Compact(metric) => Compact::bytes(metric) as u64,
            Kind::Phase1(metric) => Phase1Table::sizes(metric).iter().sum::<usize>() as u64,
            Kind::Phase2(_) => PHASE2_BYTES as u64,
            Kind::Optimal(shape) => shape.sizes().iter().sum(),
        }
    }

    pub(crate) fn check(self, memory: &[u8]) -> Result<(), TableError> {
        let (needed, given) = (self.bytes(), memory.len() as u64);
        if needed == given { Ok(()) } else { Err(TableError::WrongSize { needed, given }) }
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Kind::Compact(metric) => write!(f, "compact-{metric}"),
            Kind::Phase1(metric) => write!(f, "phase1-{metric}"),
            Kind::Phase2(metric) => write!(f, "phase2-{metric}"),
            Kind::Optimal(_) => write!(f, "optimal-{}mb", self.bytes().div_ceil(1_000_000)),
        }
    }
}

impl FromStr for Table {
    type Err = TableError;

    fn from_str(name: &str) -> Result<Self, TableError> {
        /// What is left of a name, once all that was written matched its start.
        struct Rest<'a>(&'a str);

        impl fmt::Write for Rest<'_> {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                self.0.strip_prefix(text).map(|rest| self.0 = rest).ok_or(fmt::Error)
            }
        }

        let is_named = |table: &Self| {
            let mut rest = Rest(name);
            fmt::write(&mut rest, format_args!("{table}")).is_ok() && rest.0.is_empty()
        };
        Self::all().find(is_named).ok_or(TableError::UnknownName)
    }
}

/// Why a table could not be chosen, built or used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// No table fits in the memory allowed.
    #[error("optimal search needs at least {}MB of memory", needed.div_ceil(1_000_000))]
    TooLittleMemory {
        /// The size of the smallest table.
        needed: u64,
    },
    /// The memory is not of the table's size.
    #[error("the table has {needed} bytes, but its memory has {given}")]
    WrongSize {
        /// The size of the table.
        needed: u64,
        /// The size of the memory.
        given: u64,
    },
    /// The memory to build in does not start at a multiple of four.
    #[error("a table's memory must start at a multiple of four bytes")]
    Misaligned,
    /// No table has that name.
    #[error("no table has that name; names look like phase1-htm or optimal-318mb")]
    UnknownName,
    /// The stop hook ended the build.
    #[error("stopped before the table was ready")]
    Stopped,
}

impl Diagnostic for TableError {
    fn kind(&self) -> &'static str {
        match self {
            Self::TooLittleMemory { .. } => "too_little_memory",
            Self::WrongSize { .. } | Self::Misaligned => "bad_table_memory",
            Self::UnknownName => "unknown_table",
            Self::Stopped => "stopped",
        }
    }
}
