//! Depth-first search for a solution that wastes at most so many flips.

use alloc::vec::Vec;

use puzzle_base::{Gauge, Halt, Meter, Tasks};
use spin::mutex::SpinMutex;

use super::pancakes::{Lookahead, flip, gaps, is_gap, join, join_all};

/// The first flips, in order of their counts, that sort `start` and waste at most `waste`.
pub(super) fn search(
    start: &[i16],
    waste: usize,
    meter: &Meter,
) -> Result<Option<Vec<usize>>, Halt> {
    let first_flips = Tasks::new(start.len());
    let outcome = SpinMutex::<Result<Option<Vec<usize>>, Halt>>::new(Ok(None));
    let job = || {
        let mut search = Search {
            stack: start.to_vec(),
            flips: Vec::new(),
            lookahead: Lookahead::default(),
            gauge: meter.gauge(),
        };
        while let Some(first) = first_flips.take().filter(|_| *outcome.lock() == Ok(None)) {
            let found = search.try_flip(first + 1, join(start), gaps(start), waste);
            let outcome = &mut *outcome.lock();
            match (found, &*outcome) {
                (Ok(false), _) => continue,
                (Ok(true), Ok(Some(other))) if *other < search.flips => {}
                (Ok(true), _) => *outcome = Ok(Some(search.flips)),
                (Err(_), Ok(Some(_))) => {}
                (Err(halt), _) => *outcome = Err(halt),
            }
            return;
        }
    };
    // Waking the threads takes longer than a search with little waste.
    if waste > 3 {
        meter.budget().on_each_thread(&job);
    } else {
        job();
    }
    outcome.into_inner()
}

struct Search<'a> {
    stack: Vec<i16>,
    flips: Vec<usize>,
    lookahead: Lookahead,
    gauge: Gauge<'a>,
}

impl Search<'_> {
    /// Whether the stack can be sorted by flipping `count` first. If not, nothing has changed.
    fn try_flip(
        &mut self,
        count: usize,
        join: Option<usize>,
        gaps: usize,
        waste: usize,
    ) -> Result<bool, Halt> {
        let wasted =
            if join == Some(count) { 0 } else { 2 - usize::from(is_gap(&self.stack, count)) };
        if wasted > waste || self.flips.last() == Some(&count) {
            return Ok(false);
        }
        flip(&mut self.stack, count);
        self.flips.push(count);
        let is_sorted = self.descend(gaps + wasted - 1, waste - wasted)?;
        if !is_sorted {
            self.flips.pop();
            flip(&mut self.stack, count);
        }
        Ok(is_sorted)
    }

    fn descend(&mut self, gaps: usize, waste: usize) -> Result<bool, Halt> {
        let (size, join) = (self.stack.len(), join(&self.stack));
        self.gauge.spend(size as u64)?;
        if gaps == 0 {
            return Ok(true);
        } else if waste > 1 {
            for count in 1..=size {
                if self.try_flip(count, join, gaps, waste)? {
                    return Ok(true);
                }
            }
            return Ok(false);
        } else if waste == 1 && self.finish_by_joins(join, gaps) {
            return Ok(true);
        }
        join.map_or(Ok(false), |count| self.try_flip(count, join, gaps, waste))
    }

    /// Whether one wasted flip leaves nothing but joins to make. If so, it makes them.
    fn finish_by_joins(&mut self, join: Option<usize>, gaps: usize) -> bool {
        let Self { stack, flips, lookahead, .. } = self;
        lookahead.set(stack);
        let mut cuts =
            (1..=stack.len()).filter(|&count| is_gap(stack, count) && Some(count) != join);
        let Some(count) = cuts.find(|&count| lookahead.joins_after(stack, count) == gaps) else {
            return false;
        };
        flip(stack, count);
        flips.push(count);
        join_all(stack, |count| flips.push(count));
        true
    }
}
