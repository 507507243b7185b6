//! Lower bounds on *waste*: the flips that a solution needs beyond one for each gap.
//!
//! A flip that leaves the gaps as they are wastes 1, and one that adds a gap wastes 2.
//!
//! **Knots.** A knot is three long runs in order but each backwards, such as `2 1 4 3 6 5`. The
//! plate's run may be the third. Count 2 for a gap, 1 for a knot and 1 for a lock, and no flip that
//! spares the plate's run, as all flips of a shortest solution can, lowers the sum by more than 2:
//! - a cut before a knot's middle run is no join, and a cut after it leaves the stack locked;
//! - a cut inside a run that adds no gap undoes at most two knots, and then leaves a lock;
//! - a cut that adds a gap undoes at most three.
//!
//! A cut inside a run undoes only knots that the run is part of.
//!
//! **Islands.** Link two numbers if they meet at a gap, or are consecutive but apart. A join follows
//! one link of each kind from the front number, so joins never leave its part of that graph. Any
//! other part that has a gap is an island, and takes a waste to reach.

use alloc::vec::Vec;

use super::tighter_side;
use crate::layout::{Layout, consecutive};
use crate::rows::{Rows, Side};

pub(crate) fn lower_bound(rows: &impl Rows, size: usize) -> usize {
    bound_and_islands(rows, size).0
}

pub(super) fn bound_and_islands(rows: &impl Rows, size: usize) -> (usize, usize) {
    let stack = rows.side(Side::Same);
    let mut runs = Runs::default();
    runs.survey(stack, size);
    let locked = runs.gaps() > 0 && tighter_side(rows).1 == 0;
    let islands = runs.islands(stack);
    (runs.gaps() + knot_waste(runs.knots, locked).max(islands), islands)
}

#[inline(always)]
pub(super) fn knot_waste(knots: usize, locked: bool) -> usize {
    (knots + usize::from(locked)).div_ceil(2)
}

/// The runs of one stack, up to the plate's.
#[derive(Default)]
pub(super) struct Runs {
    pub(super) list: Vec<Run>,
    pub(super) knots: usize,
    /// A forest over the values, with a tree for each part of the graph.
    parents: Vec<u16>,
}

#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) start: usize,
    pub(super) end: usize,
    /// Whether it is the middle of a knot.
    pub(super) is_knotted: bool,
}

impl Runs {
    pub(super) fn gaps(&self) -> usize {
        self.list.len()
    }

    pub(super) fn survey(&mut self, stack: impl Layout, size: usize) {
        self.list.clear();
        let mut start = 0;
        for end in (1..=size).filter(|&end| stack.has_gap_at(end)) {
            self.list.push(Run { start, end, is_knotted: false });
            start = end;
        }
        self.knots = 0;
        let mut was_tied = false;
        for index in 0..self.gaps() {
            let Run { start, end, .. } = self.list[index];
            // The plate's run has only one loose end, which serves as both.
            let next = self.list.get(index + 1);
            let (far_end, is_long) =
                next.map_or((end, true), |next| (next.end - 1, next.end - end > 1));
            let is_tied =
                is_long & (end - start > 1) & consecutive(stack.at(start), stack.at(far_end));
            self.list[index].is_knotted = was_tied & is_tied;
            self.knots += usize::from(was_tied & is_tied);
            was_tied = is_tied;
        }
    }

    /// Counts the islands of the stack that was surveyed.
    pub(super) fn islands(&mut self, stack: impl Layout) -> usize {
        let plate = self.list.last().map_or(0, |run| run.end);
        // Consecutive values that are apart start in one tree. Joins lead from the front number to
        // the smallest, so the tree of 0 is no island.
        let (mut root, mut islands) = (0, 0);
        self.parents.clear();
        self.parents.push(0);
        for value in 1..=plate as u16 {
            let lower = value - 1;
            if consecutive(stack.place_of(lower.into()), stack.place_of(value.into())) {
                root = value;
            } else {
                islands += usize::from(root == lower && root > 0);
            }
            self.parents.push(root);
        }
        for run in &self.list {
            let left = root_of(&mut self.parents, stack.at(run.end - 1));
            let right = root_of(&mut self.parents, stack.at(run.end));
            self.parents[left.max(right)] = left.min(right) as u16;
            islands -= usize::from(left != right);
        }
        islands
    }
}

fn root_of(parents: &mut [u16], mut value: usize) -> usize {
    while usize::from(parents[value]) != value {
        parents[value] = parents[usize::from(parents[value])];
        value = parents[value].into();
    }
    value
}
