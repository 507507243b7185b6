//! Makes the children of a batch of nodes.
//!
//! Each pass over the batch is short and has next to no branches, so that the CPU works on several
//! nodes at once.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::batch::{Batch, PerNode, padded};
use super::gap_removing_flips::{GapRemovingFlips, uses_masks};
use super::open_list::OpenList;
use super::packed_node::{MAX_BATCH, PackedNode};
use super::transposition_table::TranspositionTable;
use super::wasted_flips::{self, WastedFlips};
use crate::lower_bound::Runs;
use crate::simd::{Kernel, MASK_CELLS};
use crate::stack_pair::{PADDING, PairSide, StackPair};
use crate::stack_view::StackView;

/// With less slack than this, searching a node takes less time than looking it up in the
/// transposition table or counting its isolated components.
pub(super) const MIN_SLACK_TO_PRUNE: usize = 3;

/// One depth of the search.
pub(super) struct Level<P> {
    /// The stacks of the nodes in `batch`.
    pub(super) pairs: Vec<P>,
    pub(super) batch: Batch,
    pub(super) children: OpenList,
}

/// Which children of a batch to leave out.
pub(super) struct Pruning<'a, P: StackPair> {
    /// How many numbers are being sorted. No flip is longer.
    pub(super) size: usize,
    /// A node with less slack than this has only its joins for children. It is at least 1.
    pub(super) min_slack_to_waste: usize,
    /// Whether a flip may cut inside a run.
    pub(super) splits_runs: bool,
    /// Whether the root has so many isolated components that they are worth counting again.
    pub(super) counts_components: bool,
    /// Only a complete search may record a node there.
    pub(super) table: Option<&'a TranspositionTable<P>>,
}

/// Scratch space for expanding one batch.
pub(super) struct Expander {
    joins: GapRemovingFlips,
    /// The indices of the nodes that have the slack to waste a flip.
    with_slack: PerNode<u8>,
    wasted: WastedFlips,
    runs: Runs,
}

impl Expander {
    pub(super) fn new() -> Self {
        Self {
            joins: GapRemovingFlips::new(),
            with_slack: [0; _],
            wasted: WastedFlips::new(),
            runs: Runs::default(),
        }
    }

    /// Makes the stacks of a level from those `above`, and lists their children, the joins last.
    /// Gives the nodes spent.
    #[inline(always)]
    pub(super) fn expand<P: StackPair, K: Kernel>(
        &mut self,
        pruning: &Pruning<'_, P>,
        above: &[P],
        Level { pairs, batch, children }: &mut Level<P>,
        kernel: K,
    ) -> u64 {
        self.joins.flip_and_find(above, batch, pairs, kernel);
        let mut nodes = batch.len() as u64 * pairs[0].nodes_per_flip();
        let max_slack = batch.max_slack();
        if max_slack >= pruning.min_slack_to_waste {
            if max_slack >= MIN_SLACK_TO_PRUNE
                && let Some(table) = pruning.table
            {
                nodes += self.prune(pruning, table, pairs, batch);
            }
            let count = self.list_nodes_with_slack(pruning.min_slack_to_waste, batch);
            if uses_masks::<P, K>() {
                self.add_wasted_by_masks(pruning, pairs, batch, count, children, kernel);
            } else {
                self.add_wasted_by_runs(pruning, pairs, batch, count, children);
            }
            nodes += count as u64 * nodes_to_list_wasted_flips(pruning.size);
        }
        self.joins.append_to::<P, K>(children, batch.len());
        nodes
    }

    /// Drops the nodes that have more isolated components than slack, or are in `table` already.
    /// Gives the nodes spent.
    fn prune<P: StackPair>(
        &mut self,
        pruning: &Pruning<'_, P>,
        table: &TranspositionTable<P>,
        pairs: &[P],
        batch: &mut Batch,
    ) -> u64 {
        let mut nodes = 0;
        for (index, node) in batch.padded.iter_mut().enumerate() {
            if node.slack() >= MIN_SLACK_TO_PRUNE {
                let (pair, slack) = (&pairs[index], node.slack());
                let stack = pair.view(PairSide::First);
                nodes += pruning.size as u64;
                let mut components = || {
                    self.runs.scan(stack, pruning.size);
                    self.runs.isolated_components(stack)
                };
                if pruning.counts_components && components() > slack
                    || !table.insert(pair, slack as u16)
                {
                    // With no slack and no joins, it has no children.
                    *node = node.minus_slack(slack as u32);
                    self.joins.clear(index);
                }
            }
        }
        nodes
    }

    /// Fills `with_slack`, and gives its length.
    #[inline(always)]
    fn list_nodes_with_slack(&mut self, min_slack: usize, batch: &Batch) -> usize {
        let mut count = 0;
        for index in padded(batch.len()) {
            self.with_slack[count % MAX_BATCH] = index as u8;
            count += usize::from(batch.padded[index].has_slack(min_slack));
        }
        count
    }

    /// For the first `count` nodes of `with_slack`, adds the wasted flips that stay within the
    /// bound to `children`, and drops the joins that do not.
    #[inline(always)]
    fn add_wasted_by_masks<P: StackPair>(
        &mut self,
        pruning: &Pruning<'_, P>,
        pairs: &[P],
        batch: &Batch,
        count: usize,
        children: &mut OpenList,
        kernel: impl Kernel,
    ) {
        let indices = indices(&self.with_slack[..count]);
        for (slot, index) in (0..MAX_BATCH).zip(indices.clone()) {
            let template = self.joins.child_template(index);
            if let Some([values, places]) = pairs[index].mask_cells(template.flip().side) {
                let masks = kernel.flip_masks(values, places);
                let is_locked = self.joins.mask(index) == 0;
                self.wasted.set(slot, masks, is_locked, undoing_child(batch, index, template));
            }
        }
        self.wasted.select(count, pruning.splits_runs);
        for (slot, index) in (0..MAX_BATCH).zip(indices) {
            self.joins.retain_mask(index, self.wasted.joins_within_bound(slot));
        }
        self.wasted.append_to(children, count);
    }

    /// As [`Expander::add_wasted_by_masks`], for stacks of any size.
    #[inline(always)]
    fn add_wasted_by_runs<P: StackPair>(
        &mut self,
        pruning: &Pruning<'_, P>,
        pairs: &[P],
        batch: &Batch,
        count: usize,
        children: &mut OpenList,
    ) {
        for index in indices(&self.with_slack[..count]) {
            let template = self.joins.child_template(index);
            let stack = pairs[index].view(template.flip().side);
            self.runs.scan(stack, pruning.size);
            let add = |count, waste| {
                if count != undoing_child(batch, index, template).flip().count()
                    && (pruning.splits_runs || stack.has_gap_at(count))
                {
                    children.push(template.with_count(count as u32).minus_slack(waste as u32));
                }
            };
            let is_locked = self.joins.count(index) == 0;
            let is_within_bound =
                wasted_flips::from_runs(stack, &self.runs, template.slack(), is_locked, add);
            self.joins.retain(index, is_within_bound);
        }
    }
}

/// The remainder changes nothing, and spares the bounds checks.
#[inline(always)]
fn indices(list: &[u8]) -> impl Iterator<Item = usize> + Clone {
    list.iter().map(|&index| usize::from(index) % MAX_BATCH)
}

/// The child that would undo the last flip of the node at `index`, which no shortest solution does.
/// Its count is 0 if the children flip the other side.
#[inline(always)]
fn undoing_child(batch: &Batch, index: usize, template: PackedNode) -> PackedNode {
    let last = batch.padded[index].flip().count() as u32;
    template.with_count(select_unpredictable(template.flip().side == PairSide::First, last, 0))
}

/// What listing the wasted flips of one stack counts as. It is the same for every kernel.
#[inline(always)]
fn nodes_to_list_wasted_flips(size: usize) -> u64 {
    if size + PADDING <= MASK_CELLS { 4 } else { size as u64 }
}
