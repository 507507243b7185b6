//! Lists the keys that are near to solved, by breadth-first search.

use alloc::vec;
use alloc::vec::Vec;

use super::sequences::{Sequence, Sequences};
use crate::model::{Cubies, Metric, Symmetry};
use crate::solvers::simd::Kernel;
use crate::solvers::tables::optimal::Key;
use crate::solvers::tables::optimal::corner_classes::{CLASSES, CornerClasses, corner_coordinate};

/// The classes of the corners, and the ways back from a class to its states.
pub(super) struct Classes<'a> {
    table: &'a CornerClasses,
    representatives: Vec<Cubies>,
    inverse_symmetries: Vec<Symmetry>,
}

impl<'a> Classes<'a> {
    pub(super) fn new(table: &'a mut CornerClasses) -> Self {
        let representatives = table.fill();
        let inverse_symmetries = Symmetry::all().map(Symmetry::inverse).collect();
        Self { table, representatives, inverse_symmetries }
    }
}

pub(super) struct KeyLists<'a, K: Kernel> {
    kernel: K,
    key: Key,
    classes: &'a Classes<'a>,
    /// By distance and then by class, a state for each key, in the order of the keys.
    states: Vec<Vec<Vec<K::State>>>,
}

impl<'a, K: Kernel> KeyLists<'a, K> {
    pub(super) fn new(
        kernel: K,
        key: Key,
        classes: &'a Classes<'a>,
        sequences: &Sequences,
        depth: usize,
    ) -> Self {
        let [solved, _] = key.conjugators(Symmetry::IDENTITY);
        let mut first = vec![Vec::new(); CLASSES];
        first[0].push(kernel.load(solved));
        let mut lists = Self { kernel, key, classes, states: vec![first] };
        while lists.depth() < depth {
            let next = (0..CLASSES).map(|class| {
                kernel.enter(
                    #[inline(always)]
                    || lists.next_level(class, sequences),
                )
            });
            lists.states.push(next.collect());
        }
        lists
    }

    pub(super) fn depth(&self) -> usize {
        self.states.len() - 1
    }

    /// The states of `class` that `sequence` takes to those listed at `distance`.
    #[inline(always)]
    pub(super) fn before(
        &self,
        class: usize,
        sequence: &Sequence,
        distance: usize,
    ) -> impl ExactSizeIterator<Item = K::State> {
        let Self { kernel, key, classes, .. } = *self;
        let start = kernel.load(&classes.representatives[class]);
        let end = kernel.then(start, kernel.load(&sequence.effect));
        let end = classes.table.of(corner_coordinate(kernel.corner_word(end)));
        let [left, right] = key.conjugators(classes.inverse_symmetries[end.symmetry().index()]);
        let left = kernel.load(left);
        let right = kernel.then(kernel.load(right), kernel.load(&sequence.inverse));
        self.states[distance][end.index()].iter().map(
            #[inline(always)]
            move |&state| kernel.then(left, kernel.then(state, right)),
        )
    }

    #[inline(always)]
    fn next_level(&self, class: usize, sequences: &Sequences) -> Vec<K::State> {
        let key = |state: &K::State| self.key.of(self.kernel, *state);
        let mut next = Vec::new();
        for sequence in sequences.of_length(1) {
            next.extend(self.before(class, sequence, self.depth()));
        }
        next.sort_unstable_by_key(key);
        next.dedup_by_key(|state| key(state));
        // In quarter turns, a coset has one distance for its odd positions and one for its even ones.
        let other_parity = usize::from(sequences.metric == Metric::Qtm);
        for level in self.states.iter().rev().take(2).skip(other_parity) {
            next.retain(|state| level[class].binary_search_by_key(&key(state), key).is_err());
        }
        next.shrink_to_fit();
        next
    }
}
