//! Lower bounds on the length of a solution: its gaps, plus a bound on its waste.
//!
//! *Waste* is the flips that a solution needs beyond one for each gap. A flip that leaves the
//! number of gaps as it is wastes 1, and one that adds a gap wastes 2. There are two bounds on it.
//!
//! **Backward triples.** Two neighbouring long runs have a *backward link* if their outer ends are
//! consecutive, as in `2 1 4 3`, so that turning each round would make them one. Three runs with
//! two such links, such as `2 1 4 3 6 5`, are a *backward triple*. The plate's run may be the
//! third. Count 2 for a gap, 1 for a triple and 1 for being locked. A shortest solution need not
//! cut the plate's run, and no other flip lowers the sum by more than 2:
//! - a cut before a triple's middle run is no join, and a cut after it leaves the stack locked;
//! - a cut inside a run that adds no gap breaks at most two triples, and then leaves it locked;
//! - a cut that adds a gap breaks at most three.
//!
//! A cut inside a run breaks only triples that the run is part of.
//!
//! **Isolated components.** In the breakpoint graph, two values have an edge if they meet at a gap,
//! or are consecutive but not neighbours. A join follows one edge of each kind from the front
//! value, so joins never leave its component. Any other component that has a gap is *isolated*, and
//! takes a wasted flip to reach.

use alloc::vec::Vec;

use crate::stack_pair::{PairSide, StackPair};
use crate::stack_view::{StackView, consecutive};

/// The lower bound of the first `size` values of `pair`, and their number of isolated components.
pub(crate) fn bound_and_components(pair: &impl StackPair, size: usize) -> (usize, usize) {
    let stack = pair.view(PairSide::First);
    let mut runs = Runs::default();
    runs.scan(stack, size);
    let is_locked = runs.gaps() > 0 && pair.side_with_fewer_joins().1 == 0;
    let components = runs.isolated_components(stack);
    (runs.gaps() + waste_of_triples(runs.backward_triples, is_locked).max(components), components)
}

/// The least waste of a stack that has so many backward triples.
#[inline(always)]
pub(crate) fn waste_of_triples(backward_triples: usize, is_locked: bool) -> usize {
    (backward_triples + usize::from(is_locked)).div_ceil(2)
}

/// The runs of one stack, without the plate's.
#[derive(Default)]
pub(crate) struct Runs {
    pub(crate) list: Vec<Run>,
    pub(crate) backward_triples: usize,
    /// A union-find over the values, with a tree for each component of the breakpoint graph.
    parents: Vec<u16>,
}

#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub(crate) start: usize,
    pub(crate) end: usize,
    /// Whether it is the middle run of a backward triple.
    pub(crate) is_triple_middle: bool,
}

impl Runs {
    pub(crate) fn gaps(&self) -> usize {
        self.list.len()
    }

    /// Finds the runs and the backward triples of the first `size` values of `stack`.
    pub(crate) fn scan(&mut self, stack: impl StackView, size: usize) {
        self.list.clear();
        let mut start = 0;
        for end in (1..=size).filter(|&end| stack.has_gap_at(end)) {
            self.list.push(Run { start, end, is_triple_middle: false });
            start = end;
        }
        self.backward_triples = 0;
        let mut was_linked = false;
        for index in 0..self.gaps() {
            let Run { start, end, .. } = self.list[index];
            // The plate's run has only one end, which serves as both.
            let next = self.list.get(index + 1);
            let (far_end, is_long) =
                next.map_or((end, true), |next| (next.end - 1, next.end - end > 1));
            let is_linked = is_long
                & (end - start > 1)
                & consecutive(stack.value_at(start), stack.value_at(far_end));
            self.list[index].is_triple_middle = was_linked & is_linked;
            self.backward_triples += usize::from(was_linked & is_linked);
            was_linked = is_linked;
        }
    }

    /// Counts the isolated components of `stack`, which must be the last that was scanned.
    pub(crate) fn isolated_components(&mut self, stack: impl StackView) -> usize {
        let plate = self.list.last().map_or(0, |run| run.end);
        // Consecutive values that are apart start in one tree. Joins lead from the front number to
        // the smallest, so the tree of 0 is not isolated.
        let (mut root, mut isolated) = (0, 0);
        self.parents.clear();
        self.parents.push(0);
        for value in 1..=plate as u16 {
            let lower = value - 1;
            if consecutive(stack.place_of(lower.into()), stack.place_of(value.into())) {
                root = value;
            } else {
                isolated += usize::from(root == lower && root > 0);
            }
            self.parents.push(root);
        }
        for run in &self.list {
            let left = root_of(&mut self.parents, stack.value_at(run.end - 1));
            let right = root_of(&mut self.parents, stack.value_at(run.end));
            self.parents[left.max(right)] = left.min(right) as u16;
            isolated -= usize::from(left != right);
        }
        isolated
    }
}

fn root_of(parents: &mut [u16], mut value: usize) -> usize {
    while usize::from(parents[value]) != value {
        parents[value] = parents[usize::from(parents[value])];
        value = parents[value].into();
    }
    value
}
