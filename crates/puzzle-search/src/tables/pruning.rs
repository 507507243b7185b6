//! The tables that one search uses together.

use alloc::vec::Vec;

use puzzle_base::{Activity, Halt, Meter, Progress};

use super::ball::Balls;
use super::ball_filter::{BallFilter, MAX_KEY_TABLES};
use super::coordinate::Coordinate;
use super::filter_build;
use super::memory::Memory;
use super::plan::{self, Feature, Planner};
use super::pruning_table::{Position, PruningTable};
use super::table_build::TableBuild;
use super::target::Target;
use crate::model::{Layout, MoveList, Permutation};

pub(crate) const MAX_TABLES: usize = 6;
/// By how much each table is smaller than the first. The later ones see few nodes.
const TABLE_DIVISORS: [usize; MAX_TABLES] = [1, 2, 4, 4, 8, 8];
/// By how much the first table is smaller than a filter beside it, and the least size that it has.
const FILTER_DIVISOR: usize = 16;
const SMALL_TABLE: usize = 1 << 16;
/// A table is filled until it has taken this many writes for each entry that it was allowed. The
/// distances after that hold most of the entries, and prune next to nothing.
const WRITES_PER_ENTRY: f64 = 2.0;
/// A key is made of as few tables as have this many positions together, for each byte of the filter.
const KEYS_PER_BYTE: f64 = 4000.0;
/// The writes that take about ten milliseconds.
const CHEAP_FILL: u64 = 6_000_000;
/// A filter holds the states around each goal, so it is of no use with many more than the patterns.
const MAX_GOALS_PER_PATTERN: f64 = 64.0;

/// Lower bounds on the cost to one target.
pub(crate) struct Pruning {
    /// There is at least one.
    pub(crate) tables: Vec<PruningTable>,
    pub(crate) filter: Option<BallFilter>,
    /// One complete table follows all the pieces, so a larger one would gain nothing.
    pub(super) is_exact: bool,
}

pub(super) enum BuildError {
    Halted(Halt),
    NoMemory,
}

/// What a build is for, and what it may use.
pub(super) struct Builder<'a> {
    pub(super) moves: &'a MoveList,
    pub(super) target: &'a Target,
    pub(super) memory: Memory,
    pub(super) meter: &'a Meter<'a>,
}

/// The sides of some tables, each with the entries that it may have.
struct Plan {
    tables: Vec<([Coordinate; 2], usize)>,
    is_exact: bool,
}

impl Builder<'_> {
    /// Tables of which the first has at most `entries`, and all together a little over twice that.
    /// They are filled as far as they would be if the first had `size`.
    pub(super) fn tables(&self, entries: usize, size: usize) -> Result<Pruning, BuildError> {
        self.fill(self.plan(entries), size as f64 / entries as f64)
    }

    /// A filter of about `bytes`, with small tables. If the goal suits no filter, larger tables.
    pub(super) fn filter(&self, bytes: usize, balls: &Balls) -> Result<Pruning, BuildError> {
        let plan = self.plan((bytes / FILTER_DIVISOR).max(SMALL_TABLE));
        let patterns = self.target.patterns.len();
        let mut keys = 1.0;
        let needed = plan.tables.iter().take(MAX_KEY_TABLES).take_while(|([rows, columns], _)| {
            let is_needed = keys < KEYS_PER_BYTE * bytes as f64;
            keys *= (rows.len() * columns.len()) as f64;
            is_needed
        });
        let key_tables = needed.count();
        let sides = plan.tables[..key_tables].iter().flat_map(|(sides, _)| sides);
        let goals = filter_build::goal_count(&sides.map(|side| &side.goals), patterns);
        if goals > MAX_GOALS_PER_PATTERN * patterns as f64 {
            return self.tables(bytes / 3, bytes / 3);
        }
        let mut pruning = self.fill(plan, 1.0)?;
        let filter = filter_build::build(
            &pruning.tables[..key_tables],
            bytes,
            balls,
            self.memory,
            self.meter,
        );
        pruning.filter = Some(filter.map_err(BuildError::Halted)?.ok_or(BuildError::NoMemory)?);
        Ok(pruning)
    }

    fn plan(&self, first_entries: usize) -> Plan {
        // A value of a coordinate takes as long to make as some hundred entries.
        let side_limit =
            (4 * first_entries.isqrt()).min(first_entries / (4 * self.moves.len() + 1));
        let side_limit = side_limit.clamp(64, Coordinate::MAX_VALUES);
        let mut planner = Planner::new(self.target, side_limit);
        let sizes = TABLE_DIVISORS.iter().map(|divisor| first_entries / divisor);
        let mut plans: Vec<_> =
            sizes.map_while(|size| Some((planner.next_table(size)?, size))).collect();
        let mut is_exact = plans.len() <= 1 && planner.has_used_all();
        if plans.is_empty() {
            // The search needs a table, even one that knows nothing.
            plans.push((Default::default(), 1));
        }
        let mut side = |features: &[Feature], limit: usize| {
            let (coordinate, is_whole) = self.coordinate(features, limit.min(2 * side_limit));
            is_exact &= is_whole;
            coordinate
        };
        let tables = plans.into_iter().map(|([one, other], entries)| {
            let one = side(&one, entries);
            let other = side(&other, entries / one.len());
            // Wide rows make long runs of writes.
            (if one.len() < other.len() { [one, other] } else { [other, one] }, entries)
        });
        Plan { tables: tables.collect(), is_exact }
    }

    /// The coordinate of as many of `features` as have at most `limit` values, and whether that is all.
    fn coordinate(&self, features: &[Feature], limit: usize) -> (Coordinate, bool) {
        let fitting = (0..=features.len()).rev().find_map(|count| {
            let projection = plan::projection(self.moves.layout(), self.target, &features[..count]);
            let coordinate =
                Coordinate::new(self.moves, projection, &self.target.patterns, limit.max(1))?;
            (coordinate.len() > 0).then_some((coordinate, count == features.len()))
        });
        fitting.expect("a coordinate of no features has one value")
    }

    fn fill(
        &self,
        Plan { tables: plans, mut is_exact }: Plan,
        share: f64,
    ) -> Result<Pruning, BuildError> {
        let allowance = |entries: usize| (entries as f64 * share * WRITES_PER_ENTRY) as u64;
        let total: u64 = plans.iter().map(|&(_, entries)| allowance(entries)).sum();
        let (mut tables, mut done) = (Vec::new(), 0);
        for ([rows, columns], entries) in plans {
            let build = TableBuild::new(rows, columns, self.moves, self.memory);
            let mut build =
                build.and_then(|it| it.with_distances(self.memory)).ok_or(BuildError::NoMemory)?;
            // A complete table of all the states leaves nothing to search, which is worth more.
            let all_writes = build.entries() * self.moves.len() as u64;
            let is_filled = is_exact && all_writes <= CHEAP_FILL;
            let mut writes = 0;
            while build.can_deepen() && (is_filled || writes <= allowance(entries)) {
                build.deepen(true, self.meter).map_err(BuildError::Halted)?;
                self.meter.budget().report(Progress::part(
                    Activity::Building,
                    done + writes,
                    total,
                ));
                writes += build.next_writes();
            }
            done += allowance(entries);
            is_exact &= build.is_complete();
            tables.extend(build.finish());
        }
        Ok(Pruning { tables, filter: None, is_exact })
    }
}

impl Pruning {
    /// The position of `state` in each table. If it lacks one, the target is out of reach.
    pub(crate) fn locate(
        &self,
        layout: &Layout,
        state: &Permutation,
    ) -> Option<[Position; MAX_TABLES]> {
        let mut positions = [[0; 2]; MAX_TABLES];
        for (position, table) in positions.iter_mut().zip(&self.tables) {
            *position = [table.rows.value(layout, state)?, table.columns.value(layout, state)?];
        }
        Some(positions)
    }

    /// The filter, unless a node with this cost `left` is so far within its radius that the tables
    /// prune more.
    #[inline]
    pub(crate) fn filter_for(&self, left: u32) -> Option<&BallFilter> {
        self.filter.as_ref().filter(|filter| left > filter.radius.min(self.tables[0].max_bound()))
    }

    /// The cost that every solution from `positions` has at least, by each table.
    pub(crate) fn bounds(&self, positions: &[Position]) -> impl Iterator<Item = u32> {
        self.tables.iter().zip(positions).map(|(table, &position)| table.bound_at()(position))
    }

    pub(super) fn bytes(&self) -> u64 {
        let tables = self.tables.iter().map(|table| table.entries.len());
        tables.chain(self.filter.iter().map(|filter| filter.words.len())).sum::<usize>() as u64
    }
}
