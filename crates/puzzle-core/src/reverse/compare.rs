//! The strategies side by side.

use alloc::vec::Vec;
use core::fmt;

use puzzle_base::Meter;

use super::solve::with_default_time;
use super::{Solution, Stack, Strategy};
use crate::sync::Mutex;
use crate::{Activity, Budget, Control, Diagnostic, HostError, Progress};

/// The strategies that are compared, from the simplest to the best.
const COMPARED: [Strategy; 4] =
    [Strategy::Algorithmic, Strategy::Heuristic, Strategy::Search, Strategy::Optimal];

/// The largest size whose stacks [`compare_all`] will go through.
pub const MAX_COMPARE_SIZE: usize = 11;

/// How many stacks a thread takes at a time.
const CHUNK: usize = 256;

/// Why there is no comparison over all stacks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CompareError {
    /// The size is 0 or over [`MAX_COMPARE_SIZE`].
    Size(usize),
    /// The work was stopped, or ran out of time or nodes.
    #[non_exhaustive]
    Unfinished {
        /// The stacks that were solved.
        done: u64,
        /// All stacks of the size.
        total: u64,
    },
    /// There is a time limit, and no clock.
    Host(HostError),
}

impl fmt::Display for CompareError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size(size) => write!(
                f,
                "cannot compare all stacks of {size}: choose a size from 1 to {MAX_COMPARE_SIZE}"
            ),
            Self::Unfinished { done, total } => {
                write!(f, "the comparison ended after {done} of {total} stacks")
            }
            Self::Host(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for CompareError {}

impl Diagnostic for CompareError {
    fn kind(&self) -> &'static str {
        match self {
            Self::Size(_) => "bad_size",
            Self::Unfinished { .. } => "unfinished",
            Self::Host(error) => error.kind(),
        }
    }
}

/// How many stacks one strategy sorts in each number of flips.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Histogram(Vec<u64>);

impl Histogram {
    /// The number of stacks for each length, from 0 to the worst.
    pub fn counts(&self) -> &[u64] {
        &self.0
    }

    /// The number of stacks in all.
    pub fn total(&self) -> u64 {
        self.0.iter().sum()
    }

    /// The mean length.
    pub fn mean(&self) -> f64 {
        let flips: u64 = (0..).zip(&self.0).map(|(length, count)| length * count).sum();
        flips as f64 / self.total().max(1) as f64
    }

    /// The greatest length.
    pub fn worst(&self) -> usize {
        self.0.len().saturating_sub(1)
    }

    fn add(&mut self, length: usize) {
        self.0.resize(self.0.len().max(length + 1), 0);
        self.0[length] += 1;
    }
}

/// Sorts `stack` by each strategy but [`Strategy::Auto`].
///
/// The time of `control` is for the whole comparison, and its nodes are for each search. With
/// neither, each search has [`DEFAULT_TIME`](super::DEFAULT_TIME). On a host with no clock, a time
/// limit is spent at once; [`Control::check`] refuses it.
pub fn compare(stack: &Stack, control: &Control) -> Vec<(Strategy, Solution)> {
    let deadline = control.deadline();
    let [algorithmic, heuristic] = [Strategy::Algorithmic, Strategy::Heuristic]
        .map(|strategy| control.run(|budget| strategy.solve(stack, budget)));
    let search = |strategy: Strategy, searches_left: u32| {
        let share = deadline.map(|deadline| deadline.time_left() / searches_left);
        let control = control.clone().with_time(share);
        with_default_time(&control).run(|budget| strategy.improve(stack, heuristic.clone(), budget))
    };
    let (searched, optimal) = (search(Strategy::Search, 2), search(Strategy::Optimal, 1));
    COMPARED.into_iter().zip([algorithmic, heuristic, searched, optimal]).collect()
}

/// Sorts every stack of `size` numbers by each strategy but [`Strategy::Auto`].
///
/// The limits of `control` are for the whole comparison, and its progress is counted in stacks.
///
/// # Errors
///
/// If the size is 0 or over [`MAX_COMPARE_SIZE`], the work is stopped or runs out, or there is a
/// time limit and no clock.
pub fn compare_all(
    size: usize,
    control: &Control,
) -> Result<Vec<(Strategy, Histogram)>, CompareError> {
    control.check().map_err(CompareError::Host)?;
    let stacks = Stack::all(size).ok().filter(|_| size <= MAX_COMPARE_SIZE);
    let stacks = Mutex::new(stacks.ok_or(CompareError::Size(size))?);
    let total = (1..=size as u64).product();
    let histograms = Mutex::new(COMPARED.map(|strategy| (strategy, Histogram::default())));
    control.run(|budget| {
        let (meter, alone) = (Meter::new(budget), Budget::new().simd(budget.cpu()));
        budget.on_each_thread(&|| {
            while meter.check().is_ok() {
                let mut stacks = stacks.lock();
                let chunk: Vec<_> = stacks.by_ref().take(CHUNK).collect();
                drop(stacks);
                if chunk.is_empty() {
                    break;
                }
                let solve = |stack| COMPARED.map(|strategy| strategy.solve(stack, alone));
                let solutions: Vec<_> = chunk.iter().map(solve).collect();
                // The loop asks the meter before the next chunk.
                let _ = meter.gauge().spend(solutions.iter().flatten().map(Solution::nodes).sum());
                let mut histograms = histograms.lock();
                for (index, (_, histogram)) in histograms.iter_mut().enumerate() {
                    for row in &solutions {
                        histogram.add(row[index].length());
                    }
                }
                let done = histograms[0].1.total();
                drop(histograms);
                budget.report(Progress::part(Activity::Searching, done, total));
            }
        });
    });
    let histograms = histograms.lock();
    let done = histograms[0].1.total();
    if done == total {
        Ok(histograms.to_vec())
    } else {
        Err(CompareError::Unfinished { done, total })
    }
}
