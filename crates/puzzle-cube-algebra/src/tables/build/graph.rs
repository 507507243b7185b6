//! Breadth-first search over a table whose rows are the classes of one coordinate, and whose
//! columns are the values of another.
//!
//! Each entry looks for a neighbour one level nearer, rather than being written by that neighbour.
//! So a row has one writer, and a position with several entries gets its distance in them all.

use alloc::vec::Vec;
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

use puzzle_base::Halt;

use super::Job;
use crate::tables::atlas::{Classed, SYMMETRIES};
use crate::tables::compact::Signposts;
use crate::tables::memory::Word;
use crate::tables::steps::{Step, Steps};

/// The distance of an entry that has not been reached, and the most that four bits can say.
const FAR: u32 = 15;

/// Where a step leads from a row.
#[derive(Clone, Copy)]
struct Link {
    /// The packed class of the new row.
    to: u32,
    /// What is left to do to a column after its map, by exclusive-or.
    offset: u16,
}

pub struct Graph<'a> {
    steps: &'a [Step],
    rows: usize,
    columns: usize,
    links: Vec<Link>,
    /// For each step and symmetry, what becomes of each column.
    maps: Vec<u16>,
}

impl<'a> Graph<'a> {
    /// `link` gives the new row of a row and step, and its offset. `map` gives the new columns of
    /// a column and step, under each symmetry.
    pub fn new(
        steps: &'a Steps,
        [rows, columns]: [usize; 2],
        link: impl Fn(usize, Step) -> (Classed, usize),
        map: impl Fn(usize, Step) -> [usize; SYMMETRIES],
    ) -> Self {
        let steps = steps.all();
        let mut links = Vec::with_capacity(rows * steps.len());
        for row in 0..rows {
            links.extend(steps.iter().map(|&step| {
                let (to, offset) = link(row, step);
                Link { to: to.pack() as u32, offset: offset as u16 }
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
        Self { steps, rows, columns, links, maps }
    }

    /// Fills `table` with four bits of distance an entry. That is `share` of the job.
    pub fn distances(&self, table: &mut [u8], job: &Job, share: f32) -> Result<(), Halt> {
        self.measure::<4>(Word::share(table), job, share)
    }

    /// Fills `table` with signposts. That is `share` of the job.
    pub fn signposts(
        &self,
        form: Signposts,
        table: &mut [u8],
        job: &Job,
        share: f32,
    ) -> Result<(), Halt> {
        let table = Word::share(table);
        if form.bytes() == 4 {
            self.measure::<32>(table, job, share * 0.7)?;
            job.each_row(self.rows, share * 0.3, &|row| self.point::<32>(form, table, row))
        } else {
            self.measure::<64>(table, job, share * 0.7)?;
            job.each_row(self.rows, share * 0.3, &|row| self.point::<64>(form, table, row))
        }
    }

    fn measure<const BITS: usize>(
        &self,
        table: &[Word],
        job: &Job,
        share: f32,
    ) -> Result<(), Halt> {
        job.each_row(self.rows, 0.0, &|row| {
            self.row(table, row).iter().for_each(|word| word.set(u32::MAX));
        })?;
        table[0].set(!FAR);
        // The least distance in each row. In the early rounds it spares looking at most rows.
        let least: Vec<_> =
            (0..self.rows).map(|row| AtomicU8::new(if row == 0 { 0 } else { u8::MAX })).collect();
        let mut share_left = share;
        for depth in 1..FAR {
            // A round costs what its reached rows cost, and about four rounds have them all.
            let reached = least.iter().filter(|least| least.load(Relaxed) != u8::MAX).count();
            let share = share_left * 0.3 * reached as f32 / self.rows as f32;
            share_left -= share;
            job.each_row(self.rows, share, &|row| self.reach::<BITS>(table, &least, row, depth))?;
        }
        Ok(())
    }

    /// Gives `depth` to the entries of `row` that are that far.
    fn reach<const BITS: usize>(&self, table: &[Word], least: &[AtomicU8], row: usize, depth: u32) {
        let own = self.row(table, row);
        let mut open: Option<Vec<u16>> = None;
        for (index, step) in self.steps.iter().enumerate() {
            let (next, map, offset) = self.follow(row, index);
            let Some(wanted) = depth.checked_sub(step.cost.into()) else { continue };
            if u32::from(least[next].load(Relaxed)) > wanted {
                continue;
            }
            let next = self.row(table, next);
            let open = open.get_or_insert_with(|| {
                (0..self.columns as u16)
                    .filter(|&column| distance::<BITS>(own, column) == FAR)
                    .collect()
            });
            let before = open.len();
            // Those still open move to the front. No branch, and no iterator for the build
            // script to crawl through unoptimised.
            let open_now = &mut open[..];
            let (mut seen, mut kept) = (0, 0);
            #[allow(clippy::manual_swap, reason = "unoptimised, `swap` is three calls")]
            while seen < before {
                let column = open_now[seen];
                open_now[seen] = open_now[kept];
                open_now[kept] = column;
                kept +=
                    usize::from(distance::<BITS>(next, map[column as usize] ^ offset) != wanted);
                seen += 1;
            }
            for column in open.drain(kept..) {
                let bit = usize::from(column) * BITS;
                own[bit / 32].set(own[bit / 32].get() ^ (FAR ^ depth) << (bit % 32));
            }
            if kept < before {
                least[row].fetch_min(depth as u8, Relaxed);
            }
        }
    }

    /// Adds to each distance in `row` what every step does to it.
    fn point<const BITS: usize>(&self, form: Signposts, table: &[Word], row: usize) {
        let own = self.row(table, row);
        let mut entries: Vec<u64> =
            (0..self.columns as u16).map(|column| distance::<BITS>(own, column).into()).collect();
        for index in 0..self.steps.len() {
            let (next, map, offset) = self.follow(row, index);
            let next = self.row(table, next);
            let change = Signposts::DISTANCE_BITS + index;
            let sign = Signposts::DISTANCE_BITS + form.steps + index / form.clique;
            for (entry, &column) in entries.iter_mut().zip(map) {
                let (here, there) = (*entry as u32 & FAR, distance::<BITS>(next, column ^ offset));
                *entry |= u64::from(there != here) << change | u64::from(there < here) << sign;
            }
        }
        for (words, entry) in own.chunks(BITS / 32).zip(entries) {
            for (index, word) in words.iter().enumerate() {
                word.set((entry >> (32 * index)) as u32);
            }
        }
    }

    fn follow(&self, row: usize, step: usize) -> (usize, &[u16], u16) {
        let link = self.links[row * self.steps.len() + step];
        let to = Classed::unpack(link.to as usize);
        let map = &self.maps[(step * SYMMETRIES + to.symmetry) * self.columns..][..self.columns];
        (to.class, map, link.offset)
    }

    fn row<'t>(&self, table: &'t [Word], row: usize) -> &'t [Word] {
        let words = table.len() / self.rows;
        &table[row * words..][..words]
    }
}

#[inline(always)]
fn distance<const BITS: usize>(row: &[Word], column: u16) -> u32 {
    let bit = column as usize * BITS;
    row[bit / 32].get() >> (bit % 32) & FAR
}
