//! One pass through the levels, cut into tasks that threads can take in order.

use puzzle_cube_algebra::tuning::Tuning;

use super::super::Tables;
use super::super::hunt::Hunt;
use super::MOST_STEPS;
use super::view::Views;
use crate::tables::steps::members;

/// This close to the limit, one complete search is less work than six with pre-moves.
const LEAST_PHASE2: i32 = 3;

pub(super) struct Round<'a> {
    pub(super) views: &'a Views,
    /// The length up to which the round misses nothing, or `None` if it only finds.
    pub(super) complete_to: Option<usize>,
    /// The dearest phase 2 that is tried.
    pub(super) phase2_cap: i32,
    min_steps_after_premoves: usize,
    steps: usize,
}

/// The phase-1 solutions of one level and view, with one number of pre-moves and one beginning.
///
/// Pre-moves go before the scramble, and so at the end of the solution. They count in the level.
#[derive(Clone, Copy)]
pub(super) struct Task {
    pub(super) level: usize,
    pub(super) view: usize,
    pub(super) premoves: usize,
    /// The first `fixed` steps, pre-moves included.
    pub(super) beginning: [usize; 2],
    pub(super) fixed: usize,
}

impl<'a> Round<'a> {
    pub(super) fn finding(tables: &Tables<'_>, views: &'a Views) -> Self {
        let Tuning { phase2_cap, min_steps_after_premoves, .. } = Tuning::new(tables.metric);
        let steps = tables.compact.phase1.all().len();
        Self { views, complete_to: None, phase2_cap, min_steps_after_premoves, steps }
    }

    pub(super) fn complete(tables: &Tables<'_>, views: &'a Views, length: usize) -> Self {
        Self { complete_to: Some(length), phase2_cap: i32::MAX, ..Self::finding(tables, views) }
    }

    /// The greatest length that this round should still find.
    #[inline(always)]
    pub(super) fn limit(&self, hunt: &Hunt<'_>) -> i32 {
        hunt.limit().min(self.complete_to.map_or(i32::MAX, |length| length as i32))
    }

    /// Whether `level` is still worth searching.
    #[inline(always)]
    pub(super) fn wants(&self, level: usize, hunt: &Hunt<'_>) -> bool {
        match self.complete_to {
            Some(_) => level as i32 <= self.limit(hunt),
            None => !hunt.is_content() && level as i32 + LEAST_PHASE2 <= hunt.limit(),
        }
    }

    /// The task with this number, unless the round is over by then.
    pub(super) fn task(&self, mut number: usize, hunt: &Hunt<'_>) -> Option<Task> {
        let is_complete = self.complete_to.is_some();
        let views = if is_complete { 1 << self.views.tightest } else { self.views.distinct };
        let view_count = views.count_ones() as usize;
        for level in 0..=MOST_STEPS {
            let spare = level.saturating_sub(self.min_steps_after_premoves);
            let fixed = spare.saturating_sub(2).min(2);
            let beginnings = self.steps.pow(fixed as u32);
            let premove_counts = if is_complete { 1 } else { spare + 1 };
            if let Some(later) = number.checked_sub(view_count * beginnings * premove_counts) {
                number = later;
                continue;
            }
            let (beginning, number) = (number % beginnings, number / beginnings);
            return self.wants(level, hunt).then_some(Task {
                level,
                view: members(views).nth(number % view_count)?,
                // Those without come last: with a pre-move, one phase 1 serves two tries at phase 2.
                premoves: (number / view_count + 1) % premove_counts,
                beginning: [beginning % self.steps, beginning / self.steps],
                fixed,
            });
        }
        None
    }
}
