//! What the threads of one search share: the solutions so far, and whether to go on.

use core::sync::atomic::{AtomicBool, AtomicI32, AtomicU32, Ordering::Relaxed};

use puzzle_base::{Budget, Gauge, Halt, Meter, Progress};
use spin::mutex::SpinMutex;

use super::solution::Sequence;
use super::{Search, Solution};

/// Why a thread leaves its work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    /// Nothing that it could still find is wanted.
    Enough,
    Halt(Halt),
}

pub(super) type Flow = Result<(), End>;

/// No search can find a longer solution, so this limit is as good as none.
const UNLIMITED: usize = 100;

/// The nodes that a search may take in all to find a first solution, when its budget is less: about
/// ten milliseconds.
const NODES_FOR_A_FIRST: u64 = 1 << 18;

/// The nodes for which [`Target::Default`] goes on improving a solution that is far inside it.
const NODES_FOR_A_NEAR_CUBE: u64 = 1 << 15;

/// The nodes after which [`Target::Default`] no longer asks that every solution be short.
const NODES_FOR_THE_REST: u64 = 1 << 22;

/// The solutions that end the search for more.
#[derive(Clone, Copy)]
pub(super) enum Target {
    /// Each is at most this long.
    All(usize),
    /// The best is at most this long, and so are the rest, unless they take long to find.
    Default(usize),
}

pub(super) struct Hunt<'a> {
    pub(super) search: &'a Search<'a>,
    pub(super) meter: Meter<'a>,
    target: Target,
    found: SpinMutex<Found<'a>>,
    /// The greatest length still worth finding.
    limit: AtomicI32,
    content: AtomicBool,
    /// Every wanted solution that is shorter than this has been found.
    proved: AtomicU32,
    /// The nodes at the last report, in millions.
    reported: AtomicU32,
}

/// The best solutions so far, in order.
struct Found<'a> {
    slots: &'a mut [Solution],
    count: usize,
}

impl<'a> Hunt<'a> {
    pub(super) fn new(
        search: &'a Search<'a>,
        target: Target,
        budget: Budget<'a>,
        slots: &'a mut [Solution],
    ) -> Self {
        Self {
            search,
            meter: Meter::new(budget),
            target,
            found: SpinMutex::new(Found { slots, count: 0 }),
            limit: AtomicI32::new(
                search.constraints.max_length.unwrap_or(UNLIMITED).min(UNLIMITED) as i32,
            ),
            content: AtomicBool::new(false),
            proved: AtomicU32::new(0),
            reported: AtomicU32::new(0),
        }
    }

    #[inline(always)]
    pub(super) fn limit(&self) -> i32 {
        self.limit.load(Relaxed)
    }

    /// Whether every slot holds a solution that is short enough.
    #[inline(always)]
    pub(super) fn is_content(&self) -> bool {
        self.content.load(Relaxed)
    }

    pub(super) fn wants_one(&self) -> bool {
        self.found.lock().slots.len() == 1
    }

    pub(super) fn best(&self) -> Option<usize> {
        let found = self.found.lock();
        found.slots[..found.count].first().map(Solution::length)
    }

    /// Whether the caller is still owed a solution of any length, whatever the budget says.
    pub(super) fn owes_an_answer(&self) -> bool {
        self.search.constraints.max_length.is_none() && self.best().is_none()
    }

    #[inline(always)]
    pub(super) fn spend(&self, gauge: &mut Gauge<'_>, nodes: usize) -> Flow {
        gauge.spend(nodes as u64).or_else(|halt| self.heed(halt))
    }

    pub(super) fn check(&self) -> Flow {
        self.meter.check().or_else(|halt| self.heed(halt))
    }

    fn heed(&self, halt: Halt) -> Flow {
        let may_go_on = || self.meter.spent() < NODES_FOR_A_FIRST && self.owes_an_answer();
        if halt == Halt::OutOfBudget && may_go_on() { Ok(()) } else { Err(End::Halt(halt)) }
    }

    /// Runs `work` on each thread. A halt of any of them outranks how the others ended.
    pub(super) fn on_each_thread(&self, work: &(dyn Fn() -> Flow + Sync)) -> Flow {
        let outcome: SpinMutex<Flow> = SpinMutex::new(Ok(()));
        self.meter.budget().on_each_thread(&|| {
            if let Err(end) = work() {
                let mut outcome = outcome.lock();
                if !matches!(*outcome, Err(End::Halt(_))) {
                    *outcome = Err(end);
                }
            }
        });
        outcome.into_inner()
    }

    /// Keeps a solution, if it is new and among the best.
    #[cold]
    pub(super) fn offer(&self, sequence: &Sequence) {
        let axis = |turn: Option<&crate::Turn>| turn.map(|turn| turn.face.axis());
        let ends = [axis(sequence.turns().first()), axis(sequence.turns().last())];
        if self.search.barred_ends.is_some_and(|[first, last]| {
            ends[0].is_none_or(|axis| axis == first) || ends[1] == Some(last)
        }) {
            return;
        }
        let solution = Solution::new(sequence, self.search.constraints.metric);
        let Found { slots, count } = &mut *self.found.lock();
        if solution.length() as i32 > self.limit() {
            return;
        }
        if self.search.constraints.optimal && solution.length() < slots[0].length() {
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
            self.note_if_content(slots);
        } else if self.search.constraints.optimal {
            self.limit.store(worst as i32, Relaxed);
        }
    }

    fn note_if_content(&self, full_slots: &[Solution]) {
        let [best, worst] = [0, full_slots.len() - 1].map(|place| full_slots[place].length());
        let spent = self.meter.spent();
        let is_content = match self.target {
            // A cube so near to solved often has a still shorter solution, and it is cheap to find.
            Target::Default(length) if 3 * best <= 2 * length && spent < NODES_FOR_A_NEAR_CUBE => {
                false
            }
            Target::Default(length) if spent >= NODES_FOR_THE_REST => {
                self.limit.fetch_min(length as i32, Relaxed);
                best <= length
            }
            Target::Default(length) | Target::All(length) => worst <= length,
        };
        self.content.store(is_content, Relaxed);
    }

    pub(super) fn proved(&self) -> usize {
        self.proved.load(Relaxed) as usize
    }

    /// Notes that the search for solutions of up to `length` moves is complete.
    pub(super) fn exhausted(&self, length: usize) {
        self.proved.store(length as u32 + 1, Relaxed);
    }

    pub(super) fn lower_bound(&self) -> usize {
        self.best().unwrap_or(usize::MAX).min(self.proved())
    }

    /// Reports progress, unless there has been little, and looks at the target again.
    pub(super) fn tick(&self) {
        let millions = (self.meter.spent() >> 20) as u32;
        if self.reported.fetch_max(millions, Relaxed) < millions {
            self.report();
        }
        let found = self.found.lock();
        if found.count == found.slots.len() {
            self.note_if_content(found.slots);
        }
    }

    pub(super) fn report(&self) {
        let best = self.best().map(|length| length as u32);
        let progress = Progress::search(self.meter.spent(), best, self.lower_bound() as u32);
        self.meter.budget().report(progress);
    }

    /// Stamps the solutions with what was proved, and counts them.
    pub(super) fn finish(self, cut_short: bool) -> usize {
        let lower_bound = self.lower_bound();
        let Found { slots, count } = self.found.into_inner();
        for solution in &mut slots[..count] {
            (solution.0.lower_bound, solution.0.cut_short) = (lower_bound, cut_short);
        }
        count
    }
}
