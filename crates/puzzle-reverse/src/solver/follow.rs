//! Whole solutions by the rules that a person can follow. The heuristic's is every search's first.

use alloc::vec::Vec;

use super::Root;
use super::long_stack::LongStack;
use crate::layout::{self, Layout};
use crate::rows::{Rows, Side, Step};
use crate::{Hint, Solution, Strategy, rules};

/// From this size on, a [`LongStack`] is quicker than the rows of a search.
const LONG_SIZE: usize = 255;

/// The algorithm's solution if that is asked for, and otherwise that of the rules of thumb.
pub(super) fn follow_rules<R: Rows>(root: &Root<R>, strategy: Strategy) -> Solution {
    let (mut flips, mut reasons) = (Vec::new(), Vec::new());
    let mut note = |hint: Hint| {
        flips.push(hint.flip);
        reasons.push(hint.reason);
    };
    let mut unsorted = root.size;
    if root.size >= LONG_SIZE {
        let mut stack = LongStack::new(root.rows.side(Side::Same), root.size, root.cpu);
        while let Some(hint) = next_hint(&stack, unsorted, strategy) {
            note(hint);
            stack.flip(hint.flip, unsorted);
            unsorted = layout::unsorted(&stack, unsorted);
        }
    } else {
        let (mut rows, mut next) = (root.rows.clone(), root.rows.clone());
        while let Some(hint) = next_hint(rows.side(Side::Same), unsorted, strategy) {
            note(hint);
            next.flip_from(&rows, Step::new(Side::Same, hint.flip), root.cpu);
            core::mem::swap(&mut rows, &mut next);
            unsorted = layout::unsorted(rows.side(Side::Same), unsorted);
        }
    }
    Solution { flips, reasons, lower_bound: root.lower_bound, nodes: 0 }
}

#[inline(always)]
fn next_hint(stack: impl Layout, unsorted: usize, strategy: Strategy) -> Option<Hint> {
    match strategy {
        Strategy::Algorithmic => rules::algorithmic(stack, unsorted),
        _ => rules::heuristic(stack, unsorted),
    }
}

#[cfg(test)]
mod tests {
    use core::cell::Cell;

    use puzzle_base::Simd;

    use super::*;
    use crate::MAX_SIZE;

    /// Counts the cells that the rules read one at a time.
    #[derive(Clone, Copy)]
    struct Counted<'a>(&'a LongStack, &'a Cell<usize>);

    impl Layout for Counted<'_> {
        fn at(self, place: usize) -> usize {
            self.1.set(self.1.get() + 1);
            self.0.at(place)
        }

        fn place_of(self, value: usize) -> usize {
            self.1.set(self.1.get() + 1);
            self.0.place_of(value)
        }

        fn front_run(self) -> usize {
            self.0.front_run()
        }

        fn longest_unlocking_flip(self, unsorted: usize) -> Option<usize> {
            self.0.longest_unlocking_flip(unsorted)
        }
    }

    #[test]
    fn a_hint_reads_few_cells_outside_the_vector_passes() {
        let swaps: Vec<u16> = (0..MAX_SIZE as u16).map(|place| (place ^ 1) + 1).collect();
        let rows = crate::rows::Wide::new(&swaps);
        let mut stack = LongStack::new(rows.side(Side::Same), MAX_SIZE, Simd::PORTABLE);
        let reads = Cell::new(0);
        while let Some(hint) = rules::heuristic(Counted(&stack, &reads), MAX_SIZE) {
            assert!(reads.take() < 100);
            stack.flip(hint.flip, MAX_SIZE);
            if layout::unsorted(&stack, MAX_SIZE) < MAX_SIZE {
                break;
            }
        }
    }
}
