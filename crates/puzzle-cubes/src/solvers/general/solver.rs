use alloc::vec::Vec;
use core::fmt;

use puzzle_base::{Budget, Halt};
use puzzle_search::{Effort, Ending, Memory, Pattern, Permutation, Query};

use super::encoding::Encoding;
use super::rules::Rules;
use super::steps::{self, Step};
use crate::model::{Amount, Cube, Face, Grip, Layers, Move, Moves, Size, Turn};
use crate::solvers::common::{Constraints, SolutionData};
use crate::solvers::goals::{Goal, MAX_LENGTH, Placement, SolveError};
use crate::solvers::search::Search;

/// How many solutions two-phase search offers, and the nodes that it has for them.
const TWO_PHASE_SOLUTIONS: usize = 64;
const TWO_PHASE_NODES: u64 = 4_000_000;

/// A solution, with all that the general search knows of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// Its face turns, the free ones included, and its length without those.
    pub data: SolutionData<Vec<Turn>>,
    /// The moves that it was found as, if they are not those turns.
    pub moves: Option<Moves>,
    /// The free turns before and after.
    pub auf: [Option<Turn>; 2],
    /// With costs: its own, and one that every solution has at least, in thousandths.
    pub cost: Option<[u64; 2]>,
    /// The goal, with the face and the slot that it was met in.
    pub goal: Option<Goal>,
}

/// Finds solutions under some rules. Build it once, and share it between cubes and threads.
pub struct Solver {
    rules: Rules,
    encoding: Encoding,
    steps: Vec<Step>,
    /// The turns that may be made before and after, and their effects. The first is no turn.
    free_turns: Vec<(Option<Turn>, Permutation)>,
    /// The steps that a free turn before makes needless.
    not_first: Vec<usize>,
    patterns: Vec<Pattern>,
    placements: Vec<Placement>,
    search: puzzle_search::Solver,
}

impl Solver {
    /// The solver of `rules`, whose tables may grow to `memory`.
    pub fn new(rules: Rules, memory: Memory) -> Self {
        let encoding = rules.encoding();
        let (steps, patterns) = (steps::allowed(&rules, &encoding), rules.patterns(&encoding));
        let tops =
            Amount::ALL.into_iter().filter(|_| rules.auf).map(|amount| Turn::new(Face::U, amount));
        let free_turns = tops.map(|turn| (Some(turn), encoding.effect(&[turn.into()])));
        let free_turns: Vec<_> =
            [(None, encoding.layout().identity())].into_iter().chain(free_turns).collect();
        let turns_top =
            |step: &Move| step.layers() == Layers::Face && step.direction().face == Face::U;
        let not_first =
            (0..steps.len()).filter(|&it| rules.auf && steps[it].moves.iter().any(turns_top));

        let goal = free_turns
            .iter()
            .flat_map(|(_, turn)| patterns.iter().map(|it| it.then(encoding.layout(), turn)));
        let moves =
            encoding.move_list(steps.iter().map(|step| (step.effect.clone(), step.cost)).collect());
        Self {
            search: puzzle_search::Solver::new(moves, goal.collect(), memory),
            not_first: not_first.collect(),
            placements: rules.goal.map(Goal::placements).unwrap_or_default(),
            rules,
            encoding,
            steps,
            free_turns,
            patterns,
        }
    }

    /// Builds now the tables that the first search would.
    ///
    /// # Errors
    ///
    /// If the work is stopped.
    pub fn prepare(&self, budget: Budget) -> Result<(), SolveError> {
        self.search.prepare(budget).map_err(|_| SolveError::Stopped)
    }

    /// The bytes that its tables take now.
    pub fn table_bytes(&self) -> u64 {
        self.search.table_bytes()
    }

    /// The count of `constraints` of the best solutions within their length, and at least one.
    ///
    /// None is worse than what `known` gives, if that is a solution under the rules.
    ///
    /// # Errors
    ///
    /// If there is none, or none was found. An exact search that is stopped fails even if it has some.
    pub fn solve(
        &self,
        cube: Cube,
        constraints: &Constraints,
        effort: Effort,
        known: &(dyn Fn() -> Option<Moves> + Sync),
        budget: Budget,
    ) -> Result<Vec<Solution>, SolveError> {
        if budget.is_stopped() {
            return Err(SolveError::Stopped);
        }
        let state = self.encoding.permutation(&cube.0);
        let turned = self.free_turns[1..].iter().map(|(_, turn)| state.then(turn));
        let mut starts: Vec<_> = turned.collect();
        starts.insert(0, state);
        let max_length = constraints.max_length.map(|most| most.min(MAX_LENGTH));
        let query = Query {
            count: constraints.wanted(),
            max_cost: max_length.map(|most| most as u32),
            effort,
            not_first: &self.not_first,
            accept: &|start, moves| !self.ends_with_needless_turn(&starts[start], moves),
            known: &|| {
                let by_two_phase = self.two_phase_solutions(cube, budget);
                known()
                    .into_iter()
                    .chain(by_two_phase)
                    .filter_map(|moves| self.as_steps(&moves))
                    .collect()
            },
        };
        let found = self.search.solve(&starts, &query, budget);
        let lower_bound = self.shortest_costing(found.lower_bound);
        match (found.ending, found.solutions.is_empty()) {
            (Ending::Halted(Halt::Stopped), is_empty) if is_empty || effort == Effort::Exact => {
                Err(SolveError::Stopped)
            }
            (Ending::Halted(_), true) => Err(SolveError::OutOfBudget { lower_bound }),
            (Ending::Unreachable, _) => Err(SolveError::Unreachable),
            (_, true) => {
                Err(SolveError::NoSolution { max_length: max_length.unwrap_or(MAX_LENGTH) })
            }
            (_, false) => {
                let cut_short = found.is_cut_short(query.count);
                let solution = |it| self.solution(cube, &starts, it, found.lower_bound, cut_short);
                Ok(found.solutions.iter().map(solution).collect())
            }
        }
    }

    /// Whether `moves` end with a turn of two opposite faces, of which one alone meets the goal.
    fn ends_with_needless_turn(&self, start: &Permutation, moves: &[usize]) -> bool {
        let is_axial = self.rules.metric.is_axial();
        let Some((&last, before)) = moves.split_last().filter(|_| is_axial) else { return false };
        let (state, turns) = (self.search.moves().apply(start, before), &self.steps[last].moves);
        turns.len() > 1
            && turns
                .iter()
                .any(|&turn| self.search.is_met(&state.then(&self.encoding.effect(&[turn]))))
    }

    /// Some solutions of the whole cube in half turns, if the moves have five faces or six. One of
    /// them is often better than the general search's own quick solutions.
    fn two_phase_solutions(&self, cube: Cube, budget: Budget) -> Vec<Moves> {
        let mut constraints = Constraints { count: Some(TWO_PHASE_SOLUTIONS), ..Constraints::NONE };
        let lacks = |&face: &Face| !self.rules.moves.contains(Turn::new(face, Amount::Clockwise));
        Face::ALL.into_iter().filter(lacks).for_each(|face| constraints.leave_out(face));
        let search =
            (self.rules.size == Size::Three).then(|| Search::with_constraints(constraints));
        let found =
            search.and_then(|search| search.run(&cube, budget.at_most(TWO_PHASE_NODES)).ok()?.ok());
        found.into_iter().flatten().map(|solution| solution.turns.into_iter().collect()).collect()
    }

    /// The steps that make `moves` or else their face turns, if all are allowed.
    fn as_steps(&self, moves: &Moves) -> Option<Vec<usize>> {
        let in_steps = |moves: Moves| {
            let mut back = Grip::SAME;
            let index = |step: Move| {
                let effect = self.encoding.effect(&[step.regrip(back)]);
                if !self.encoding.is_in_space() {
                    back = step.inverse().grip().then(back);
                }
                self.search.moves().find(&effect)
            };
            moves.simplify().into_iter().map(index).collect::<Option<Vec<_>>>()
        };
        in_steps(moves.clone()).or_else(|| in_steps(moves.turns().collect()))
    }

    /// A length that any moves of this cost have at least.
    fn shortest_costing(&self, cost: u64) -> usize {
        let at_rate_of = |step: Move| {
            (cost * self.rules.metric.length(step.turns()) as u64)
                .div_ceil(self.rules.cost(step).into())
        };
        let shortest =
            self.rules.costs.as_ref().and_then(|_| self.rules.moves.iter().map(at_rate_of).min());
        shortest.unwrap_or(cost) as usize
    }

    fn solution(
        &self,
        cube: Cube,
        starts: &[Permutation],
        found: &puzzle_search::Solution,
        lower_bound: u64,
        cut_short: bool,
    ) -> Solution {
        let auf = [
            self.free_turns[found.start].0,
            self.last_free_turn(&starts[found.start], &found.moves),
        ];
        let mut moves = Moves::with_capacity(found.moves.len() + 2);
        moves.extend(auf[0]);
        self.spell(&found.moves, &mut moves);
        let counted = &moves[usize::from(auf[0].is_some())..];
        let length = match self.rules.costs {
            None => found.cost as usize,
            Some(_) => counted.iter().collect::<Moves>().length(self.rules.metric),
        };
        moves.extend(auf[1]);
        let has_only_faces = moves.iter().all(|step| step.layers() == Layers::Face);
        let turns: Vec<_> = if has_only_faces {
            moves.iter().map(|step| step.direction()).collect()
        } else {
            moves.turns().collect::<Moves>().simplify().turns().collect()
        };
        let met = match &self.placements[..] {
            [only] => Some(only),
            all => {
                let end = turns.iter().copied().fold(cube, Cube::turn);
                all.iter().find(|placement| placement.is_met(end))
            }
        };
        Solution {
            goal: self.rules.goal.zip(met).map(|(goal, placement)| goal.at(placement)),
            data: SolutionData {
                turns,
                length,
                lower_bound: self.shortest_costing(lower_bound).min(length),
                cut_short,
            },
            moves: (!has_only_faces).then_some(moves),
            auf,
            cost: self.rules.costs.as_ref().map(|_| [found.cost, lower_bound]),
        }
    }

    /// Appends the moves of some steps, each named for the cube as it is held by then.
    fn spell(&self, steps: &[usize], moves: &mut Moves) {
        let follows_grip = !self.encoding.is_in_space() && !self.rules.moves.has_only_faces();
        let mut grip = Grip::SAME;
        for &step in steps.iter().flat_map(|&index| &self.steps[index].moves) {
            let step = if follows_grip { step.regrip(grip) } else { step };
            grip = grip.then(step.grip());
            moves.push(step);
        }
    }

    fn last_free_turn(&self, start: &Permutation, steps: &[usize]) -> Option<Turn> {
        let end = self.rules.auf.then(|| self.search.moves().apply(start, steps))?;
        let is_met = |state: Permutation| self.patterns.iter().any(|it| it.is_met(&state));
        self.free_turns.iter().find(|(_, effect)| is_met(end.then(effect)))?.0
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("rules", &self.rules).finish_non_exhaustive()
    }
}
