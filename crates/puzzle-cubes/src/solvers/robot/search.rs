//! Tries openings and closings from the cheapest up, and keeps the best solution.

use alloc::vec::Vec;
use core::ops::Range;

use puzzle_base::{Halt, Meter, Progress, Tasks};
use spin::mutex::SpinMutex;

use super::automaton::Automaton;
use super::matcher::Matcher;
use super::path::Path;
use super::tables::{Tables, tune, without_half_turns};
use super::walk::{Node, Walk, next_range};
use crate::model::{AxisTurn, Cube, Cubies, Grip, Symmetry};
use crate::robots::{Rotation, merged};
use crate::solvers::simd::{Kernel, with_kernel};

/// Three axes, each for the cube and for its inverse.
const VARIANTS: usize = 6;

/// The cheapest solution so far.
pub(super) struct Best {
    pub(super) cost: u64,
    /// Nothing, while it is one that was known before the search.
    pub(super) steps: Option<Vec<AxisTurn>>,
}

pub(super) struct Search<'a> {
    pub(super) cube: Cube,
    pub(super) forward: &'a Automaton,
    pub(super) backward: &'a Automaton,
    pub(super) tables: &'a Tables,
    pub(super) meter: &'a Meter<'a>,
    pub(super) best: SpinMutex<Best>,
}

impl Search<'_> {
    /// Searches until the budget ends, or until openings alone cost more than the best solution.
    pub(super) fn run(&self) -> Result<(), Halt> {
        let budget = self.meter.budget();
        let parts = budget.threads();
        let mut costs = Some(0..1);
        while let Some(range) = costs.filter(|range| range.start < self.best.lock().cost) {
            let (tasks, beyond) = (Tasks::new(VARIANTS * parts), SpinMutex::<u64>::new(u64::MAX));
            budget.on_each_thread(&|| {
                while let Some(task) = tasks.take() {
                    let share = Share { variant: task / parts, part: task % parts, parts };
                    let Ok(cost) = with_kernel!(budget.cpu(), |kernel| self.run_share(kernel, share, &range))
                    else {
                        return;
                    };
                    let mut beyond = beyond.lock();
                    *beyond = cost.min(*beyond);
                }
            });
            self.meter.check()?;
            costs = next_range(&range, beyond.into_inner(), self.forward.usual_cost / 4);
        }
        Ok(())
    }

    /// Tries the pairs of `share` whose cost is in `costs`, and returns the least cost beyond.
    fn run_share<K: Kernel>(&self, kernel: K, share: Share, costs: &Range<u64>) -> Result<u64, Halt> {
        let frame = Rotation::from(Grip(Symmetry::axis_to_ud(share.variant % 3)));
        let is_inverse = share.variant >= 3;
        // For the inverse cube, the robot's last steps come first.
        let (cube, opener, closer) = if is_inverse {
            (self.cube.inverse(), self.backward, self.forward)
        } else {
            (self.cube, self.forward, self.backward)
        };
        let cube = frame.symmetry().cubies(&cube.0);
        let (mut matcher, mut gauge) = (Matcher::new(kernel, self.tables), self.meter.gauge());
        let mut found = |steps| self.offer(steps, frame, is_inverse);
        let mut openings = Walk::new(kernel, opener, Path::MAX_STEPS);
        let mut closings = Walk::new(crate::solvers::simd::Portable, closer, Path::MAX_STEPS);

        // A closing is charged for the regrip before it, and must leave room for some openings.
        let regrip = opener.usual_cost * tune("PEN", 30) as u64 / 100;
        let room = opener.usual_cost * tune("ROOM", 150) as u64 / 100;
        let (mut beyond, mut turn) = (u64::MAX, 0);
        let mut try_closing = |closing: &Node<Cubies>| {
            let spent = if closing.length == 0 { 0 } else { closing.cost + regrip };
            let is_new = closing.length > 0 && spent + room >= costs.start;
            let left = if is_new { 0 } else { costs.start - spent }..costs.end - spent;
            let between = closing.cube.inverse().then(&cube);
            let cost = kernel.enter(
                #[inline(always)]
                || {
                    openings.run(
                        Node::root(kernel.load(&between), frame),
                        &left,
                        |parent, step| parent.length > 0 || share.has(step.index() + turn),
                        #[inline(always)]
                        |opening| {
                            if matcher.push(opening.cube, opening.path, closing.path) {
                                gauge.spend(matcher.flush(&mut found))?;
                            }
                            Ok(())
                        },
                    )
                },
            )?;
            (beyond, turn) = (beyond.min(cost.saturating_add(spent)), turn + 1);
            gauge.spend(4)
        };

        let root = Node::root(Cubies::SOLVED, frame);
        try_closing(&root)?;
        let affordable = 0..costs.end.saturating_sub(regrip + room);
        // Of the closings that differ by a half turn at their start, the cheapest comes first.
        let mut seen = (Path(u64::MAX), 0_u64);
        let dearer = closings.run(root, &affordable, |_, _| true, |closing| {
            let mut backward = closing.path.backward();
            let Some(first) = backward.next().filter(|step| !step.is_phase2_turn()) else { return Ok(()) };
            let parent = closing.path.parent();
            if seen.0 != parent {
                seen = (parent, 0);
            }
            let class = 1 << without_half_turns(first).map_or(0, AxisTurn::index);
            let is_first = seen.1 & class == 0;
            seen.1 |= class;
            if is_first { try_closing(closing) } else { Ok(()) }
        })?;
        gauge.spend(matcher.flush(&mut found))?;
        Ok(beyond.min(dearer.saturating_add(regrip + room)))
    }

    /// Keeps `steps`, which solve a variant of the cube, if they are the best so far.
    fn offer(&self, mut steps: Vec<AxisTurn>, frame: Rotation, is_inverse: bool) {
        if is_inverse {
            steps = steps.into_iter().rev().map(AxisTurn::inverse).collect();
        }
        let back = frame.inverse();
        let steps = merged(steps.into_iter().map(|step| back.step(step)).collect());
        let Some(cost) = self.forward.cost(&steps) else { return };
        // The tables may give an entry of another coset, which leaves pieces twisted in place.
        let solves = || steps.iter().fold(self.cube.0, |cube, it| cube.then(it.cubies())) == Cubies::SOLVED;
        let mut best = self.best.lock();
        if cost < best.cost && solves() {
            let turns = steps.iter().flat_map(|step| step.turns()).count();
            *best = Best { cost, steps: Some(steps) };
            drop(best);
            self.meter.budget().report(Progress::search(self.meter.spent(), Some(turns as u32), 0));
        }
    }
}

/// One thread's task: a variant of the cube, and one part of its openings.
#[derive(Clone, Copy)]
struct Share {
    variant: usize,
    part: usize,
    parts: usize,
}

impl Share {
    fn has(self, number: usize) -> bool {
        self.parts == 1 || number % self.parts == self.part
    }
}
