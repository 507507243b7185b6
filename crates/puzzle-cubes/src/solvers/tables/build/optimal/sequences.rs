//! What the shortest sequences of a few moves do.

use alloc::vec;
use alloc::vec::Vec;

use crate::model::{Cubies, Metric, Turn};

#[derive(Clone, Copy)]
pub(super) struct Sequence {
    pub(super) effect: Cubies,
    pub(super) inverse: Cubies,
}

/// One sequence for each state, by its distance.
pub(super) struct Sequences {
    pub(super) metric: Metric,
    levels: Vec<Vec<Sequence>>,
}

impl Sequences {
    pub(super) fn new(metric: Metric, longest: usize) -> Self {
        let moves = Turn::ALL.into_iter().filter(|&turn| metric.length([turn]) == 1);
        let order = |state: &Cubies| (state.edges, state.corners);
        let mut levels = vec![vec![Cubies::SOLVED]];
        for length in 0..longest {
            let after = |state: Cubies| moves.clone().map(move |turn| state.then(Cubies::of(turn)));
            let is_new = |state: &Cubies| {
                levels.iter().all(|level| level.binary_search_by_key(&order(state), order).is_err())
            };
            let mut next: Vec<_> =
                levels[length].iter().copied().flat_map(after).filter(is_new).collect();
            next.sort_unstable_by_key(order);
            next.dedup();
            levels.push(next);
        }
        let sequence = |effect: Cubies| Sequence { effect, inverse: effect.inverse() };
        let levels = levels.into_iter().map(|level| level.into_iter().map(sequence).collect());
        Self { metric, levels: levels.collect() }
    }

    pub(super) fn of_length(&self, length: usize) -> &[Sequence] {
        &self.levels[length]
    }
}
