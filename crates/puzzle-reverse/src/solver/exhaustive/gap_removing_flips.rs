//! Finds the flips that remove a gap (the joins) for each node of a batch.

use core::hint::select_unpredictable;

use super::batch::{Batch, PerNode, padded};
use super::bits::{flip_of, lowest_bit};
use super::open_list::OpenList;
use super::packed_node::{MAX_BATCH, PackedNode};
use crate::simd::Kernel;
use crate::stack_pair::{PairSide, StackPair};
use crate::stack_view::StackView;

/// Whether a search holds sets of flips as bit masks. Otherwise it tests flips one by one.
#[inline(always)]
pub(super) const fn uses_masks<P: StackPair, K: Kernel>() -> bool {
    P::FITS_MASKS && K::HAS_FAST_MASKS
}

/// The joins of each node of a batch, on the side of its pair that has fewer.
pub(super) struct GapRemovingFlips {
    /// Each node's [`PackedNode::child_template`] for that side.
    templates: PerNode<PackedNode>,
    /// With masks: the joins of both sides, until the first is replaced by those of that side.
    masks: [PerNode<u32>; 2],
    /// Two children for each node, of which the first `counts` are joins.
    children: [PerNode<PackedNode>; 2],
    counts: PerNode<u32>,
}

impl GapRemovingFlips {
    pub(super) fn new() -> Self {
        let templates = [PackedNode::default(); _];
        Self { templates, masks: [[0; _]; 2], children: [templates; 2], counts: [0; _] }
    }

    /// Makes the `pairs` of `batch` from their parents `above`, and finds their joins.
    #[inline(always)]
    pub(super) fn flip_and_find<P: StackPair, K: Kernel>(
        &mut self,
        above: &[P],
        batch: &Batch,
        pairs: &mut [P],
        kernel: K,
    ) {
        for (index, (pair, node)) in pairs.iter_mut().zip(&**batch).enumerate() {
            pair.flip_from(&above[node.parent()], node.flip(), kernel);
            if K::HAS_FAST_MASKS
                && let Some([first, second]) = pair.mask_cells(PairSide::First)
            {
                [self.masks[0][index], self.masks[1][index]] =
                    [kernel.join_mask(first), kernel.join_mask(second)];
            }
        }
        if uses_masks::<P, K>() {
            // A copy, which the compiler knows that the loop does not write to.
            let nodes = batch.padded;
            for index in padded(batch.len()) {
                let (first, second) = (self.masks[0][index], self.masks[1][index]);
                let is_second = count_joins(second) < count_joins(first);
                self.masks[0][index] = select_unpredictable(is_second, second, first);
                self.templates[index] = nodes[index].child_template(index, side(is_second));
            }
        } else {
            for (index, (pair, &node)) in pairs.iter().zip(&**batch).enumerate() {
                self.find_without_masks(index, pair, node);
            }
        }
    }

    #[inline(always)]
    pub(super) fn child_template(&self, index: usize) -> PackedNode {
        self.templates[index]
    }

    /// The joins of a node, in a search with masks.
    #[inline(always)]
    pub(super) fn mask(&self, index: usize) -> u32 {
        self.masks[0][index]
    }

    /// How many joins a node has, in a search without masks.
    #[inline(always)]
    pub(super) fn count(&self, index: usize) -> u32 {
        self.counts[index]
    }

    pub(super) fn clear(&mut self, index: usize) {
        (self.masks[0][index], self.counts[index]) = (0, 0);
    }

    /// Keeps the joins of a node that are in `kept`, in a search with masks.
    #[inline(always)]
    pub(super) fn retain_mask(&mut self, index: usize, kept: u32) {
        self.masks[0][index] &= kept;
    }

    /// Keeps the joins of a node whose count passes `is_kept`, in a search without masks.
    #[inline(always)]
    pub(super) fn retain(&mut self, index: usize, is_kept: impl Fn(usize) -> bool) {
        for nth in 0..core::mem::take(&mut self.counts[index]) as usize {
            let join = self.children[nth][index];
            self.children[self.counts[index] as usize][index] = join;
            self.counts[index] += u32::from(is_kept(join.flip().count()));
        }
    }

    /// Adds the joins of the first `nodes` to `open`.
    #[inline(always)]
    pub(super) fn append_to<P: StackPair, K: Kernel>(&mut self, open: &mut OpenList, nodes: usize) {
        const MAX_JOINS: usize = 2 * MAX_BATCH;
        if uses_masks::<P, K>() {
            for index in padded(nodes) {
                let (mask, template) = (self.masks[0][index], self.templates[index]);
                self.children[0][index] = template.with_count(flip_of(lowest_bit(mask)));
                self.children[1][index] = template.with_count(flip_of(mask ^ lowest_bit(mask)));
                self.counts[index] = count_joins(mask);
            }
        }
        open.append(MAX_JOINS + 1, |slots| {
            let mut found = 0;
            for index in 0..nodes.min(MAX_BATCH) {
                // Both are written, and the next node overwrites those that are not joins.
                slots[found % MAX_JOINS] = self.children[0][index];
                slots[found % MAX_JOINS + 1] = self.children[1][index];
                found += self.counts[index] as usize;
            }
            found
        });
    }

    #[inline(always)]
    fn find_without_masks(&mut self, index: usize, pair: &impl StackPair, node: PackedNode) {
        let first = pair.view(PairSide::First).candidate_joins();
        let second = pair.view(PairSide::Second).candidate_joins();
        let count = |[(_, one), (_, two)]: [(usize, bool); 2]| u32::from(one) + u32::from(two);
        let is_second = count(second) < count(first);
        let pick = |nth: usize| select_unpredictable(is_second, second[nth].0, first[nth].0);
        let is_join = select_unpredictable(is_second, second[0].1, first[0].1);
        let (count, one) =
            (count(first).min(count(second)), select_unpredictable(is_join, pick(0), pick(1)));
        let two = select_unpredictable(count == 2, pick(1), one);
        let template = node.child_template(index, side(is_second));
        // The shorter flip first, as with masks.
        self.children[0][index] = template.with_count(one.min(two) as u32);
        self.children[1][index] = template.with_count(one.max(two) as u32);
        (self.templates[index], self.counts[index]) = (template, count);
    }
}

#[inline(always)]
fn side(is_second: bool) -> PairSide {
    select_unpredictable(is_second, PairSide::Second, PairSide::First)
}

/// Counts the bits of `mask`, which has at most two.
#[inline(always)]
fn count_joins(mask: u32) -> u32 {
    u32::from(mask != 0) + u32::from(mask != lowest_bit(mask))
}
