use core::fmt;

use crate::{Progress, Simd, Workers};

type Predicate<'a> = &'a (dyn Fn() -> bool + Sync);

/// All that one search may use: nodes, time, threads and vector instructions.
///
/// The default is one thread, the portable code and no limit but the solver's own.
///
/// ```
/// use puzzle_base::Budget;
///
/// let button_pressed = || false;
/// let budget = Budget::new().nodes(1_000_000).stop_when(&button_pressed);
/// # assert!(budget.is_limited());
/// ```
#[derive(Clone, Copy, Default)]
#[must_use]
pub struct Budget<'a> {
    pub(crate) nodes: Option<u64>,
    repeatable: bool,
    pub(crate) time_is_up: Option<Predicate<'a>>,
    stop: Option<Predicate<'a>>,
    progress: Option<&'a (dyn Fn(Progress) + Sync)>,
    workers: Option<&'a dyn Workers>,
    simd: Simd,
}

/// The settings.
impl<'a> Budget<'a> {
    /// The default budget.
    pub fn new() -> Self {
        Self::default()
    }

    /// Ends the search after about this many nodes.
    ///
    /// The search then stays on one thread, which makes its result exactly repeatable.
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), repeatable: true, ..self }
    }

    /// Ends the search once `time_is_up` says so. The engines have no clock of their own.
    pub fn until(self, time_is_up: Predicate<'a>) -> Self {
        Self { time_is_up: Some(time_is_up), ..self }
    }

    /// Abandons the work once `stop` says so. It is asked often, from every thread at work.
    pub fn stop_when(self, stop: Predicate<'a>) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// Tells `progress` how the work goes, from any thread at work.
    pub fn on_progress(self, progress: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self { progress: Some(progress), ..self }
    }

    /// Spreads the work over these threads.
    pub fn workers(self, workers: &'a dyn Workers) -> Self {
        Self { workers: Some(workers), ..self }
    }

    /// Picks the vector code. Results do not depend on it.
    pub fn simd(self, simd: Simd) -> Self {
        Self { simd, ..self }
    }
}

/// The queries that engines make.
#[doc(hidden)]
impl Budget<'_> {
    /// Whether nodes or time are limited.
    pub fn is_limited(&self) -> bool {
        self.nodes.is_some() || self.time_is_up.is_some()
    }

    /// Whether the caller limited the nodes, and so expects the same result every time.
    pub fn is_repeatable(&self) -> bool {
        self.repeatable
    }

    /// Whether the time is limited.
    pub fn is_timed(&self) -> bool {
        self.time_is_up.is_some()
    }

    /// This budget for work that must be done, however little time or nodes are left.
    pub fn unlimited(self) -> Self {
        Self { nodes: None, time_is_up: None, ..self }
    }

    /// This budget, with a solver's default of `nodes` if it has no limit.
    pub fn or_nodes(self, nodes: u64) -> Self {
        if self.is_limited() { self } else { Self { nodes: Some(nodes), ..self } }
    }

    /// The share of this budget that one step of a longer job gets: at most `nodes`.
    pub fn at_most(self, nodes: u64) -> Self {
        Self { nodes: Some(self.nodes.map_or(nodes, |own| own.min(nodes))), ..self }
    }

    /// What is left of this budget once `nodes` are spent.
    pub fn after(self, nodes: u64) -> Self {
        Self { nodes: self.nodes.map(|own| own.saturating_sub(nodes)), ..self }
    }

    /// Whether the caller wants the work abandoned.
    pub fn is_stopped(&self) -> bool {
        self.stop.is_some_and(|stop| stop())
    }

    /// Calls the caller's progress listener.
    pub fn report(&self, progress: Progress) {
        if let Some(listener) = self.progress {
            listener(progress);
        }
    }

    /// The vector code that may be used.
    pub fn cpu(&self) -> Simd {
        self.simd
    }

    /// How many threads [`Budget::on_each_thread`] runs on.
    pub fn threads(&self) -> usize {
        self.usable_workers().map_or(1, Workers::count)
    }

    /// Runs `job` once on each thread, the caller's among them, and waits for all.
    ///
    /// The jobs usually share out their work through [`Tasks`](crate::Tasks).
    pub fn on_each_thread(&self, job: &(dyn Fn() + Sync)) {
        match self.usable_workers() {
            Some(workers) => workers.run(job),
            None => job(),
        }
    }

    fn usable_workers(&self) -> Option<&dyn Workers> {
        self.workers.filter(|_| !self.repeatable)
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("nodes", &self.nodes)
            .field("threads", &self.threads())
            .field("simd", &self.simd)
            .finish_non_exhaustive()
    }
}
