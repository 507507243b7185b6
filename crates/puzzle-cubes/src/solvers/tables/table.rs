//! The tables that a caller can build and hand to a search.

use core::fmt;
use core::str::FromStr;

use puzzle_cube_algebra::tables::compact::CompactTables;

use super::error::TableError;
use super::large_two_phase::{ExactPhase1Table, PHASE2_BYTES};
use super::optimal::OptimalLayout;
use crate::model::Metric;

/// Names one table. Its memory is the caller's: see [`Search::table`](crate::search::Search::table).
///
/// Its text form is a name such as `phase1-htm`, `optimal-318mb` or `optimal-qtm-530mb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table(pub(crate) TableKind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TableKind {
    Compact(Metric),
    Phase1(Metric),
    Phase2(Metric),
    Optimal(OptimalLayout),
}

impl Table {
    /// Changes whenever the bytes of any table do, so that a stored table can be known as outdated.
    pub const VERSION: u32 = 2;

    /// Every table that is worth storing: those of two-phase search, then those of optimal search
    /// by metric and size.
    pub fn all() -> impl Iterator<Item = Self> {
        let two_phase = Metric::ALL.iter().flat_map(|&metric| Self::two_phase(metric, u64::MAX));
        two_phase.chain(OptimalLayout::ALL.map(|layout| Self(TableKind::Optimal(layout))))
    }

    /// The table of about 2 MB that two-phase search in `metric` needs, unless it is built in.
    pub fn compact(metric: Metric) -> Option<Self> {
        (!matches!(metric, Metric::Htm | Metric::Stm)).then_some(Self(TableKind::Compact(metric)))
    }

    /// The large tables that speed up two-phase search in `metric`, as far as `memory` bytes go.
    pub fn two_phase(metric: Metric, mut memory: u64) -> impl Iterator<Item = Self> {
        let fits = move |table: &Self| {
            let left = memory.checked_sub(table.bytes());
            left.inspect(|&left| memory = left).is_some()
        };
        [TableKind::Phase2(metric), TableKind::Phase1(metric)]
            .map(Self)
            .into_iter()
            .filter(move |_| metric != Metric::Stm)
            .take_while(fits)
    }

    /// The largest table for optimal search in half turns that fits in `memory` bytes.
    ///
    /// # Errors
    ///
    /// If even the smallest does not.
    pub fn optimal(memory: u64) -> Result<Self, TableError> {
        let needed = OptimalLayout::ALL[0].bytes;
        Self::optimal_in(Metric::Htm, memory).ok_or(TableError::TooLittleMemory { needed })
    }

    /// The largest table for optimal search in `metric` that fits in `memory` bytes, if any does.
    ///
    /// Half turns and quarter turns have such tables.
    pub fn optimal_in(metric: Metric, memory: u64) -> Option<Self> {
        let fits = |layout: &OptimalLayout| layout.metric == metric && layout.bytes <= memory;
        OptimalLayout::ALL.into_iter().rfind(fits).map(|layout| Self(TableKind::Optimal(layout)))
    }

    /// Its size.
    pub fn bytes(self) -> u64 {
        match self.0 {
            TableKind::Compact(metric) => CompactTables::bytes(metric) as u64,
            TableKind::Phase1(metric) => {
                ExactPhase1Table::sizes(metric).iter().sum::<usize>() as u64
            }
            TableKind::Phase2(_) => PHASE2_BYTES as u64,
            TableKind::Optimal(layout) => layout.bytes,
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
            TableKind::Compact(metric) => write!(f, "compact-{metric}"),
            TableKind::Phase1(metric) => write!(f, "phase1-{metric}"),
            TableKind::Phase2(metric) => write!(f, "phase2-{metric}"),
            TableKind::Optimal(OptimalLayout { metric, bytes, .. }) => {
                let megabytes = bytes.div_ceil(1_000_000);
                match metric {
                    Metric::Htm => write!(f, "optimal-{megabytes}mb"),
                    _ => write!(f, "optimal-{metric}-{megabytes}mb"),
                }
            }
        }
    }
}

impl FromStr for Table {
    type Err = TableError;

    fn from_str(name: &str) -> Result<Self, TableError> {
        /// Compares formatted text with a name, without a heap. It holds the part not yet matched.
        struct PrefixMatcher<'a>(&'a str);

        impl fmt::Write for PrefixMatcher<'_> {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                self.0.strip_prefix(text).map(|rest| self.0 = rest).ok_or(fmt::Error)
            }
        }

        let is_named = |table: &Self| {
            let mut rest = PrefixMatcher(name);
            fmt::write(&mut rest, format_args!("{table}")).is_ok() && rest.0.is_empty()
        };
        Self::all().find(is_named).ok_or(TableError::UnknownName)
    }
}
