//! What the threads of one search share: the solutions so far, and whether to go on.

use core::sync::atomic::Ordering::Relaxed;
use core::sync::atomic::{AtomicBool, AtomicI32, AtomicU32};

use puzzle_base::{Budget, Gauge, Halt, Meter, Progress};
use puzzle_cube_algebra::TurnBuffer;
use spin::mutex::SpinMutex;

use super::request::Request;
use super::solution::Solution;
use crate::model::Turn;
use crate::solvers::common::Failure;

/// Why a thread returns before its work is finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EarlyExit {
    /// Nothing that it could still find is wanted.
    NothingWanted,
    Halt(Halt),
}

pub(crate) type WorkResult = Result<(), EarlyExit>;

/// No search can find a longer solution, so this acts as no limit.
const UNLIMITED: usize = 100;

/// The nodes that a search may take in all to find a first solution, when its budget is less: about
/// ten milliseconds.
const FIRST_SOLUTION_NODES: u64 = 1 << 18;

/// For this many nodes, [`StopRule::BestWithin`] goes on improving a solution that is far under its
/// length.
const NEAR_CUBE_NODES: u64 = 1 << 15;

/// After this many nodes, [`StopRule::BestWithin`] needs only the best solution to be within its
/// length.
const OTHER_SOLUTIONS_NODES: u64 = 1 << 22;

/// When the solutions are short enough for the search to end.
#[derive(Clone, Copy)]
pub(super) enum StopRule {
    /// Each is at most this long.
    AllWithin(usize),
    /// The best is at most this long, and so are the rest, unless they take long to find.
    BestWithin(usize),
}

pub(crate) struct SharedSearch<'a> {
    pub(super) request: &'a Request,
    pub(super) meter: Meter<'a>,
    stop_rule: StopRule,
    found: SpinMutex<BestSolutions<'a>>,
    /// The greatest length still worth finding.
    limit: AtomicI32,
    satisfied: AtomicBool,
    /// Every wanted solution that is shorter than this has been found.
    proved_bound: AtomicU32,
    /// The nodes at the last report, in millions.
    reported: AtomicU32,
}

/// The best solutions so far, in order.
struct BestSolutions<'a> {
    slots: &'a mut [Solution],
    count: usize,
}

impl<'a> SharedSearch<'a> {
    pub(super) fn new(
        request: &'a Request,
        stop_rule: StopRule,
        budget: Budget<'a>,
        slots: &'a mut [Solution],
    ) -> Self {
        Self {
            request,
            meter: Meter::new(budget),
            stop_rule,
            found: SpinMutex::new(BestSolutions { slots, count: 0 }),
            limit: AtomicI32::new(
                request.constraints.max_length.unwrap_or(UNLIMITED).min(UNLIMITED) as i32,
            ),
            satisfied: AtomicBool::new(false),
            proved_bound: AtomicU32::new(0),
            reported: AtomicU32::new(0),
        }
    }

    #[inline(always)]
    pub(super) fn limit(&self) -> i32 {
        self.limit.load(Relaxed)
    }

    /// Whether the solutions are short enough, or it is proved that no better one exists.
    #[inline(always)]
    pub(super) fn is_settled(&self) -> bool {
        self.satisfied.load(Relaxed) || self.limit() < self.proved_bound() as i32
    }

    pub(super) fn wants_one(&self) -> bool {
        self.found.lock().slots.len() == 1
    }

    pub(super) fn best(&self) -> Option<usize> {
        let found = self.found.lock();
        found.slots[..found.count].first().map(Solution::length)
    }

    /// Whether there is no solution yet and any length will do. Such a search must give one, even
    /// past its budget.
    pub(super) fn needs_any_solution(&self) -> bool {
        self.request.constraints.max_length.is_none() && self.best().is_none()
    }

    #[inline(always)]
    pub(super) fn spend(&self, gauge: &mut Gauge<'_>, nodes: usize) -> WorkResult {
        gauge.spend(nodes as u64).or_else(|halt| self.handle_halt(halt))
    }

    pub(super) fn check(&self) -> WorkResult {
        self.meter.check().or_else(|halt| self.handle_halt(halt))
    }

    /// Lets a search with no solution yet run a little past its budget, and ends any other.
    fn handle_halt(&self, halt: Halt) -> WorkResult {
        let may_go_on = || self.meter.spent() < FIRST_SOLUTION_NODES && self.needs_any_solution();
        if halt == Halt::OutOfBudget && may_go_on() { Ok(()) } else { Err(EarlyExit::Halt(halt)) }
    }

    /// Runs `work` on each thread. If any of them halts, that is the result.
    pub(super) fn on_each_thread(&self, work: &(dyn Fn() -> WorkResult + Sync)) -> WorkResult {
        let outcome: SpinMutex<WorkResult> = SpinMutex::new(Ok(()));
        self.meter.budget().on_each_thread(&|| {
            if let Err(end) = work() {
                let mut outcome = outcome.lock();
                if !matches!(*outcome, Err(EarlyExit::Halt(_))) {
                    *outcome = Err(end);
                }
            }
        });
        outcome.into_inner()
    }

    /// Keeps a solution, if it is new and among the best.
    #[cold]
    pub(super) fn offer(&self, sequence: &TurnBuffer) {
        let axis = |turn: Option<&Turn>| turn.map(|turn| turn.face.axis());
        let ends = [axis(sequence.turns().first()), axis(sequence.turns().last())];
        if self.request.barred_ends.is_some_and(|[first, last]| {
            ends[0].is_none_or(|axis| axis == first) || ends[1] == Some(last)
        }) {
            return;
        }
        let solution = Solution::new(sequence, self.request.constraints.metric);
        let BestSolutions { slots, count } = &mut *self.found.lock();
        if solution.length() as i32 > self.limit() {
            return;
        }
        if self.request.constraints.optimal && solution.length() < slots[0].length() {
            *count = 0;
        }
        let key = (solution.length(), solution.turns());
        let Err(place) =
            slots[..*count].binary_search_by(|kept| (kept.length(), kept.turns()).cmp(&key))
        else {
            return;
        };
        *count = slots.len().min(*count + 1);
        slots[place..*count].rotate_right(1);
        slots[place] = solution;

        let worst = slots[*count - 1].length();
        if *count == slots.len() {
            self.limit.store(worst as i32 - 1, Relaxed);
            self.update_satisfied(slots);
        } else if self.request.constraints.optimal {
            self.limit.store(worst as i32, Relaxed);
        }
    }

    fn update_satisfied(&self, full_slots: &[Solution]) {
        let [best, worst] = [0, full_slots.len() - 1].map(|place| full_slots[place].length());
        let spent = self.meter.spent();
        let is_satisfied = match self.stop_rule {
            // A cube so near to solved often has a still shorter solution, and it is cheap to find.
            StopRule::BestWithin(length) if 3 * best <= 2 * length && spent < NEAR_CUBE_NODES => {
                false
            }
            StopRule::BestWithin(length) if spent >= OTHER_SOLUTIONS_NODES => {
                self.limit.fetch_min(length as i32, Relaxed);
                best <= length
            }
            StopRule::BestWithin(length) | StopRule::AllWithin(length) => worst <= length,
        };
        self.satisfied.store(is_satisfied, Relaxed);
    }

    pub(super) fn proved_bound(&self) -> usize {
        self.proved_bound.load(Relaxed) as usize
    }

    /// Notes that the search for solutions of fewer than `length` moves is complete.
    pub(super) fn mark_complete_below(&self, length: usize) {
        self.proved_bound.store(length as u32, Relaxed);
    }

    pub(super) fn lower_bound(&self) -> usize {
        self.best().unwrap_or(usize::MAX).min(self.proved_bound())
    }

    /// Reports progress once in a million nodes, and applies the stop rule again.
    pub(super) fn checkpoint(&self) {
        let millions = (self.meter.spent() >> 20) as u32;
        if self.reported.fetch_max(millions, Relaxed) < millions {
            self.report();
        }
        let found = self.found.lock();
        if found.count == found.slots.len() {
            self.update_satisfied(found.slots);
        }
    }

    pub(super) fn report(&self) {
        let best = self.best().map(|length| length as u32);
        let progress = Progress::search(self.meter.spent(), best, self.lower_bound() as u32);
        self.meter.budget().report(progress);
    }

    /// Records in the solutions what was proved and how the work ended, and counts them.
    pub(super) fn finish(self, end: WorkResult) -> Result<usize, Failure> {
        let lower_bound = self.lower_bound();
        let BestSolutions { slots, count } = self.found.into_inner();
        for solution in &mut slots[..count] {
            (solution.0.lower_bound, solution.0.cut_short) = (lower_bound, end.is_err());
        }
        match (count, self.request.constraints.max_length) {
            (0, Some(max_length)) if lower_bound > max_length => {
                Err(Failure::NoSolution { max_length })
            }
            (0, _) => {
                let halt =
                    if let Err(EarlyExit::Halt(halt)) = end { halt } else { Halt::OutOfBudget };
                Err(Failure::Halted { halt, lower_bound })
            }
            (count, _) => Ok(count),
        }
    }
}
