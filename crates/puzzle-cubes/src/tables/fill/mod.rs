//! Makes the tables that are not built in.

mod edge_maps;
mod optimal;
mod two_phase;

use puzzle_base::Budget;

use super::build::{Job, compact};
use super::{ATLAS, Kind, Table, TableError};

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
        let job = Job::new(budget);
        let built = match self.0 {
            Kind::Compact(metric) => compact::fill(ATLAS, metric, memory, &job),
            Kind::Phase1(metric) => two_phase::phase1(metric, memory, &job),
            Kind::Phase2(metric) => two_phase::phase2(metric, memory, &job),
            Kind::Optimal(shape) => optimal::fill(shape, memory, &job),
        };
        built.map(|()| job.finish()).map_err(|_| TableError::Stopped)
    }
}
