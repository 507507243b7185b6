//! One round of iterative deepening: the solutions of exactly one length.

use alloc::vec::Vec;

use puzzle_base::{Gauge, Halt, Meter, Progress, Tasks};
use spin::mutex::SpinMutex;

use super::bounds::{Bounds, State};
use super::steps::Step;
use crate::Turn;
use crate::algebra::{AxisTurn, Cubies};

/// A search that has spent fewer nodes is over before threads would wake or progress matter.
const LONG_SEARCH_NODES: u64 = 100_000;

pub(super) struct Round<'a> {
    pub(super) bounds: &'a Bounds,
    pub(super) steps: &'a [Step],
    pub(super) meter: &'a Meter<'a>,
    pub(super) start: Cubies,
    pub(super) length: u8,
    pub(super) wanted: usize,
    /// The length of a solution from an earlier round.
    pub(super) best: Option<u8>,
}

impl Round<'_> {
    /// The first solutions, in an order that threads do not change, and what cut the round short.
    pub(super) fn run(&self) -> (Vec<Vec<Turn>>, Option<Halt>) {
        let is_long = self.meter.spent() >= LONG_SEARCH_NODES;
        let start = self.bounds.state(&self.start);
        let first_steps = Tasks::new(self.steps.len());
        let found = SpinMutex::<_>::new(Vec::<(usize, Vec<Turn>)>::new());
        let halt = SpinMutex::<_>::new(None);
        let job = || {
            let gauge = self.meter.gauge();
            let mut walk =
                Walk { round: self, gauge, path: Vec::new(), found: Vec::new(), room: 0 };
            while let Some(first) = first_steps.take() {
                let ahead = found.lock().iter().filter(|(step, _)| *step < first).count();
                walk.room = self.wanted.saturating_sub(ahead);
                let outcome = walk.descend(start, &[first], self.length);
                found.lock().extend(walk.found.drain(..).map(|turns| (first, turns)));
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

    /// Whether `turns` end with two opposite faces, of which one would have done.
    fn ends_idly(&self, turns: &[Turn]) -> bool {
        let [before @ .., one, other] = turns else { return false };
        one.face.axis() == other.face.axis() && {
            let cubies = before.iter().fold(self.start, |so_far, &t| so_far.then(Cubies::of(t)));
            let arrives =
                |&turn| self.bounds.allow(&self.bounds.state(&cubies.then(Cubies::of(turn))), 0);
            arrives(one) || arrives(other)
        }
    }
}

/// One thread's depth-first search.
struct Walk<'a> {
    round: &'a Round<'a>,
    gauge: Gauge<'a>,
    path: Vec<AxisTurn>,
    found: Vec<Vec<Turn>>,
    /// How many more solutions are of use.
    room: usize,
}

impl Walk<'_> {
    fn descend(&mut self, state: State, choices: &[usize], length: u8) -> Result<(), Halt> {
        let Round { bounds, steps, .. } = *self.round;
        for &choice in choices {
            if self.room == 0 {
                return Ok(());
            }
            let step = &steps[choice];
            let Some(left) = length.checked_sub(step.cost) else { continue };
            let next = bounds.after(state, choice);
            if !bounds.allow(&next, left) {
                continue;
            }
            self.path.push(step.turn);
            if left == 0 {
                self.record();
            } else if !bounds.allow(&next, 0) {
                self.descend(next, &step.followers, left)?;
            }
            self.path.pop();
        }
        self.gauge.spend(choices.len() as u64)
    }

    fn record(&mut self) {
        let turns: Vec<_> = self.path.iter().flat_map(|turn| turn.turns()).collect();
        if !self.round.ends_idly(&turns) {
            self.found.push(turns);
            self.room -= 1;
        }
    }
}
