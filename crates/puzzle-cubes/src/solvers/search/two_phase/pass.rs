//! One pass through the phase-1 lengths, cut into tasks that threads take in order.
//!
//! A *heuristic* pass searches every variant with pre-moves and caps phase 2, so it proves nothing.
//! A *complete* pass searches one variant with no cap, and misses no solution.

use puzzle_cube_algebra::bit_set::set_bits;
use puzzle_cube_algebra::tuning::Tuning;

use super::cube_variants::CubeVariants;
use crate::solvers::search::limits::MAX_DEPTH;
use crate::solvers::search::shared_search::SharedSearch;
use crate::solvers::tables::metric_tables::MetricTables;

/// A heuristic pass ends when fewer moves than this are left for phase 2. A complete pass is then
/// less work.
const MIN_PHASE2_LENGTH: i32 = 3;

pub(super) struct Pass<'a> {
    pub(super) variants: &'a CubeVariants,
    /// The length up to which the pass misses nothing, or `None` for a heuristic pass.
    pub(super) complete_to: Option<usize>,
    /// The longest phase 2 that is tried.
    pub(super) phase2_cap: i32,
    min_steps_after_premoves: usize,
    /// Whether a task may have one more pre-move, as the Bloom filter rejects most of its roots.
    filters_roots: bool,
    steps: usize,
}

/// The phase-1 solutions of one length and variant, with one number of pre-moves and one beginning.
///
/// Pre-moves go before the scramble, and so at the end of the solution. They count in the length.
#[derive(Clone, Copy)]
pub(super) struct Phase1Task {
    pub(super) phase1_length: usize,
    pub(super) variant: usize,
    pub(super) premoves: usize,
    /// The first `fixed` steps, pre-moves included.
    pub(super) beginning: [usize; 2],
    pub(super) fixed: usize,
}

impl<'a> Pass<'a> {
    pub(super) fn heuristic(tables: &MetricTables<'_>, variants: &'a CubeVariants) -> Self {
        let Tuning { phase2_cap, min_steps_after_premoves, .. } = Tuning::new(tables.metric);
        let steps = tables.compact.phase1.all().len();
        let filters_roots = tables.phase1.is_none();
        Self {
            variants,
            complete_to: None,
            phase2_cap,
            min_steps_after_premoves,
            filters_roots,
            steps,
        }
    }

    pub(super) fn complete(
        tables: &MetricTables<'_>,
        variants: &'a CubeVariants,
        length: usize,
    ) -> Self {
        Self {
            complete_to: Some(length),
            phase2_cap: i32::MAX,
            ..Self::heuristic(tables, variants)
        }
    }

    /// The greatest length that this pass should still find.
    #[inline(always)]
    pub(super) fn limit(&self, shared: &SharedSearch<'_>) -> i32 {
        shared.limit().min(self.complete_to.map_or(i32::MAX, |length| length as i32))
    }

    /// Whether `phase1_length` is still worth searching.
    #[inline(always)]
    pub(super) fn wants(&self, phase1_length: usize, shared: &SharedSearch<'_>) -> bool {
        match self.complete_to {
            Some(_) => phase1_length as i32 <= self.limit(shared),
            None => {
                !shared.is_settled() && phase1_length as i32 + MIN_PHASE2_LENGTH <= shared.limit()
            }
        }
    }

    /// The task with this number, unless the pass is over by then.
    pub(super) fn task(&self, mut number: usize, shared: &SharedSearch<'_>) -> Option<Phase1Task> {
        let is_complete = self.complete_to.is_some();
        let variants =
            if is_complete { 1 << self.variants.farthest } else { self.variants.distinct };
        let variant_count = variants.count_ones() as usize;
        for phase1_length in 0..=MAX_DEPTH {
            let spare = phase1_length.saturating_sub(self.min_steps_after_premoves);
            let fixed = spare.saturating_sub(2).min(2);
            let beginnings = self.steps.pow(fixed as u32);
            let max_premoves = (phase1_length + usize::from(self.filters_roots))
                .saturating_sub(self.min_steps_after_premoves);
            let premove_counts = if is_complete { 1 } else { max_premoves + 1 };
            if let Some(later) = number.checked_sub(variant_count * beginnings * premove_counts) {
                number = later;
                continue;
            }
            let (beginning, number) = (number % beginnings, number / beginnings);
            return self.wants(phase1_length, shared).then_some(Phase1Task {
                phase1_length,
                variant: set_bits(variants).nth(number % variant_count)?,
                // Tasks with no pre-moves come last: with a pre-move, each phase-1 solution gives
                // two starts for phase 2.
                premoves: (number / variant_count + 1) % premove_counts,
                beginning: [beginning % self.steps, beginning / self.steps],
                fixed,
            });
        }
        None
    }
}
