use puzzle_cube_algebra::tables::compact::CompactTables;

use super::built_in::compact_htm;
use super::large_two_phase::ExactPhase1Table;
use super::optimal::OptimalTable;
use crate::model::Metric;

/// The tables that one search has, all of one metric.
pub(crate) struct MetricTables<'a> {
    pub(crate) metric: Metric,
    pub(crate) compact: CompactTables<'a>,
    pub(crate) phase1: Option<ExactPhase1Table<'a>>,
    pub(crate) phase2: Option<&'a [u8]>,
    pub(crate) optimal: Option<OptimalTable<'a>>,
}

impl MetricTables<'static> {
    /// The compact tables of the half-turn metric, and no others.
    pub(crate) fn built_in() -> Self {
        let compact = CompactTables::new(Metric::Htm, compact_htm());
        Self { metric: Metric::Htm, compact, phase1: None, phase2: None, optimal: None }
    }
}
