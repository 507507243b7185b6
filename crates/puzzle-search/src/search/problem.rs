use alloc::borrow::Cow;
use alloc::sync::Arc;
use alloc::vec::Vec;

use crate::group::Chains;
use crate::model::{Automaton, MoveList, Pattern, Permutation, Transition};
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

    /// The moves that a solution may start with.
    pub(super) fn first_moves(&self, not_first: &[usize]) -> Cow<'_, [Transition]> {
        let mut moves = Cow::Borrowed(self.automaton.transitions(Automaton::START));
        if !not_first.is_empty() {
            moves.to_mut().retain(|step| !not_first.contains(&step.index.into()));
        }
        moves
    }

    pub(super) fn patterns(&self) -> impl Iterator<Item = &Pattern> {
        self.targets.iter().flat_map(|levels| &levels.target.patterns)
    }

    pub(super) fn is_met(&self, state: &Permutation) -> bool {
        self.patterns().any(|pattern| pattern.is_met(state))
    }

    pub(super) fn is_met_after(
        &self,
        start: &Permutation,
        moves: &(impl Iterator<Item = usize> + Clone),
    ) -> bool {
        self.patterns().any(|pattern| self.moves.meets(pattern, start, moves))
    }

    /// Whether `moves` meet the goal without one that can be made last, or before their end.
    ///
    /// A search stops at its own target, so the second can happen only if there are others.
    pub(super) fn has_needless_move(&self, start: &Permutation, moves: &[usize]) -> bool {
        let is_needless = |at: usize| {
            let (before, after) = (&moves[..at], &moves[at + 1..]);
            let can_be_last = after.iter().all(|&later| self.moves.commute(moves[at], later));
            (can_be_last && self.is_met_after(start, &before.iter().chain(after).copied()))
                || (self.targets.len() > 1 && self.is_met_after(start, &before.iter().copied()))
        };
        // Without the last move, they are a path that the search has gone on from.
        (0..moves.len() - usize::from(self.targets.len() == 1)).any(is_needless)
    }

    pub(super) fn table_bytes(&self) -> u64 {
        self.targets.iter().map(Levels::bytes).sum()
    }
}
