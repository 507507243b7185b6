//! Lower bounds on *waste*: the flips that a solution needs beyond one for each gap.
//!
//! A flip that leaves the gaps as they are wastes 1, and one that adds a gap wastes 2.
//!
//! **Islands.** Link two numbers if they meet at a gap, or are consecutive but apart. A join follows
//! one link of each kind from the front number, so joins never leave its part of that graph. Every
//! other part that has a gap is an island, and takes a waste to reach.
//!
//! **Knots.** A knot is three runs of two or more, such as `2 1 4 3 6 5`, that are in order but each
//! backwards. Count 2 for a gap, 1 for a knot and 1 for a lock, and no flip lowers the sum by more
//! than 2:
//! - a cut before a knot's middle run is no join, and a cut after it leaves the stack locked;
//! - a cut inside a run that adds no gap undoes one knot, or else two and leaves a lock;
//! - a cut that adds a gap undoes at most three.

use alloc::vec;
use alloc::vec::Vec;

use super::tighter_side;
use crate::layout::{self, Layout, consecutive};
use crate::rows::{Rows, Side};

pub(crate) fn lower_bound(rows: &impl Rows, size: usize) -> usize {
    let stack = rows.side(Side::Start);
    let gaps = layout::gaps(stack, size);
    let locked = gaps > 0 && tighter_side(rows).1 == 0;
    let mut survey = Survey::new(size);
    survey.find_gaps(stack);
    let knots = survey.find_knots(stack);
    gaps + survey.find_islands(stack).max(knot_waste(knots, locked))
}

#[inline(always)]
pub(super) fn knot_waste(knots: usize, locked: bool) -> usize {
    (knots + usize::from(locked)).div_ceil(2)
}

/// What is known of one stack. Find its gaps first.
pub(super) struct Survey {
    size: usize,
    /// Where each run starts, and where the last ends.
    cuts: Vec<u16>,
    gaps: usize,
    /// For each run, whether it is the middle of a knot. There is a spare at each end.
    knotted: Vec<u8>,
    /// A forest over the values, with a tree for each part of the graph.
    parents: Vec<u16>,
}

impl Survey {
    pub(super) fn new(size: usize) -> Self {
        let (cuts, parents) = (vec![0; size + 2], vec![0; size + 1]);
        Self { size, cuts, gaps: 0, knotted: vec![0; size + 3], parents }
    }

    #[inline(always)]
    pub(super) fn find_gaps(&mut self, stack: impl Layout) {
        let mut gaps = 0;
        for count in 1..=self.size {
            self.cuts[gaps + 1] = count as u16;
            gaps += usize::from(stack.has_gap_at(count));
        }
        self.cuts[gaps + 1] = self.size as u16 + 1;
        self.gaps = gaps;
    }

    pub(super) fn gaps(&self) -> usize {
        self.gaps
    }

    /// Where run `index` starts and ends. The last run ends with the plate.
    #[inline(always)]
    pub(super) fn run(&self, index: usize) -> (usize, usize) {
        (self.cuts[index].into(), self.cuts[index + 1].into())
    }

    #[inline(always)]
    pub(super) fn find_knots(&mut self, stack: impl Layout) -> usize {
        let knotted = &mut self.knotted[..self.gaps + 3];
        knotted.fill(0);
        let (mut knots, mut was_tied) = (0, false);
        for (cuts, knot) in self.cuts[..=self.gaps].windows(3).zip(&mut knotted[1..]) {
            let [first, second, end] = [cuts[0], cuts[1], cuts[2]].map(usize::from);
            let are_long = (second - first > 1) & (end - second > 1);
            let is_tied = are_long & consecutive(stack.at(first), stack.at(end - 1));
            *knot = u8::from(was_tied & is_tied);
            knots += usize::from(*knot);
            was_tied = is_tied;
        }
        knots
    }

    /// The knots that a cut at the end of run `index` undoes.
    #[inline(always)]
    pub(super) fn knots_after(&self, index: usize) -> usize {
        usize::from(self.knotted[index + 1] + self.knotted[index + 2])
    }

    /// The knots that a cut inside run `index` undoes.
    #[inline(always)]
    pub(super) fn knots_around(&self, index: usize) -> usize {
        self.knots_after(index) + usize::from(self.knotted[index])
    }

    #[inline(always)]
    pub(super) fn find_islands(&mut self, stack: impl Layout) -> usize {
        // Consecutive values that are apart start in one tree.
        let (mut root, mut parts, mut was_apart) = (0, 0, false);
        for (value, parent) in self.parents.iter_mut().enumerate().skip(1) {
            let is_apart = !consecutive(stack.place_of(value - 1), stack.place_of(value));
            root = core::hint::select_unpredictable(is_apart, root, value as u16);
            *parent = root;
            // The tree of value 0 is not counted: it always ends up with the front number.
            parts += usize::from(is_apart & !was_apart & (value > 1));
            was_apart = is_apart;
        }
        for index in 1..=self.gaps {
            let (cut, _) = self.run(index);
            let (left, right) = (self.part_of(stack.at(cut - 1)), self.part_of(stack.at(cut)));
            self.parents[left.max(right)] = left.min(right) as u16;
            parts -= usize::from(left != right);
        }
        parts
    }

    #[inline(always)]
    pub(super) fn is_on_island(&mut self, value: usize) -> bool {
        self.part_of(value) != 0
    }

    #[inline(always)]
    fn part_of(&mut self, mut value: usize) -> usize {
        loop {
            let grandparent = self.parents[usize::from(self.parents[value])];
            self.parents[value] = grandparent;
            value = grandparent.into();
            if self.parents[value] == grandparent {
                return value;
            }
        }
    }
}
