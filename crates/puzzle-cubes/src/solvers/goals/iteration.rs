//! One iteration of iterative deepening: the solutions of exactly one length.

use alloc::vec::Vec;

use puzzle_base::{Gauge, Halt, Meter, Progress, Tasks};
use spin::mutex::SpinMutex;

use super::pruning::{CoordinateValues, GoalPruning};
use super::steps::GoalStep;
use crate::model::{AxisTurn, Cubies, Turn};

/// Below this many nodes, a search uses one thread and reports no progress.
const LONG_SEARCH_NODES: u64 = 100_000;

pub(super) struct Iteration<'a> {
    pub(super) pruning: &'a GoalPruning,
    pub(super) steps: &'a [GoalStep],
    pub(super) meter: &'a Meter<'a>,
    pub(super) start: Cubies,
    pub(super) length: u8,
    pub(super) wanted: usize,
    /// The length of a solution from an earlier iteration.
    pub(super) best: Option<u8>,
}

impl Iteration<'_> {
    /// The first solutions, in an order that threads do not change, and what ended the iteration
    /// early.
    pub(super) fn run(&self) -> (Vec<Vec<Turn>>, Option<Halt>) {
        let is_long = self.meter.spent() >= LONG_SEARCH_NODES;
        let start = self.pruning.state(&self.start);
        let first_steps = Tasks::new(self.steps.len());
        let found = SpinMutex::<_>::new(Vec::<(usize, Vec<Turn>)>::new());
        let halt = SpinMutex::<_>::new(None);
        let job = || {
            let gauge = self.meter.gauge();
            let mut search = GoalSearch {
                iteration: self,
                gauge,
                path: Vec::new(),
                found: Vec::new(),
                still_wanted: 0,
            };
            while let Some(first) = first_steps.take() {
                let ahead = found.lock().iter().filter(|(step, _)| *step < first).count();
                search.still_wanted = self.wanted.saturating_sub(ahead);
                let outcome = search.descend(start, &[first], self.length);
                found.lock().extend(search.found.drain(..).map(|turns| (first, turns)));
                if let Err(reason) = outcome {
                    halt.lock().get_or_insert(reason);
                    return;
                }
                if is_long {
                    self.report();
                }
            }
        };
        if is_long {
            self.meter.budget().on_each_thread(&job);
        } else {
            job();
        }
        let mut found = found.into_inner();
        found.sort_by_key(|&(first, _)| first);
        (found.into_iter().take(self.wanted).map(|(_, turns)| turns).collect(), halt.into_inner())
    }

    fn report(&self) {
        let lower_bound = self.best.unwrap_or(self.length).into();
        let progress = Progress::search(self.meter.spent(), self.best.map(u32::from), lower_bound);
        self.meter.budget().report(progress);
    }

    /// Whether `turns` end with two opposite faces, of which one alone meets the goal.
    fn ends_with_needless_turn(&self, turns: &[Turn]) -> bool {
        let [before @ .., one, other] = turns else { return false };
        one.face.axis() == other.face.axis() && {
            let cubies = before.iter().fold(self.start, |so_far, &t| so_far.then(Cubies::of(t)));
            let meets_goal = |&turn| {
                self.pruning.may_be_within(&self.pruning.state(&cubies.then(Cubies::of(turn))), 0)
            };
            meets_goal(one) || meets_goal(other)
        }
    }
}

/// One thread's depth-first search.
struct GoalSearch<'a> {
    iteration: &'a Iteration<'a>,
    gauge: Gauge<'a>,
    path: Vec<AxisTurn>,
    found: Vec<Vec<Turn>>,
    /// How many more solutions are wanted from this thread.
    still_wanted: usize,
}

impl GoalSearch<'_> {
    fn descend(
        &mut self,
        state: CoordinateValues,
        choices: &[usize],
        length: u8,
    ) -> Result<(), Halt> {
        let Iteration { pruning, steps, .. } = *self.iteration;
        for &choice in choices {
            if self.still_wanted == 0 {
                return Ok(());
            }
            let step = &steps[choice];
            let Some(left) = length.checked_sub(step.cost) else { continue };
            let next = pruning.after(state, choice);
            if !pruning.may_be_within(&next, left) {
                continue;
            }
            self.path.push(step.turn);
            if left == 0 {
                self.record();
            } else if !pruning.may_be_within(&next, 0) {
                self.descend(next, &step.followers, left)?;
            }
            self.path.pop();
        }
        self.gauge.spend(choices.len() as u64)
    }

    fn record(&mut self) {
        let turns: Vec<_> = self.path.iter().flat_map(|turn| turn.turns()).collect();
        if !self.iteration.ends_with_needless_turn(&turns) {
            self.found.push(turns);
            self.still_wanted -= 1;
        }
    }
}
