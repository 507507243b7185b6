use alloc::sync::Arc;
use alloc::vec::Vec;

use crate::group::Chains;
use crate::model::{Automaton, MoveList, Pattern, Permutation};
use crate::tables::{Balls, Levels, Memory, Target};

/// Some moves and a goal, with all that has been worked out about them.
pub(super) struct Problem {
    pub(super) moves: MoveList,
    pub(super) automaton: Automaton,
    /// The goal is met when any of these is.
    pub(super) targets: Vec<Levels>,
    pub(super) chains: Chains,
}

impl Problem {
    pub(super) fn new(moves: MoveList, goal: Vec<Pattern>, memory: Memory) -> Self {
        let targets = Target::group(&moves, goal);
        let share = Memory { bytes: memory.bytes / targets.len().max(1) as u64, ..memory };
        let balls = Arc::new(Balls::new(&moves));
        let targets =
            targets.into_iter().map(|target| Levels::new(target, balls.clone(), share)).collect();
        Self { automaton: Automaton::new(&moves), moves, targets, chains: Chains::default() }
    }

    pub(super) fn patterns(&self) -> impl Iterator<Item = &Pattern> {
        self.targets.iter().flat_map(|levels| &levels.target.patterns)
    }

    pub(super) fn is_met(&self, state: &Permutation) -> bool {
        self.patterns().any(|pattern| pattern.is_met(self.moves.layout(), state))
    }

    /// Whether `moves` meet the goal before their end, or without one that can be made last.
    pub(super) fn has_needless_move(&self, start: &Permutation, moves: &[usize]) -> bool {
        let mut state = start.clone();
        for &index in moves {
            if self.is_met(&state) {
                return true;
            }
            state.apply(self.moves.get(index));
        }
        moves.iter().enumerate().any(|(at, &index)| {
            moves[at + 1..].iter().all(|&later| self.moves.commute(index, later))
                && self.is_met(&self.moves.apply(&state, &self.moves.inverse(&[index])))
        })
    }

    pub(super) fn table_bytes(&self) -> u64 {
        self.targets.iter().map(Levels::bytes).sum()
    }
}
