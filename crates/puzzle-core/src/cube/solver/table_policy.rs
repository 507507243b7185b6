//! Which large tables a search of the whole 3x3x3 gets, and when it tries to do without them.
//!
//! An easy cube needs no table. So unless the tables are in memory, a short optimal search runs
//! first, and they are loaded or built only if that does not settle the cube.

use alloc::vec::Vec;
use core::cmp::Reverse;

use puzzle_base::Halt;
use puzzle_cubes::common::{Constraints, Failure, Outcome, SolutionData};

use crate::cube::cache::CacheError;
use crate::cube::search::{Table, TableError};
use crate::cube::{Metric, Options};

/// The memory that optimal search takes at most, unless it is told otherwise: 512 MiB.
pub const DEFAULT_OPTIMAL_MEMORY: u64 = 512 << 20;

/// The nodes of the first try. Each takes far less time than getting the tables would.
const NODES_WITHOUT_A_PROOF: u64 = 100_000;
const NODES_BEFORE_LOADING: u64 = 2_000_000;
const NODES_BEFORE_BUILDING: u64 = 100_000_000;

impl Options {
    /// The large tables that these options use for the whole 3x3x3.
    ///
    /// # Errors
    ///
    /// If the memory is too little for an optimal search.
    pub fn tables(&self) -> Result<Vec<Table>, TableError> {
        // The general search has tables of its own, which are not stored.
        if !self.normalised().has_plain_moves() || self.mask.is_some() {
            return Ok(Vec::new());
        }
        let Constraints { optimal, metric, .. } = self.constraints;
        let mut left = self.memory.unwrap_or(0);
        let mut tables = Vec::new();
        if optimal {
            let memory = self.memory.unwrap_or(DEFAULT_OPTIMAL_MEMORY);
            match metric {
                Metric::Htm => tables.push(Table::optimal(memory)?),
                // The other metrics take any memory, and prove without a table if none fits.
                _ => tables.extend(Table::optimal_in(metric, memory)),
            }
            left = left.saturating_sub(tables.iter().map(|table| table.bytes()).sum());
        }
        // Beside a small optimal table, the proof is nearly all the time, and finding needs no help.
        if tables.iter().all(|table| table.bytes() > DEFAULT_OPTIMAL_MEMORY) {
            tables.extend(Table::two_phase(metric, left));
        }
        Ok(tables)
    }
}

/// Whether a search goes on without `table`, which it could not get.
///
/// Quarter turns can be proved with no large table, so they need no memory that was not offered.
pub(super) fn does_without(options: &Options, table: Table, error: &CacheError) -> bool {
    options.memory.is_none()
        && Table::optimal_in(Metric::Qtm, DEFAULT_OPTIMAL_MEMORY) == Some(table)
        && matches!(error, CacheError::NotEnoughMemory { .. } | CacheError::MemoryRefused { .. })
}

/// The nodes of the first try, or `None` to go straight to `tables`.
///
/// `is_stored` may read a file, so it is asked only where the answer matters.
pub(super) fn first_try_nodes(
    options: &Options,
    tables: &[Table],
    is_in_memory: impl Fn(Table) -> bool,
    is_stored: impl Fn(Table) -> bool,
) -> Option<u64> {
    // Under a node budget the result must not depend on where the tables happen to be.
    let is_repeatable = options.control.nodes.is_some();
    if tables.iter().all(|&table| !is_repeatable && is_in_memory(table)) {
        None
    } else if !options.constraints.optimal {
        Some(NODES_WITHOUT_A_PROOF)
    } else if is_repeatable {
        Some(NODES_BEFORE_LOADING)
    } else if tables.iter().all(|&table| is_stored(table)) {
        // Loading does not count against a time limit, and a first try would.
        options.control.time.is_none().then_some(NODES_BEFORE_LOADING)
    } else {
        Some(NODES_BEFORE_BUILDING)
    }
}

/// Whether the first try has all that was asked, so that no table is needed.
pub(super) fn is_settled(constraints: &Constraints, first_try: &Outcome) -> bool {
    match first_try {
        // It gives only shortest solutions, which may be too few for a search that takes any.
        Ok(found) => !found[0].cut_short && (constraints.optimal || constraints.wanted() == 1),
        Err(Failure::Halted { halt: Halt::OutOfBudget, .. }) => false,
        Err(_) => true,
    }
}

/// The outcome of the search with tables, unless it ended early and the first try did better.
pub(super) fn better(first_try: Outcome, with_tables: Outcome) -> Outcome {
    match (first_try, with_tables) {
        (Ok(first), Err(Failure::Halted { .. })) => Ok(first),
        (Ok(first), Ok(second)) if second[0].cut_short => {
            let rank = |found: &[SolutionData<_>]| (found[0].length, Reverse(found[0].lower_bound));
            Ok(if rank(&first) < rank(&second) { first } else { second })
        }
        (_, with_tables) => with_tables,
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec;
    use core::time::Duration;

    use super::*;

    const NO_SOLUTION: Failure = Failure::NoSolution { max_length: 5 };
    const OUT_OF_BUDGET: Failure = Failure::Halted { halt: Halt::OutOfBudget, lower_bound: 9 };
    const STOPPED: Failure = Failure::Halted { halt: Halt::Stopped, lower_bound: 9 };

    #[allow(clippy::unnecessary_wraps)]
    fn found(length: usize, lower_bound: usize) -> Outcome {
        let cut_short = length > lower_bound;
        Ok(vec![SolutionData { turns: Vec::new(), length, lower_bound, cut_short }])
    }

    #[test]
    fn the_first_try_is_longer_when_the_tables_take_longer_to_get() {
        let (any, optimal) = (Options::new(), Options::new().optimal(true));
        let tables = optimal.tables().unwrap();
        let [short, loading, building] =
            [NODES_WITHOUT_A_PROOF, NODES_BEFORE_LOADING, NODES_BEFORE_BUILDING].map(Some);
        for (options, expected) in [
            (any.clone(), [None, short, short]),
            (any.nodes(1), [short; 3]),
            (optimal.clone(), [None, loading, building]),
            (optimal.clone().time(Duration::from_secs(1)), [None, None, building]),
            (optimal.nodes(1), [loading; 3]),
        ] {
            let nodes = |tables: &[Table], (in_memory, stored)| {
                first_try_nodes(&options, tables, |_| in_memory, |_| stored)
            };
            let in_memory_stored_unbuilt = [(true, true), (false, true), (false, false)];
            assert_eq!(
                in_memory_stored_unbuilt.map(|at| nodes(&tables, at)),
                expected,
                "{options:?}"
            );
            assert_eq!(nodes(&[], (false, false)), None);
        }
    }

    #[test]
    fn the_store_is_not_asked_for_a_search_that_wants_no_proof() {
        let options = Options::new().memory(1 << 30);
        let nodes = first_try_nodes(&options, &options.tables().unwrap(), |_| false, |_| panic!());
        assert_eq!(nodes, Some(NODES_WITHOUT_A_PROOF));
    }

    #[test]
    fn a_proof_or_a_stop_settles_a_cube() {
        let one = Constraints::NONE;
        assert!(
            [found(9, 9), Err(NO_SOLUTION), Err(STOPPED)].iter().all(|it| is_settled(&one, it))
        );
        assert!(![found(20, 9), Err(OUT_OF_BUDGET)].iter().any(|it| is_settled(&one, it)));
        let several = Constraints { count: Some(3), ..one };
        assert!(!is_settled(&several, &found(9, 9)));
        assert!(is_settled(&Constraints { optimal: true, ..several }, &found(9, 9)));
    }

    #[test]
    fn what_the_first_try_found_is_not_lost() {
        for (first, second, expected) in [
            (found(20, 12), Err(STOPPED), found(20, 12)),
            (found(20, 12), Err(OUT_OF_BUDGET), found(20, 12)),
            (found(20, 12), found(21, 14), found(20, 12)),
            (found(20, 12), found(20, 9), found(20, 12)),
            (found(20, 12), found(20, 14), found(20, 14)),
            (found(20, 12), found(18, 18), found(18, 18)),
            (Err(OUT_OF_BUDGET), Err(NO_SOLUTION), Err(NO_SOLUTION)),
        ] {
            assert_eq!(better(first, second), expected);
        }
    }
}
