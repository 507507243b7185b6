//! The tables that one search uses together.

use alloc::vec::Vec;

use puzzle_base::{Activity, Halt, Meter, Progress};

use super::coordinate::Coordinate;
use super::memory::Memory;
use super::plan::{self, Feature, Planner};
use super::pruning_table::{PruningTable, TableBuild};
use super::target::Target;
use crate::model::{Layout, MoveList, Permutation};

/// By how much each table is smaller than the first. The later ones see few nodes.
const TABLE_DIVISORS: [usize; 6] = [1, 2, 8, 8, 8, 8];
/// A table is filled until it has taken this many writes for each entry that it was allowed. The
/// distances after that hold most of the entries, and prune next to nothing.
const WRITES_PER_ENTRY: f64 = 1.5;

/// A lower bound on the cost to one target: the greatest entry of some tables.
pub(crate) struct Pruning {
    pub(crate) tables: Vec<PruningTable>,
    /// One complete table follows all the pieces, so a larger one would gain nothing.
    pub(crate) is_exact: bool,
}

pub(crate) enum BuildError {
    Halted(Halt),
    NoMemory,
}

impl Pruning {
    /// The entries of a table whose sides are as large as they can be.
    pub(super) const MAX_SIZE: u64 = (Coordinate::MAX_VALUES as u64).pow(2);

    /// Builds tables of which the first has at most `size` entries, and all together twice that.
    pub(super) fn build(
        moves: &MoveList,
        target: &Target,
        size: usize,
        memory: Memory,
        meter: &Meter,
    ) -> Result<Self, BuildError> {
        // A value of a coordinate takes as long to make as some hundred entries.
        let side_limit = (4 * size.isqrt()).min(size / (4 * moves.len() + 1));
        let side_limit = side_limit.clamp(64, Coordinate::MAX_VALUES);
        let mut planner = Planner::new(target, side_limit);
        let plans = TABLE_DIVISORS.iter().map(|divisor| size / divisor);
        let mut plans: Vec<_> =
            plans.map_while(|size| Some((planner.next_table(size)?, size))).collect();
        let mut is_exact = plans.len() <= 1 && planner.has_used_all();
        if plans.is_empty() {
            // The search needs a table, even one that knows nothing.
            plans.push((Default::default(), 1));
        }

        let allowance = |size: usize| (size as f64 * WRITES_PER_ENTRY) as u64;
        let total = plans.iter().map(|&(_, size)| allowance(size)).sum();
        let (mut tables, mut done) = (Vec::new(), 0);
        for ([one, other], entries) in plans {
            let mut side = |features: &[Feature], limit| {
                let (coordinate, is_whole) = fitting_coordinate(moves, target, features, limit);
                is_exact &= is_whole;
                coordinate
            };
            let one = side(&one, entries.min(2 * side_limit));
            let other = side(&other, (entries / one.len().max(1)).min(2 * side_limit));
            // Wide rows make long runs of writes.
            let (rows, columns) = if one.len() < other.len() { (one, other) } else { (other, one) };
            let bytes = memory.allocate(rows.len() * columns.len()).ok_or(BuildError::NoMemory)?;
            let mut build = TableBuild::new(rows, columns, moves, bytes);
            let mut writes = build.next_writes();
            while build.can_deepen()
                && writes <= allowance(entries)
                && build.next_frontier_bytes() <= size / 3
            {
                build.deepen(meter).map_err(BuildError::Halted)?;
                meter.budget().report(Progress::part(Activity::Building, done + writes, total));
                writes += build.next_writes();
            }
            done += allowance(entries);
            tables.push(build.finish());
        }
        is_exact &= tables.iter().all(|table| table.is_complete);
        Ok(Self { tables, is_exact })
    }

    /// The row and the column of `state` in each table. If it lacks one, the target is out of reach.
    pub(crate) fn locate(&self, layout: &Layout, state: &Permutation) -> Option<Vec<[u16; 2]>> {
        let mut key = Vec::new();
        let mut value = |side: &Coordinate| side.value(layout, state, &mut key);
        self.tables
            .iter()
            .map(|table| Some([value(&table.rows)?, value(&table.columns)?]))
            .collect()
    }

    /// A cost that every solution from `entries` has at least.
    pub(crate) fn bound(&self, entries: &[[u16; 2]]) -> u32 {
        let bounds =
            self.tables.iter().zip(entries).map(|(it, &[row, column])| it.lookup()(row, column));
        bounds.max().unwrap_or(0)
    }
}

/// The coordinate of as many of `features` as have at most `limit` values, and whether that is all.
fn fitting_coordinate(
    moves: &MoveList,
    target: &Target,
    features: &[Feature],
    limit: usize,
) -> (Coordinate, bool) {
    let fitting = (0..=features.len()).rev().find_map(|count| {
        let projection = plan::projection(moves.layout(), target, &features[..count]);
        let coordinate = Coordinate::new(moves, projection, &target.patterns, limit.max(1))?;
        (coordinate.len() > 0).then_some((coordinate, count == features.len()))
    });
    fitting.expect("a coordinate of no features has one value")
}
