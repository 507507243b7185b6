use core::sync::atomic::AtomicU32;
use core::sync::atomic::Ordering::Relaxed;

use puzzle_base::{Activity, Budget, Halt, Progress, Tasks};

/// Runs the loops of one table build on a budget's threads, reporting progress until it is stopped.
pub struct BuildRunner<'a> {
    budget: Budget<'a>,
    done: AtomicU32,
}

impl<'a> BuildRunner<'a> {
    /// The units of progress in a whole build.
    const TOTAL: u32 = 1000;

    pub fn new(budget: Budget<'a>) -> Self {
        Self { budget, done: AtomicU32::new(0) }
    }

    /// Runs `work` on each of `rows`, on all threads. That is about `share` of the whole build.
    pub fn each_row(
        &self,
        rows: usize,
        share: f32,
        work: &(dyn Fn(usize) + Sync),
    ) -> Result<(), Halt> {
        let start = self.done.load(Relaxed);
        let tasks = Tasks::new(rows);
        self.budget.on_each_thread(&|| {
            while let Some(row) = tasks.take().filter(|_| !self.budget.is_stopped()) {
                work(row);
                let units = share * Self::TOTAL as f32 * (row + 1) as f32 / rows as f32;
                self.advance((start + units as u32).min(Self::TOTAL - 1));
            }
        });
        if self.budget.is_stopped() { Err(Halt::Stopped) } else { Ok(()) }
    }

    pub fn finish(&self) {
        self.advance(Self::TOTAL);
    }

    fn advance(&self, done: u32) {
        if self.done.load(Relaxed) < done && self.done.fetch_max(done, Relaxed) < done {
            self.budget.report(Progress::part(Activity::Building, done.into(), Self::TOTAL.into()));
        }
    }
}
