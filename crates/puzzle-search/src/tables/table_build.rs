//! Fills a table one distance at a time, by Dial's algorithm.
//!
//! Each row collects from the frontiers of its neighbours. So it has one writer, and stays in the
//! cache while it is written.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use puzzle_base::{Halt, Meter};
use spin::mutex::SpinMutex;

use super::coordinate::Coordinate;
use super::memory::{Memory, TableMemory};
use super::pruning_table::PruningTable;
use crate::bits::set_bits;
use crate::model::MoveList;

/// Costs are rounded down to units of which the cheapest move has at most this many.
const MAX_UNITS_PER_MOVE: u32 = 8;
/// The greatest distance that an entry holds.
const MAX_DISTANCE: usize = 254;
/// The entries that a thread takes at a time.
const TASK_ENTRIES: usize = 1 << 20;

/// The entries at one distance.
#[derive(Default)]
struct Frontier {
    /// For each row, its columns. It is empty if they were not listed.
    columns: Vec<Vec<u16>>,
    count: usize,
}

pub(crate) struct TableBuild {
    rows: Coordinate,
    columns: Coordinate,
    /// A bit for each entry that is reached.
    reached: TableMemory,
    distances: Option<TableMemory>,
    unit: u32,
    /// The cost of each move in units.
    costs: Vec<usize>,
    /// For each move, the column that it takes to each column.
    sources: Vec<Vec<u16>>,
    /// Those of the latest distances, the latest first.
    frontiers: VecDeque<Frontier>,
    /// The distance to fill next.
    next: usize,
}

impl TableBuild {
    /// A table in which nothing is reached, if there is memory for it.
    pub(crate) fn new(
        rows: Coordinate,
        columns: Coordinate,
        moves: &MoveList,
        memory: Memory,
    ) -> Option<Self> {
        let entries = rows.len().checked_mul(PruningTable::width(&columns))?;
        let reached = memory.allocate(entries / 8)?;
        let mut sources = vec![vec![0; columns.len()]; moves.len()];
        for column in (0..columns.len()).map(|column| column as u16) {
            for (sources, &next) in sources.iter_mut().zip(columns.row(column)) {
                sources[usize::from(next)] = column;
            }
        }
        let divisor = moves.cost_divisor();
        let unit = divisor * moves.cheapest().div_ceil(divisor * MAX_UNITS_PER_MOVE);
        let costs =
            moves.costs().iter().map(|cost| MAX_DISTANCE.min((cost / unit) as usize)).collect();
        Some(Self {
            rows,
            columns,
            reached,
            distances: None,
            unit,
            costs,
            sources,
            frontiers: VecDeque::new(),
            next: 0,
        })
    }

    /// This build, which also keeps the distance of each entry, if there is memory for that.
    pub(super) fn with_distances(self, memory: Memory) -> Option<Self> {
        Some(Self { distances: Some(memory.allocate(8 * self.reached.len())?), ..self })
    }

    /// The bytes of the table and its frontiers.
    pub(crate) fn bytes(&self) -> usize {
        let listed =
            self.frontiers.iter().filter(|it| !it.columns.is_empty()).map(|it| 2 * it.count);
        self.reached.len()
            + self.distances.as_ref().map_or(0, |it| it.len())
            + listed.sum::<usize>()
    }

    pub(crate) fn entries(&self) -> u64 {
        self.rows.len() as u64 * self.columns.len() as u64
    }

    /// How many entries are at the latest distance.
    pub(crate) fn newest(&self) -> usize {
        self.frontiers.front().map_or(0, |frontier| frontier.count)
    }

    /// For each move, the frontier that it leads to from the next distance.
    fn frontiers_by_move(&self) -> impl Iterator<Item = Option<&Frontier>> + Clone {
        self.costs.iter().map(|cost| self.frontiers.get(cost - 1).filter(|it| it.count > 0))
    }

    /// How many entries the next distance writes, some of them more than once.
    pub(crate) fn next_writes(&self) -> u64 {
        self.frontiers_by_move().flatten().map(|frontier| frontier.count as u64).sum()
    }

    /// Whether every entry that can reach the goal is reached.
    pub(crate) fn is_complete(&self) -> bool {
        self.next > 0 && self.frontiers.iter().all(|frontier| frontier.count == 0)
    }

    pub(crate) fn can_deepen(&self) -> bool {
        !self.is_complete()
            && (self.next <= MAX_DISTANCE || self.distances.is_none())
            && self.frontiers_by_move().flatten().all(|frontier| !frontier.columns.is_empty())
    }

    /// Fills the next distance. Unless `is_listed`, none can be filled that is a move beyond it.
    pub(crate) fn deepen(&mut self, is_listed: bool, meter: &Meter) -> Result<(), Halt> {
        let (width, entry) = (PruningTable::width(&self.columns), (self.next + 1) as u8);
        // For each row, the lists of its columns that are goals.
        let mut goals = Vec::new();
        if self.next == 0 {
            goals.resize(self.rows.len(), Vec::new());
            for (rows, columns) in self.rows.goals.iter().zip(&self.columns.goals) {
                for &row in rows {
                    goals[usize::from(row)].push(columns);
                }
            }
        }
        let by_move: Vec<_> = (self
            .costs
            .iter()
            .map(|cost| self.frontiers.get(cost - 1))
            .zip(&self.sources)
            .enumerate())
        .filter_map(|(index, (frontier, sources))| {
            Some((index, &frontier.filter(|it| it.count > 0)?.columns, sources))
        })
        .collect();
        let mut new = vec![(0, Vec::new()); self.rows.len()];
        let mut distances = self.distances.as_mut().map(|all| all.chunks_mut(width));
        let rows = self.reached.chunks_mut(width / 8).zip(&mut new).enumerate();
        let rows = rows.map(move |row| (row, distances.as_mut().and_then(Iterator::next)));
        let coordinate = &self.rows;
        each_row(rows, width, meter, |((row, (bits, (count, list))), mut distances), old| {
            let next = coordinate.row(row as u16);
            let lists = by_move
                .iter()
                .map(|&(index, columns, sources)| (&columns[usize::from(next[index])], sources));
            let goals = goals.get(row).map_or(&[][..], Vec::as_slice);
            if goals.is_empty() && lists.clone().all(|(columns, _)| columns.is_empty()) {
                return;
            }
            old.clear();
            old.extend_from_slice(bits);
            goals.iter().flat_map(|columns| columns.iter()).for_each(|&column| set(bits, column));
            for (columns, sources) in lists {
                for &column in columns {
                    set(bits, sources[usize::from(column)]);
                }
            }
            let words = bits.as_chunks().0.iter().zip(old.as_chunks().0);
            let added = words.map(|(&new, &old)| u64::from_le_bytes(new) ^ u64::from_le_bytes(old));
            *count = added.clone().map(|word| word.count_ones() as usize).sum();
            if is_listed || distances.is_some() {
                list.reserve_exact(*count);
                added.enumerate().for_each(|(at, word)| {
                    list.extend(set_bits(word).map(|bit| (64 * at + bit) as u16));
                });
            }
            if let Some(distances) = &mut distances {
                for &column in list.iter() {
                    distances[usize::from(column)] = entry;
                }
            }
            if !is_listed {
                *list = Vec::new();
            }
        })?;
        let count = new.iter().map(|&(count, _)| count).sum();
        let columns = new.into_iter().filter(|_| is_listed).map(|(_, list)| list).collect();
        self.frontiers.push_front(Frontier { columns, count });
        self.frontiers.truncate(self.costs.iter().copied().max().unwrap_or(0));
        self.next += 1;
        Ok(())
    }

    /// The table, if it has distances.
    pub(super) fn finish(self) -> Option<PruningTable> {
        let mut bounds = core::array::from_fn(|entry| entry.saturating_sub(1) as u32 * self.unit);
        bounds[0] = self.next as u32 * self.unit;
        Some(PruningTable {
            rows: self.rows,
            columns: self.columns,
            entries: self.distances?,
            bounds,
        })
    }
}

#[inline(always)]
fn set(bits: &mut [u8], column: u16) {
    bits[usize::from(column / 8)] |= 1 << (column % 8);
}

/// Calls `work` with each of `rows`, which have `width` entries, and a buffer. It uses all threads.
fn each_row<R>(
    rows: impl ExactSizeIterator<Item = R> + Send,
    width: usize,
    meter: &Meter,
    work: impl Fn(R, &mut Vec<u8>) + Sync,
) -> Result<(), Halt> {
    let rows_per_task = TASK_ENTRIES.div_ceil(width);
    let is_large = rows.len() > 2 * rows_per_task;
    let (rows, outcome) = (SpinMutex::<_>::new(rows), SpinMutex::<_>::new(Ok(())));
    let job = || {
        let (mut task, mut buffer) = (Vec::new(), Vec::new());
        loop {
            if let Err(halt) = meter.check() {
                *outcome.lock() = Err(halt);
                return;
            }
            task.extend(rows.lock().by_ref().take(rows_per_task));
            if task.is_empty() {
                return;
            }
            task.drain(..).for_each(|row| work(row, &mut buffer));
        }
    };
    if is_large {
        meter.budget().on_each_thread(&job);
    } else {
        job();
    }
    outcome.into_inner()
}
