use alloc::boxed::Box;
use alloc::vec::Vec;
use core::{fmt, iter, slice};

use puzzle_cubes::common::SolutionData;
use puzzle_cubes::general;
use puzzle_cubes::sol::Instructions;

use super::goals::Goal;
use super::layers::{self, Stage};
use super::robot::Plan;
use super::{Costs, Metric, Moves, Scheme, Size, Turn};

/// Face turns that solve a cube as it is held, and what is known of their length.
///
/// It prints as its [moves](Solution::moves).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    found: general::Solution,
    metric: Metric,
    size: Size,
    staged: Option<layers::Solution>,
    pub(super) scheme: Option<Scheme>,
    /// With whether it is proved quickest.
    plan: Option<Box<(Plan, bool)>>,
}

impl Solution {
    /// The face turns, for the cube as it is first held. No neighbours among them merge, unless
    /// costs make two cheaper than one, or a method keeps the spelling of its sequences.
    pub fn turns(&self) -> &[Turn] {
        &self.found.data.turns
    }

    /// The face turns, one by one.
    pub fn iter(&self) -> iter::Copied<slice::Iter<'_, Turn>> {
        self.found.data.turns.iter().copied()
    }

    /// The moves that it was found as: its face turns, unless it has slices, wide moves or
    /// rotations.
    pub fn moves(&self) -> Moves {
        self.found.moves.clone().unwrap_or_else(|| self.iter().collect())
    }

    /// The free turns of the top that its moves start and end with.
    pub fn auf(&self) -> [Option<Turn>; 2] {
        self.found.auf
    }

    /// What it costs, if the search was by costs.
    pub fn cost(&self) -> Option<f64> {
        self.found.cost.map(|[cost, _]| cost as f64 / f64::from(Costs::UNIT))
    }

    /// The goal of the search, with the face and the slot in which it is met.
    pub fn goal(&self) -> Option<Goal> {
        self.found.goal
    }

    /// The length of its moves in [`Solution::metric`], without the free turns.
    pub fn length(&self) -> usize {
        self.found.data.length
    }

    /// The metric of the search.
    pub fn metric(&self) -> Metric {
        self.metric
    }

    /// No solution is shorter than this.
    pub fn lower_bound(&self) -> usize {
        self.found.data.lower_bound
    }

    /// Whether it is proved that no solution is shorter or, in a search by costs, cheaper. For a
    /// robot, whether it is proved that no plan is quicker.
    pub fn is_optimal(&self) -> bool {
        if let Some((_, is_quickest)) = self.plan.as_deref() {
            return *is_quickest;
        }
        self.found.cost.map_or(self.length() == self.lower_bound(), |[cost, bound]| cost == bound)
    }

    /// Whether the search ran out of budget, or was stopped, before it had all that it wanted.
    pub fn was_cut_short(&self) -> bool {
        self.found.data.cut_short
    }

    /// Its stages, if it was found by a method that has them.
    pub fn stages(&self) -> &[Stage] {
        self.staged.as_ref().map_or(&[], layers::Solution::stages)
    }

    /// The actions that make it, if it was found for a robot.
    pub fn plan(&self) -> Option<&Plan> {
        self.plan.as_deref().map(|(plan, _)| plan)
    }

    /// The colours of the cube as it is first held, if the options gave them or its steps name them.
    pub fn scheme(&self) -> Option<Scheme> {
        self.scheme
    }

    /// The solution in plain language, as a `.SOL` file has it.
    pub fn instructions(&self) -> Instructions {
        let in_stages = self.staged.as_ref().map(Instructions::in_stages);
        let instructions = in_stages.unwrap_or_else(|| Instructions::new(self)).size(self.size);
        self.scheme.into_iter().fold(instructions, Instructions::scheme)
    }

    pub(super) fn new(data: SolutionData<Vec<Turn>>, metric: Metric, size: Size) -> Self {
        let found = general::Solution { data, moves: None, auf: [None; 2], cost: None, goal: None };
        Self::of_general(found, metric, size)
    }

    pub(super) fn of_general(found: general::Solution, metric: Metric, size: Size) -> Self {
        Self { found, metric, size, staged: None, scheme: None, plan: None }
    }

    pub(super) fn with_goal(mut self, goal: Option<Goal>) -> Self {
        self.found.goal = goal;
        self
    }

    /// What the search made small: the cost, or else the length.
    pub(super) fn measure(&self) -> u64 {
        self.found.cost.map_or(self.length() as u64, |[cost, _]| cost)
    }

    pub(super) fn of_plan(plan: Plan, is_quickest: bool, cut_short: bool, size: Size) -> Self {
        let solution = Self::of_moves(plan.moves(), cut_short, size);
        Self { plan: Some(Box::new((plan, is_quickest))), ..solution }
    }

    pub(super) fn of_stages(staged: layers::Solution) -> Self {
        let moves = staged.moves();
        Self { staged: Some(staged), ..Self::of_moves(moves, false, Size::Three) }
    }

    fn of_moves(moves: Moves, cut_short: bool, size: Size) -> Self {
        let data = SolutionData::unproved(moves.turns().collect(), Metric::Htm);
        let mut solution = Self::new(SolutionData { cut_short, ..data }, Metric::Htm, size);
        solution.found.moves = Some(moves);
        solution
    }
}

impl<'a> IntoIterator for &'a Solution {
    type Item = Turn;
    type IntoIter = iter::Copied<slice::Iter<'a, Turn>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves().fmt(f)
    }
}
