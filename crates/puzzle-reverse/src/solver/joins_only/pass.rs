//! One walk over the tree, under one limit on the long runs.

use super::node::MAX_SIZE;

/// The limit rises by one long run in this many flips. A deeper node has a smaller subtree, so it
/// is worth searching with less chance of a solution.
const FLIPS_PER_LONG_RUN: usize = 5;

/// How much [`Pass::head_start`] grows from one pass to the next.
const STEP: usize = 7;

/// A pass that has this many nodes for each join that it cuts off covers so much of the tree that
/// the next has no limit.
const NODES_PER_CUT_OFF: u64 = 9;

/// A head start that puts the limit above the long runs of any node.
const UNLIMITED: usize = MAX_SIZE * FLIPS_PER_LONG_RUN;

#[derive(Clone, Copy)]
pub(super) struct Pass {
    /// The flips by which the limit has risen at the root.
    head_start: usize,
    pub(super) nodes: u64,
    /// The joins that were over the limit.
    pub(super) cut_off: u64,
}

impl Pass {
    /// The pass whose limit reaches `long_runs` at `depth`.
    pub(super) fn reaching(long_runs: i8, depth: usize) -> Self {
        let flips = usize::try_from(long_runs).unwrap_or(0) * FLIPS_PER_LONG_RUN;
        Self { head_start: flips.saturating_sub(depth), nodes: 0, cut_off: 0 }
    }

    /// This pass with nothing counted.
    pub(super) fn uncounted(self) -> Self {
        Self { nodes: 0, cut_off: 0, ..self }
    }

    /// The wider pass that follows this one, unless this one has covered the whole tree.
    pub(super) fn next(self) -> Option<Self> {
        let is_wide = self.nodes >= NODES_PER_CUT_OFF * self.cut_off;
        let head_start = if is_wide { UNLIMITED } else { self.head_start + STEP };
        (self.cut_off > 0).then_some(Self { head_start, ..self.uncounted() })
    }

    /// The most long runs that a node at `depth` may have beyond those of the root.
    #[inline(always)]
    pub(super) fn max_long_runs(&self, depth: usize) -> i8 {
        i8::try_from((self.head_start + depth) / FLIPS_PER_LONG_RUN).unwrap_or(i8::MAX)
    }
}
