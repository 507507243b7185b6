use alloc::vec::Vec;

use super::query::{Effort, Query, Solution};

/// The best solutions so far, by cost and then by moves.
pub(super) struct BestSolutions {
    /// The worst is last.
    solutions: Vec<Solution>,
    count: usize,
    keeps_only_ties: bool,
}

impl BestSolutions {
    pub(super) fn new(query: &Query) -> Self {
        let keeps_only_ties = query.effort == Effort::Optimal;
        Self { solutions: Vec::new(), count: query.count.max(1), keeps_only_ties }
    }

    pub(super) fn insert(&mut self, new: Solution) {
        let solutions = &mut self.solutions;
        let compare = |it: &Solution| (it.cost, &it.moves).cmp(&(new.cost, &new.moves));
        // Most come in order.
        let is_last = solutions.last().is_none_or(|last| compare(last).is_lt());
        match if is_last { Err(solutions.len()) } else { solutions.binary_search_by(compare) } {
            Ok(same) => solutions[same].start = solutions[same].start.min(new.start),
            Err(place) => solutions.insert(place, new),
        }
        solutions.truncate(self.count);
        if self.keeps_only_ties {
            solutions.truncate(solutions.partition_point(|it| it.cost == solutions[0].cost));
        }
    }

    pub(super) fn first(&self) -> Option<&Solution> {
        self.solutions.first()
    }

    /// The solution that a new one must beat, once there are enough.
    pub(super) fn last_if_full(&self) -> Option<&Solution> {
        self.solutions.get(self.count - 1)
    }

    /// The cost above which no solution is kept.
    pub(super) fn cost_limit(&self) -> Option<u64> {
        self.last_if_full().or(self.first().filter(|_| self.keeps_only_ties)).map(|it| it.cost)
    }

    pub(super) fn into_vec(self) -> Vec<Solution> {
        self.solutions
    }
}
