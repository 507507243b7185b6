//! The sequences that lead away from the goal, and how many there are within each cost.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::model::{Automaton, MoveList};

/// No ball is wider than this many of the cheapest move, nor has more sequences.
const MAX_RADIUS: u32 = 250;
const MAX_SEQUENCES: u64 = 1 << 36;
/// The pairs of a cost and a state of the automaton that are counted.
const MAX_STEPS: usize = 200_000;

pub(crate) struct Balls {
    /// Each of its moves costs what undoing it does.
    pub(super) automaton: Automaton,
    pub(super) cheapest: u32,
    /// Radii in rising order, each with the number of sequences within it.
    sizes: Vec<(u32, u64)>,
}

impl Balls {
    pub(crate) fn new(moves: &MoveList) -> Self {
        let (automaton, cheapest) =
            (Automaton::new(&moves.with_costs_of_inverses()), moves.cheapest());
        let mut pending = BTreeMap::from([((0, Automaton::START), 1)]);
        let (mut sizes, mut total) = (Vec::new(), 0);
        for _ in 0..MAX_STEPS {
            let Some(((cost, state), count)) = pending.pop_first() else { break };
            total += count;
            for step in automaton.transitions(state) {
                *pending.entry((cost + step.cost, step.state)).or_default() += count;
            }
            if total > MAX_SEQUENCES || cost > MAX_RADIUS * cheapest {
                break;
            } else if pending.first_key_value().is_none_or(|(&(next, _), _)| next > cost) {
                sizes.push((cost, total));
            }
        }
        Self { automaton, cheapest, sizes }
    }

    /// The greatest radius that has at most `sequences`, and how many it has.
    pub(super) fn largest(&self, sequences: u64) -> (u32, u64) {
        let fitting = self.sizes.partition_point(|&(_, count)| count <= sequences);
        self.sizes[fitting.saturating_sub(1)]
    }
}
