//! Runs the passes of two-phase search on all threads.

use puzzle_base::{Simd, Tasks};

use super::cube_variants::{self, CubeVariants};
use super::pass::Pass;
use super::phase1::{Phase1Batch, Phase1Search};
use super::phase1_pruning::{CompactPruning, ExactPruning, Phase1Pruning};
use crate::model::{Cubies, Metric};
use crate::solvers::search::limits::MAX_DEPTH;
use crate::solvers::search::shared_search::{EarlyExit, SharedSearch, WorkResult};
use crate::solvers::simd::{Kernel, with_kernel};
use crate::solvers::tables::metric_tables::MetricTables;

/// A search that ends within this many nodes is over before another thread could start.
const SINGLE_THREAD_NODES: u64 = 50_000;

pub(crate) struct TwoPhaseSearch<'a, 'h> {
    shared: &'a SharedSearch<'h>,
    tables: &'a MetricTables<'a>,
    pub(super) variants: CubeVariants,
    /// The tasks of the heuristic pass, which each call of `improve` continues.
    heuristic_tasks: Tasks,
}

impl<'a, 'h> TwoPhaseSearch<'a, 'h> {
    pub(crate) fn new(
        shared: &'a SharedSearch<'h>,
        tables: &'a MetricTables<'a>,
        cubies: &Cubies,
    ) -> Self {
        let simd = shared.meter.budget().cpu();
        let variants = CubeVariants::new(cubies, shared, tables.compact.phase1, |variant| {
            distance(tables, variant, simd)
        });
        Self { shared, tables, variants, heuristic_tasks: Tasks::new(usize::MAX) }
    }

    /// Looks for shorter solutions wherever they are likeliest, for about `nodes` more nodes.
    ///
    /// It goes on from where it last left off, and proves nothing.
    pub(crate) fn improve(&self, nodes: u64) -> WorkResult {
        let mut pass = Pass::heuristic(self.tables, &self.variants);
        pass.phase2_cap = self.shared.request.phase2_cap.unwrap_or(pass.phase2_cap);
        self.run(&pass, &self.heuristic_tasks, self.shared.meter.spent().saturating_add(nodes))
    }

    /// Finds every wanted solution of up to `length` moves.
    pub(crate) fn find_all(&self, length: usize) -> WorkResult {
        self.run(
            &Pass::complete(self.tables, &self.variants, length),
            &Tasks::new(usize::MAX),
            u64::MAX,
        )
    }

    pub(super) fn run(&self, pass: &Pass<'_>, tasks: &Tasks, until: u64) -> WorkResult {
        let run_tasks = |until| {
            with_kernel!(self.shared.meter.budget().cpu(), |kernel| match self.tables.phase1 {
                // A long batch hides the latency of main memory; a short one saves stack.
                Some(table) => self.run_tasks::<_, _, 64>(
                    kernel,
                    ExactPruning::new(self.tables, table),
                    pass,
                    tasks,
                    until
                ),
                None if self.tables.metric == Metric::Htm => self.run_tasks::<_, _, 32>(
                    kernel,
                    CompactPruning::<true>::new(self.tables),
                    pass,
                    tasks,
                    until
                ),
                None => self.run_tasks::<_, _, 32>(
                    kernel,
                    CompactPruning::<false>::new(self.tables),
                    pass,
                    tasks,
                    until
                ),
            })
        };
        let mut result = run_tasks(until.min(self.shared.meter.spent() + SINGLE_THREAD_NODES));
        if result.is_ok() {
            result = self.shared.on_each_thread(&|| run_tasks(until));
        }
        result.or_else(|end| if end == EarlyExit::NothingWanted { Ok(()) } else { Err(end) })
    }

    /// Takes tasks until the meter reaches `until`, or there are none left.
    #[inline(never)]
    fn run_tasks<K: Kernel, P: Phase1Pruning, const BATCH: usize>(
        &self,
        kernel: K,
        pruning: P,
        pass: &Pass<'_>,
        tasks: &Tasks,
        until: u64,
    ) -> WorkResult {
        let mut batches = [Phase1Batch::<P::State, BATCH>::new(); MAX_DEPTH + 1];
        let mut search = Phase1Search::new(kernel, pruning, self.shared, self.tables, pass);
        while self.shared.meter.spent() < until {
            let Some(task) = tasks.take().and_then(|number| pass.task(number, self.shared)) else {
                search.flush(&mut batches)?;
                return Err(EarlyExit::NothingWanted);
            };
            search.start_task(task, &mut batches)?;
            self.shared.checkpoint();
        }
        search.flush(&mut batches)
    }
}

/// The greatest phase-1 distance of any variant of `cubies`.
pub(crate) fn lower_bound(tables: &MetricTables<'_>, cubies: &Cubies, simd: Simd) -> u8 {
    cube_variants::all(cubies).map(|variant| distance(tables, &variant, simd)).max().unwrap_or(0)
}

/// A lower bound on the steps that phase 1 needs.
pub(super) fn distance(tables: &MetricTables<'_>, cubies: &Cubies, simd: Simd) -> u8 {
    with_kernel!(simd, |kernel| kernel.enter(
        #[inline(always)]
        || {
            let coordinates = kernel.phase1_coordinates(kernel.load(cubies));
            match tables.phase1 {
                Some(table) => ExactPruning::new(tables, table).distance(coordinates),
                None => CompactPruning::<false>::new(tables).distance(coordinates),
            }
        }
    ))
}
