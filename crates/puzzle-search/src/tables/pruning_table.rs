//! The least cost of solving two coordinates, for the pairs of values that are near the goal.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use puzzle_base::{Halt, Meter};
use spin::mutex::SpinMutex;

use super::coordinate::Coordinate;
use super::memory::TableMemory;
use crate::model::MoveList;

/// The entry of a goal. Each unit of distance takes 1 from it, and 0 is an entry not yet reached.
const GOAL: u8 = u8::MAX;
/// Costs are rounded down to units of which the cheapest move has at most this many.
const MAX_UNITS_PER_MOVE: u32 = 8;
/// The entries that a thread takes at a time.
const TASK_ENTRIES: usize = 1 << 18;

pub(crate) struct PruningTable {
    pub(crate) rows: Coordinate,
    pub(crate) columns: Coordinate,
    entries: TableMemory,
    /// The least cost that each entry stands for.
    bounds: [u32; 256],
    /// Every entry that can reach the goal has its distance.
    pub(crate) is_complete: bool,
}

impl PruningTable {
    /// A function from a row and a column to a cost that every solution from there has at least.
    #[inline]
    pub(crate) fn lookup(&self) -> impl Fn(u16, u16) -> u32 + Copy {
        let (entries, width): (&[u8], _) = (&self.entries, self.columns.len());
        move |row, column| {
            self.bounds[usize::from(entries[usize::from(row) * width + usize::from(column)])]
        }
    }

    /// The row and the column after move `index`.
    #[inline]
    pub(crate) fn after(&self, [row, column]: [u16; 2], index: u16) -> [u16; 2] {
        [self.rows.after(row, index), self.columns.after(column, index)]
    }

    pub(crate) fn bytes(&self) -> usize {
        self.entries.len()
    }
}

/// The columns at one distance, for each row.
type Frontier = Vec<Vec<u16>>;

/// Fills a table one distance at a time, by Dial's algorithm.
///
/// Each row collects from the frontiers of its neighbours. So it has one writer, and stays in the
/// cache while it is written.
pub(crate) struct TableBuild {
    table: PruningTable,
    unit: u32,
    /// The cost of each move in units.
    costs: Vec<usize>,
    /// For each move, the column that it takes to each column.
    sources: Vec<Vec<u16>>,
    /// Those of the latest distances, the latest first, and their sizes.
    frontiers: VecDeque<(Frontier, usize)>,
    /// For each row, how many entries are at `distance`.
    newest: Vec<usize>,
    distance: usize,
}

impl TableBuild {
    /// Starts with the goals in `entries`, which are zeroed.
    pub(crate) fn new(
        rows: Coordinate,
        columns: Coordinate,
        moves: &MoveList,
        mut entries: TableMemory,
    ) -> Self {
        let mut goals: Vec<_> = rows.goals.iter().zip(&columns.goals).collect();
        goals.sort_unstable();
        goals.dedup();
        let mut newest = vec![0; rows.len()];
        for (goal_rows, goal_columns) in goals {
            for row in goal_rows.iter().map(|&row| usize::from(row)) {
                for &column in goal_columns {
                    let entry = &mut entries[row * columns.len() + usize::from(column)];
                    newest[row] += usize::from(core::mem::replace(entry, GOAL) == 0);
                }
            }
        }
        let mut sources = vec![vec![0; columns.len()]; moves.len()];
        for column in (0..columns.len()).map(|column| column as u16) {
            for (sources, &next) in sources.iter_mut().zip(columns.row(column)) {
                sources[usize::from(next)] = column;
            }
        }
        let divisor = moves.cost_divisor();
        let unit = divisor * moves.cheapest().div_ceil(divisor * MAX_UNITS_PER_MOVE);
        let costs =
            moves.costs().iter().map(|cost| (cost / unit).min(GOAL.into()) as usize).collect();
        let table = PruningTable { rows, columns, entries, bounds: [0; 256], is_complete: false };
        Self { table, unit, costs, sources, frontiers: VecDeque::new(), newest, distance: 0 }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.table.bytes()
    }

    /// How many entries are at the latest distance.
    pub(crate) fn newest(&self) -> usize {
        self.newest.iter().sum()
    }

    /// How many entries the next distance reads from the frontiers, each for one write.
    pub(crate) fn next_writes(&self) -> u64 {
        let newest = self.newest();
        let size = |&cost: &usize| match cost {
            1 => newest,
            _ => self.frontiers.get(cost - 2).map_or(0, |&(_, size)| size),
        };
        self.costs.iter().map(|cost| size(cost) as u64).sum()
    }

    /// The bytes that the frontiers take while the next distance is filled.
    pub(crate) fn next_frontier_bytes(&self) -> usize {
        2 * (self.newest() + self.frontiers.iter().map(|&(_, size)| size).sum::<usize>())
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.next_frontier_bytes() == 0
    }

    /// Whether there is a next distance, and an entry can hold it.
    pub(crate) fn can_deepen(&self) -> bool {
        !self.is_complete() && self.distance + 1 < usize::from(GOAL)
    }

    /// Fills the next distance.
    pub(crate) fn deepen(&mut self, meter: &Meter) -> Result<(), Halt> {
        let Self { table, costs, sources, frontiers, newest, distance, .. } = self;
        let (rows, width) = (&table.rows, table.columns.len());
        let entry = GOAL - *distance as u8;
        let mut frontier = vec![Vec::new(); rows.len()];
        each_row(&mut table.entries, width, &mut frontier, meter, |row, entries, columns| {
            *columns = columns_with(entries, entry, newest[row]);
        })?;
        frontiers.push_front((frontier, newest.iter().sum()));

        each_row(&mut table.entries, width, newest, meter, |row, entries, newest| {
            let mut added = 0;
            for ((&next, cost), sources) in rows.row(row as u16).iter().zip(&*costs).zip(&*sources)
            {
                let Some((frontier, _)) = frontiers.get(cost - 1) else { continue };
                for &column in &frontier[usize::from(next)] {
                    let old = &mut entries[usize::from(sources[usize::from(column)])];
                    added += usize::from(*old == 0);
                    *old = (*old).max(entry - 1);
                }
            }
            *newest = added;
        })?;
        frontiers.truncate(costs.iter().max().map_or(0, |dearest| dearest - 1));
        *distance += 1;
        Ok(())
    }

    pub(crate) fn finish(self) -> PruningTable {
        let is_complete = self.is_complete();
        let mut bounds = core::array::from_fn(|entry| (u32::from(GOAL) - entry as u32) * self.unit);
        bounds[0] = (self.distance as u32 + 1) * self.unit;
        PruningTable { bounds, is_complete, ..self.table }
    }
}

/// Calls `work` with the number, the entries and the output of each row, on all threads.
fn each_row<T: Send>(
    entries: &mut [u8],
    width: usize,
    outputs: &mut [T],
    meter: &Meter,
    work: impl Fn(usize, &mut [u8], &mut T) + Sync,
) -> Result<(), Halt> {
    let (is_large, height) = (entries.len() > 4 * TASK_ENTRIES, TASK_ENTRIES.div_ceil(width));
    let tasks = entries.chunks_mut(height * width).zip(outputs.chunks_mut(height)).enumerate();
    let tasks = SpinMutex::<_>::new(tasks);
    let take = || meter.check().ok().and_then(|()| tasks.lock().next());
    let job = || {
        while let Some((task, (entries, outputs))) = take() {
            for (index, (entries, output)) in entries.chunks_mut(width).zip(outputs).enumerate() {
                work(task * height + index, entries, output);
            }
        }
    };
    if is_large {
        meter.budget().on_each_thread(&job)
    } else {
        job()
    }
    match tasks.into_inner().next() {
        Some(_) => meter.check().and(Err(Halt::Stopped)),
        None => Ok(()),
    }
}

/// The `count` columns of `row` that hold `entry`.
fn columns_with(row: &[u8], entry: u8, count: usize) -> Vec<u16> {
    const LOW_BITS: u64 = u64::from_le_bytes([0x7f; 8]);
    // For each byte of `word` that is `entry`, one bit.
    let matches = |word: &[u8; 8]| {
        let difference = u64::from_le_bytes(*word) ^ u64::from_le_bytes([entry; 8]);
        let is_zero = !(((difference & LOW_BITS) + LOW_BITS) | difference | LOW_BITS);
        (is_zero >> 7).wrapping_mul(0x0102_0408_1020_4080) >> 56
    };
    let mut columns = Vec::with_capacity(count);
    let (blocks, rest) = row.as_chunks::<64>();
    for (index, block) in blocks.iter().enumerate() {
        if columns.len() == count {
            return columns;
        }
        let words = block.as_chunks().0.iter().rev();
        let mut bits = words.fold(0, |bits, word| bits << 8 | matches(word));
        while bits != 0 {
            columns.push((64 * index) as u16 + bits.trailing_zeros() as u16);
            bits &= bits - 1;
        }
    }
    let tail = (row.len() - rest.len()..row.len()).filter(|&column| row[column] == entry);
    columns.extend(tail.map(|column| column as u16));
    columns
}
