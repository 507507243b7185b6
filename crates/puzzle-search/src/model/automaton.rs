//! Which move may follow which, so that a search skips sequences that equal an earlier one.
//!
//! Sequences are ordered by cost, then length, then move numbers. A move is barred if it makes a
//! redundant pair with an earlier move, and commutes with all between them. The first of the
//! sequences with one effect has no such pair, so it is never barred.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use super::move_list::MoveList;

/// Past this many states, a new one remembers only the last move, which bars fewer.
const MAX_STATES: usize = 2048;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Transition {
    pub(crate) index: u16,
    pub(crate) state: u16,
    pub(crate) cost: u32,
}

pub(crate) struct Automaton(Vec<Vec<Transition>>);

impl Automaton {
    pub(crate) const START: u16 = 0;

    pub(crate) fn new(moves: &MoveList) -> Self {
        // A state is the set of moves that it bars.
        let none_barred = vec![false; moves.len()];
        let mut numbers = BTreeMap::from([(none_barred.clone(), Self::START)]);
        let mut states = vec![none_barred.clone()];
        let mut transitions = Vec::new();
        while let Some(barred) = states.get(transitions.len()).cloned() {
            let after = |last: usize, barred: &[bool]| -> Vec<bool> {
                let pairs = moves.indices().map(|next| (moves.pair(last, next), barred[next]));
                pairs.map(|(pair, was)| pair.is_redundant || (pair.commutes && was)).collect()
            };
            let allowed = moves.indices().filter(|&it| !barred[it] && !moves.get(it).is_identity());
            let row = allowed.map(|index| {
                let mut next = after(index, &barred);
                if states.len() >= MAX_STATES && !numbers.contains_key(&next) {
                    next = after(index, &none_barred);
                }
                let state = *numbers.entry(next).or_insert_with_key(|next| {
                    states.push(next.clone());
                    states.len() as u16 - 1
                });
                Transition { index: index as u16, state, cost: moves.costs()[index] }
            });
            transitions.push(row.collect());
        }
        Self(transitions)
    }

    /// The moves that `state` allows, in order.
    pub(crate) fn transitions(&self, state: u16) -> &[Transition] {
        &self.0[usize::from(state)]
    }
}
