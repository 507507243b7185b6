//! Breadth-first search over a table whose rows are the classes of one coordinate, and whose
//! columns are the values of another.
//!
//! Each entry looks for a neighbour one level nearer, rather than being written by that neighbour.
//! So a row has one writer, and a symmetric state gets its distance in each of its entries.

use alloc::vec::Vec;
use core::sync::atomic::AtomicU8;
use core::sync::atomic::Ordering::Relaxed;

use puzzle_base::Halt;

use super::runner::BuildRunner;
use crate::tables::memory::AtomicWord;
use crate::tables::move_tables::{SYMMETRIES, SymCoordinate};
use crate::tables::phase_moves::{PhaseMoves, PhaseStep};
use crate::tables::phase1_entry::Phase1EntryFormat;

/// The distance of an entry that has not been reached, and the most that four bits can say.
const UNREACHED: u32 = 15;

/// Where a step leads from a row.
#[derive(Clone, Copy)]
struct Transition {
    /// The packed class of the new row.
    to: u32,
    /// After its map, a column is combined with this by exclusive-or.
    offset: u16,
}

/// Where each step leads from each entry of a table.
pub struct CoordinateGraph<'a> {
    steps: &'a [PhaseStep],
    rows: usize,
    columns: usize,
    transitions: Vec<Transition>,
    /// For each step and symmetry, what becomes of each column.
    maps: Vec<u16>,
}

impl<'a> CoordinateGraph<'a> {
    /// `next_row` gives the new row of a row and step, and its offset. `map` gives the new columns
    /// of a column and step, under each symmetry.
    pub fn new(
        steps: &'a PhaseMoves,
        [rows, columns]: [usize; 2],
        next_row: impl Fn(usize, PhaseStep) -> (SymCoordinate, usize),
        map: impl Fn(usize, PhaseStep) -> [usize; SYMMETRIES],
    ) -> Self {
        let steps = steps.all();
        let mut transitions = Vec::with_capacity(rows * steps.len());
        for row in 0..rows {
            transitions.extend(steps.iter().map(|&step| {
                let (to, offset) = next_row(row, step);
                Transition { to: to.pack() as u32, offset: offset as u16 }
            }));
        }
        let mut maps = alloc::vec![0; steps.len() * SYMMETRIES * columns];
        for (&step, maps) in steps.iter().zip(maps.chunks_mut(SYMMETRIES * columns)) {
            for column in 0..columns {
                for (symmetry, image) in map(column, step).into_iter().enumerate() {
                    maps[symmetry * columns + column] = image as u16;
                }
            }
        }
        Self { steps, rows, columns, transitions, maps }
    }

    /// Fills `table` with four bits of distance an entry. That is `share` of the whole build.
    pub fn fill_nibbles(
        &self,
        table: &mut [u8],
        runner: &BuildRunner,
        share: f32,
    ) -> Result<(), Halt> {
        self.fill_distances::<4>(AtomicWord::share(table), runner, share)
    }

    /// Fills `table` with phase-1 entries. That is `share` of the whole build.
    pub fn fill_phase1_entries(
        &self,
        format: Phase1EntryFormat,
        table: &mut [u8],
        runner: &BuildRunner,
        share: f32,
    ) -> Result<(), Halt> {
        let table = AtomicWord::share(table);
        if format.bytes() == 4 {
            self.fill_distances::<32>(table, runner, share * 0.7)?;
            runner.each_row(self.rows, share * 0.3, &|row| {
                self.add_step_effects::<32>(format, table, row);
            })
        } else {
            self.fill_distances::<64>(table, runner, share * 0.7)?;
            runner.each_row(self.rows, share * 0.3, &|row| {
                self.add_step_effects::<64>(format, table, row);
            })
        }
    }

    fn fill_distances<const BITS: usize>(
        &self,
        table: &[AtomicWord],
        runner: &BuildRunner,
        share: f32,
    ) -> Result<(), Halt> {
        runner.each_row(self.rows, 0.0, &|row| {
            self.row(table, row).iter().for_each(|word| word.set(u32::MAX));
        })?;
        table[0].set(!UNREACHED);
        // The least distance in each row, with which the first depths skip most rows.
        let least: Vec<_> =
            (0..self.rows).map(|row| AtomicU8::new(if row == 0 { 0 } else { u8::MAX })).collect();
        let mut share_left = share;
        for depth in 1..UNREACHED {
            // The work of a depth is in proportion to the rows reached so far. About four depths
            // have them all.
            let reached = least.iter().filter(|least| least.load(Relaxed) != u8::MAX).count();
            let share = share_left * 0.3 * reached as f32 / self.rows as f32;
            share_left -= share;
            runner.each_row(self.rows, share, &|row| {
                self.fill_row_at_depth::<BITS>(table, &least, row, depth);
            })?;
        }
        Ok(())
    }

    /// Gives `depth` to the entries of `row` that are that far.
    fn fill_row_at_depth<const BITS: usize>(
        &self,
        table: &[AtomicWord],
        least: &[AtomicU8],
        row: usize,
        depth: u32,
    ) {
        let own = self.row(table, row);
        let mut unreached: Option<Vec<u16>> = None;
        for (index, step) in self.steps.iter().enumerate() {
            let (next, map, offset) = self.transition(row, index);
            let Some(wanted) = depth.checked_sub(step.cost.into()) else { continue };
            if u32::from(least[next].load(Relaxed)) > wanted {
                continue;
            }
            let next = self.row(table, next);
            let unreached = unreached.get_or_insert_with(|| {
                (0..self.columns as u16)
                    .filter(|&column| distance::<BITS>(own, column) == UNREACHED)
                    .collect()
            });
            let before = unreached.len();
            // Moves the columns that stay unreached to the front. It has no branch, and no
            // iterator, which would be slow in an unoptimised build script.
            let columns = &mut unreached[..];
            let (mut seen, mut kept) = (0, 0);
            #[allow(clippy::manual_swap, reason = "unoptimised, `swap` is three calls")]
            while seen < before {
                let column = columns[seen];
                columns[seen] = columns[kept];
                columns[kept] = column;
                kept +=
                    usize::from(distance::<BITS>(next, map[column as usize] ^ offset) != wanted);
                seen += 1;
            }
            for column in unreached.drain(kept..) {
                let bit = usize::from(column) * BITS;
                own[bit / 32].set(own[bit / 32].get() ^ (UNREACHED ^ depth) << (bit % 32));
            }
            if kept < before {
                least[row].fetch_min(depth as u8, Relaxed);
            }
        }
    }

    /// Adds to each distance in `row` what every step does to it.
    fn add_step_effects<const BITS: usize>(
        &self,
        format: Phase1EntryFormat,
        table: &[AtomicWord],
        row: usize,
    ) {
        let own = self.row(table, row);
        let mut entries: Vec<u64> =
            (0..self.columns as u16).map(|column| distance::<BITS>(own, column).into()).collect();
        for index in 0..self.steps.len() {
            let (next, map, offset) = self.transition(row, index);
            let next = self.row(table, next);
            let change = Phase1EntryFormat::DISTANCE_BITS + index;
            let sign = Phase1EntryFormat::DISTANCE_BITS + format.steps + index / format.clique;
            for (entry, &column) in entries.iter_mut().zip(map) {
                let (here, there) =
                    (*entry as u32 & UNREACHED, distance::<BITS>(next, column ^ offset));
                *entry |= u64::from(there != here) << change | u64::from(there < here) << sign;
            }
        }
        for (words, entry) in own.chunks(BITS / 32).zip(entries) {
            for (index, word) in words.iter().enumerate() {
                word.set((entry >> (32 * index)) as u32);
            }
        }
    }

    fn transition(&self, row: usize, step: usize) -> (usize, &[u16], u16) {
        let transition = self.transitions[row * self.steps.len() + step];
        let to = SymCoordinate::unpack(transition.to as usize);
        let map = &self.maps[(step * SYMMETRIES + to.symmetry) * self.columns..][..self.columns];
        (to.class, map, transition.offset)
    }

    fn row<'t>(&self, table: &'t [AtomicWord], row: usize) -> &'t [AtomicWord] {
        let words = table.len() / self.rows;
        &table[row * words..][..words]
    }
}

#[inline(always)]
fn distance<const BITS: usize>(row: &[AtomicWord], column: u16) -> u32 {
    let bit = column as usize * BITS;
    row[bit / 32].get() >> (bit % 32) & UNREACHED
}
