//! Tries openings and closings from the cheapest up.

use core::ops::Range;

use puzzle_base::{Halt, Meter, Tasks};
use spin::mutex::SpinMutex;

use super::automaton::Automaton;
use super::best::Best;
use super::entry_roots::without_half_turns;
use super::matcher::Matcher;
use super::path::Path;
use super::tables::Tables;
use super::variant::Variant;
use super::walk::{Node, Walk};
use crate::model::{AxisTurn, Cubies};
use crate::solvers::simd::{Kernel, Portable, with_kernel};

/// A closing takes about as long as this many nodes.
const CLOSING_NODES: u64 = 4;

pub(super) struct Search<'a> {
    pub(super) forward: &'a Automaton,
    pub(super) backward: &'a Automaton,
    pub(super) tables: &'a Tables,
    pub(super) meter: &'a Meter<'a>,
    pub(super) best: &'a Best<'a>,
}

/// One thread's task: a variant of the cube, and one part of its openings.
#[derive(Clone, Copy)]
struct Share {
    variant: Variant,
    part: usize,
    parts: usize,
}

impl Search<'_> {
    /// Searches until the budget ends, or until openings alone cost more than the best solution.
    pub(super) fn run(&self) -> Result<(), Halt> {
        let budget = self.meter.budget();
        let parts = budget.threads();
        let mut costs = Some(0..1);
        while let Some(range) = costs.filter(|range| range.start < self.best.cost()) {
            let tasks = Tasks::new(Variant::COUNT * parts);
            let beyond = SpinMutex::<u64>::new(u64::MAX);
            budget.on_each_thread(&|| {
                while let Some(task) = tasks.take() {
                    let share =
                        Share { variant: Variant::new(task / parts), part: task % parts, parts };
                    let tried =
                        with_kernel!(budget.cpu(), |kernel| self.run_share(kernel, share, &range));
                    let Ok(cost) = tried else { return };
                    let mut beyond = beyond.lock();
                    *beyond = cost.min(*beyond);
                }
            });
            self.meter.check()?;
            self.best.report(self.meter);
            costs = self.forward.next_range(&range, beyond.into_inner());
        }
        Ok(())
    }

    /// Tries the pairs of `share` whose cost is in `costs`, and returns the least cost beyond.
    fn run_share<K: Kernel>(
        &self,
        kernel: K,
        share: Share,
        costs: &Range<u64>,
    ) -> Result<u64, Halt> {
        let Share { variant, part, parts } = share;
        // For the inverse cube, the robot's last steps come first.
        let (opener, closer) = if variant.is_inverse {
            (self.backward, self.forward)
        } else {
            (self.forward, self.backward)
        };
        let cube = variant.of(self.best.cube);
        let (mut matcher, mut gauge) = (Matcher::new(kernel, self.tables), self.meter.gauge());
        let mut found = |steps| self.best.offer(&variant.restore(steps), self.meter);
        let mut openings = Walk::new(kernel, opener, Path::MAX_STEPS);

        // A closing waits until it leaves room for some openings, which share the work on it.
        let reserve = opener.usual_cost;
        let (mut beyond, mut count) = (u64::MAX, 0);
        let mut try_closing = |closing: &Node<Cubies>| {
            let is_new = closing.length > 0 && closing.cost + reserve >= costs.start;
            let left =
                if is_new { 0 } else { costs.start - closing.cost }..costs.end - closing.cost;
            let between = closing.cube.inverse().then(&cube);
            let dearer = kernel.enter(
                #[inline(always)]
                || {
                    openings.run(
                        Node::root(kernel.load(&between), variant.frame),
                        &left,
                        |parent, step| parent.length > 0 || (step.index() + count) % parts == part,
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
            (beyond, count) = (beyond.min(dearer.saturating_add(closing.cost)), count + 1);
            gauge.spend(CLOSING_NODES)
        };

        let root = Node::root(Cubies::SOLVED, variant.frame);
        try_closing(&root)?;
        let mut distinct = DistinctClosings::default();
        let dearer = Walk::new(Portable, closer, Path::MAX_STEPS).run(
            root,
            &(0..costs.end.saturating_sub(reserve)),
            |_, _| true,
            |closing| if distinct.admit(closing.path) { try_closing(closing) } else { Ok(()) },
        )?;
        gauge.spend(matcher.flush(&mut found))?;
        Ok(beyond.min(dearer.saturating_add(reserve)))
    }
}

/// Picks the closings that a finish could not make from another.
#[derive(Default)]
struct DistinctClosings {
    parent: Path,
    /// A bit for each step that has followed `parent`, without its half turns.
    seen: u64,
}

impl DistinctClosings {
    /// Whether to try `closing`. A walk gives those with one parent together, the cheapest first.
    fn admit(&mut self, closing: Path) -> bool {
        let first = closing.backward().next().filter(|step| !step.is_phase2_turn());
        let Some(bit) = first.and_then(without_half_turns).map(AxisTurn::index) else {
            return false;
        };
        if self.parent != closing.parent() {
            *self = Self { parent: closing.parent(), seen: 0 };
        }
        let seen = self.seen;
        self.seen |= 1 << bit;
        self.seen != seen
    }
}
