use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::error::DefinitionError;
use super::layout::Layout;
use super::limits::{MAX_COST, MAX_MOVES};
use super::move_pairs::{self, MovePair};
use super::pattern::Pattern;
use super::permutation::Permutation;
use super::point_set::PointSet;

/// The moves that a search may make, with their costs. A solution names them by index.
#[derive(Clone, Debug)]
pub struct MoveList {
    layout: Layout,
    moves: Vec<Permutation>,
    costs: Vec<u32>,
    cost_divisor: u32,
    /// The least cost and the greatest.
    cost_range: [u32; 2],
    inverses: Vec<usize>,
    pairs: Vec<MovePair>,
    /// For each move, two earlier ones that make it.
    factors: Vec<Option<[usize; 2]>>,
    /// For each point, the least of those that moves can take it to.
    components: Vec<usize>,
}

impl MoveList {
    /// The list of these moves and their costs. List every power that counts as one move.
    ///
    /// # Errors
    ///
    /// If there are too many, a cost is out of range, or a move has no inverse among them.
    pub fn new(layout: &Layout, moves: Vec<(Permutation, u32)>) -> Result<Self, DefinitionError> {
        let (moves, costs): (Vec<_>, Vec<_>) = moves.into_iter().unzip();
        let count = moves.len();
        if count > MAX_MOVES {
            return Err(DefinitionError::TooManyMoves);
        } else if let Some(index) = costs.iter().position(|cost| !(1..=MAX_COST).contains(cost)) {
            return Err(DefinitionError::BadCost(index));
        } else if let Some(index) =
            moves.iter().position(|each| each.images().len() != layout.point_count())
        {
            return Err(DefinitionError::OtherLayout(index));
        }
        let pairs = move_pairs::analyse(&layout.identity(), &moves, &costs);
        let inverse = |index: usize| {
            let undoes = |pair: &MovePair| pair.cancels;
            pairs[index * count..][..count]
                .iter()
                .position(undoes)
                .ok_or(DefinitionError::NoInverse(index))
        };
        let inverses = (0..count).map(inverse).collect::<Result<_, _>>()?;
        let mut factors = vec![None; count];
        for (index, pair) in pairs.iter().enumerate() {
            let both = [index / count, index % count];
            if let Some(product) = pair.product.map(usize::from)
                && both.iter().all(|&factor| factor < product)
            {
                factors[product] = Some(both);
            }
        }
        let components = components(layout.point_count(), &moves);
        let cost_range = [costs.iter().min(), costs.iter().max()].map(|cost| *cost.unwrap_or(&1));
        let cost_divisor = costs.iter().copied().reduce(common_divisor).unwrap_or(1);
        Ok(Self {
            layout: layout.clone(),
            moves,
            costs,
            cost_divisor,
            cost_range,
            inverses,
            pairs,
            factors,
            components,
        })
    }

    /// The pieces that they move.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The index of the first move that does `effect`.
    pub fn find(&self, effect: &Permutation) -> Option<usize> {
        self.moves.iter().position(|own| own == effect)
    }

    /// The moves that undo `moves`.
    pub fn inverse(&self, moves: &[usize]) -> Vec<usize> {
        moves.iter().rev().map(|&index| self.inverses[index]).collect()
    }

    /// The sum of the costs of `moves`.
    pub fn total_cost(&self, moves: &[usize]) -> u64 {
        moves.iter().map(|&index| u64::from(self.costs[index])).sum()
    }

    /// `state` after `moves`.
    pub fn apply(&self, state: &Permutation, moves: &[usize]) -> Permutation {
        let mut state = state.clone();
        for &index in moves {
            state.apply(&self.moves[index]);
        }
        state
    }

    /// Whether `state` meets `pattern` after `moves`. It follows only the pieces that it must.
    pub(crate) fn meets(
        &self,
        pattern: &Pattern,
        state: &Permutation,
        moves: &(impl Iterator<Item = usize> + Clone),
    ) -> bool {
        pattern.is_met_at(|home| {
            moves.clone().fold(state.image(home), |point, index| self.moves[index].image(point))
        })
    }

    /// Appends `more` to `moves`, and merges neighbours wherever that costs no more.
    pub(crate) fn append(&self, moves: &mut Vec<usize>, more: &[usize]) {
        for &next in more {
            let mut pending = Some(next);
            while let Some(next) = pending.take() {
                match self.partner(moves, next) {
                    Some(at) => {
                        let pair = self.pair(moves.remove(at), next);
                        pending = pair.product.filter(|_| !pair.cancels).map(usize::from);
                    }
                    None => moves.push(next),
                }
            }
        }
    }

    /// The place in `moves` of one that merges with `next`, and commutes with all after it.
    fn partner(&self, moves: &[usize], next: usize) -> Option<usize> {
        let merges = |earlier: usize| {
            let MovePair { cancels, product, .. } = self.pair(earlier, next);
            let both = self.costs[earlier] + self.costs[next];
            cancels || product.is_some_and(|product| self.costs[usize::from(product)] <= both)
        };
        let at = moves.iter().rposition(|&it| merges(it) || !self.commute(it, next))?;
        let can_move_up = moves[at + 1..].iter().all(|&later| self.commute(moves[at], later));
        (merges(moves[at]) && can_move_up).then_some(at)
    }

    pub(crate) fn indices(&self) -> Range<usize> {
        0..self.moves.len()
    }

    pub(crate) fn len(&self) -> usize {
        self.moves.len()
    }

    pub(crate) fn get(&self, index: usize) -> &Permutation {
        &self.moves[index]
    }

    pub(crate) fn costs(&self) -> &[u32] {
        &self.costs
    }

    /// The greatest number that divides every cost.
    pub(crate) fn cost_divisor(&self) -> u32 {
        self.cost_divisor
    }

    pub(crate) fn cheapest(&self) -> u32 {
        self.cost_range[0]
    }

    pub(crate) fn dearest(&self) -> u32 {
        self.cost_range[1]
    }

    /// The same moves, each at a cost of 1. It is for tables alone, and not for a search.
    pub(crate) fn with_unit_costs(&self) -> Self {
        Self { costs: vec![1; self.len()], cost_divisor: 1, cost_range: [1; 2], ..self.clone() }
    }

    /// The same moves, each at the least cost of undoing it.
    pub(crate) fn with_costs_of_inverses(&self) -> Self {
        let undoing = |index: usize| {
            let inverses = self.indices().filter(|&other| self.pair(index, other).cancels);
            inverses.map(|other| self.costs[other]).min().unwrap_or(self.costs[index])
        };
        let costs: Vec<_> = self.indices().map(undoing).collect();
        let is_same = costs == self.costs;
        let pairs = if is_same {
            self.pairs.clone()
        } else {
            move_pairs::analyse(&self.layout.identity(), &self.moves, &costs)
        };
        Self { costs, pairs, ..self.clone() }
    }

    /// The list of only these moves, which must have their inverses among them.
    pub(crate) fn subset(&self, indices: &[usize]) -> Result<Self, DefinitionError> {
        let moves = indices.iter().map(|&index| (self.moves[index].clone(), self.costs[index]));
        Self::new(&self.layout, moves.collect())
    }

    pub(crate) fn commute(&self, one: usize, other: usize) -> bool {
        self.pair(one, other).commutes
    }

    pub(super) fn pair(&self, first: usize, second: usize) -> MovePair {
        self.pairs[first * self.moves.len() + second]
    }

    /// Two earlier moves that make move `index`.
    pub(crate) fn factors(&self, index: usize) -> Option<[usize; 2]> {
        self.factors[index]
    }

    /// Enough moves to make all the others.
    pub(crate) fn generators(&self) -> impl Iterator<Item = usize> + Clone {
        self.indices().filter(|&index| self.factors[index].is_none())
    }

    /// Where the pieces may be, each taken alone, if moves are ever to meet `pattern`.
    pub(crate) fn closure(&self, pattern: &Pattern) -> Pattern {
        Pattern::new(
            &self.layout,
            pattern.allowed().iter().map(|points| self.reachable(points)).collect(),
        )
    }

    /// The number of states in which each piece, taken alone, is where moves can take it.
    pub(crate) fn arrangements(&self) -> f64 {
        let choices = |place| {
            let home = self.layout.point(place);
            self.components[home..].iter().filter(|&&it| it == self.components[home]).count() as f64
        };
        (0..self.layout.place_count()).map(choices).product()
    }

    /// The points that moves can take any of `points` to.
    fn reachable(&self, points: &PointSet) -> PointSet {
        let reached = self.layout.set_of(points.iter().map(|point| self.components[point]));
        let all = 0..self.layout.point_count();
        self.layout.set_of(all.filter(|&point| reached.contains(self.components[point])))
    }
}

fn common_divisor(one: u32, other: u32) -> u32 {
    if other == 0 { one } else { common_divisor(other, one % other) }
}

fn components(points: usize, moves: &[Permutation]) -> Vec<usize> {
    let mut least = vec![usize::MAX; points];
    for start in 0..points {
        let mut pending = vec![start];
        while let Some(point) = pending.pop() {
            if least[point] == usize::MAX {
                least[point] = start;
                pending.extend(moves.iter().map(|each| each.image(point)));
            }
        }
    }
    least
}
