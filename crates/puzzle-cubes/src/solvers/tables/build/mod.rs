//! Makes the tables that are not built in.

mod large_two_phase;
mod optimal;

use puzzle_base::Budget;
use puzzle_cube_algebra::tables::build::compact;
use puzzle_cube_algebra::tables::build::runner::BuildRunner;

use super::built_in::MOVE_TABLES;
use super::error::TableError;
use super::table::{Table, TableKind};

impl Table {
    /// Makes this table in `memory`, on the budget's threads and with reports of progress.
    ///
    /// The result is the same on any machine and any number of threads. The build itself takes up
    /// to 30 MB of heap.
    ///
    /// # Errors
    ///
    /// If `memory` does not have [`Table::bytes`] bytes starting at a multiple of four, or the stop
    /// hook ends the build.
    pub fn build(self, memory: &mut [u8], budget: Budget<'_>) -> Result<(), TableError> {
        self.check(memory)?;
        if !memory.as_ptr().addr().is_multiple_of(4) {
            return Err(TableError::Misaligned);
        }
        let runner = BuildRunner::new(budget);
        let filled = match self.0 {
            TableKind::Compact(metric) => compact::fill(MOVE_TABLES, metric, memory, &runner),
            TableKind::Phase1(metric) => large_two_phase::phase1(metric, memory, &runner),
            TableKind::Phase2(metric) => large_two_phase::phase2(metric, memory, &runner),
            TableKind::Optimal(layout) => optimal::fill(layout, memory, budget.cpu(), &runner),
        };
        filled.map(|()| runner.finish()).map_err(|_| TableError::Stopped)
    }
}
