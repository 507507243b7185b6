use alloc::vec::Vec;

use puzzle_cubes::algs::ease_costs;

use super::{Algorithm, CaseSet, Row, Sheet};
use crate::cube::{
    Costs, Method, Metric, MoveSet, Moves, Options, Size, Solution, SolveError, Solver,
};
use crate::{Activity, Progress};

const DEFAULT_COUNT: usize = 3;
/// With `optimal`, the easiest are picked from at least this many shortest ones.
const SHORTEST_TO_RANK: usize = 100;

impl Solver {
    /// The easiest algorithms for each case of `set`, with free turns of the top before and after.
    ///
    /// By default there are three for each, in `R U F`. [`Options::costs`] replace the measure of
    /// ease. With a metric other than `htm`, a maximum length or `optimal`, they are the shortest
    /// instead, in order of ease. Time and nodes are for each case. A stop ends the sheet early.
    ///
    /// # Errors
    ///
    /// If the options conflict, or have a goal, a mask, a target, a method or a robot.
    pub fn algs(&self, set: CaseSet, options: &Options) -> Result<Sheet, SolveError> {
        let count = options.constraints.count.unwrap_or(DEFAULT_COUNT);
        let costs = options.costs.clone().unwrap_or_else(ease_costs);
        let each = options_for_cases(set, options, count, &costs)?;
        let (cases, mut rows) = (set.cases(), Vec::new());
        let total = cases.len() as u64;
        for case in cases {
            let progress = Progress::part(Activity::Searching, rows.len() as u64, total);
            options.control.run(|budget| budget.report(progress));
            let found = self.solutions(case.cube(), &each);
            if options.control.is_stopped() {
                break;
            }
            let (solutions, error) =
                found.map_or_else(|error| (Vec::new(), Some(error)), |all| (all, None));
            let mut algorithms: Vec<_> =
                solutions.into_iter().map(|it| algorithm(it, &costs)).collect();
            if options.cost.is_none() {
                algorithms.sort_by(|one, other| one.ease.total_cmp(&other.ease));
            }
            algorithms.truncate(count);
            rows.push(Row { case, algorithms, error });
        }
        Ok(Sheet { set, moves: each.rules().moves, rows })
    }
}

fn options_for_cases(
    set: CaseSet,
    options: &Options,
    count: usize,
    costs: &Costs,
) -> Result<Options, SolveError> {
    if options.goal.is_some() || options.mask.is_some() || options.target.is_some() {
        return Err(SolveError::Conflict(
            "a set of cases has its own goal, so it takes no goal, mask or target",
        ));
    } else if options.get_method() != Method::Short {
        return Err(SolveError::Conflict("algorithms are found by search, and not by a method"));
    } else if options.scheme.is_some() {
        return Err(SolveError::Conflict("algorithms are for any colours, and take no scheme"));
    } else if options.robot.is_some() {
        return Err(SolveError::Conflict("algorithms are for hands, and not for a robot"));
    }
    let mut each = options.clone().auf(true).count(count).on_progress(drop);
    let (metric, optimal) = (each.constraints.metric, each.constraints.optimal);
    if each.moves.is_none() {
        let usual: MoveSet = if metric == Metric::Stm { "R U F M" } else { "R U F" }
            .parse()
            .expect("they are moves");
        let is_allowed =
            |step: &crate::cube::Move| !each.constraints.leaves_out(step.direction().face);
        each.moves = Some(MoveSet::generated_by(usual.iter().filter(is_allowed)));
    }
    if each.rules().moves.iter().next().is_none() {
        return Err(SolveError::Conflict("the faces that are left out leave no moves: name some"));
    }
    (each.goal, each.is_for_sheet) = (set.goal(), true);
    let is_by_length = optimal || metric != Metric::Htm || each.constraints.max_length.is_some();
    if is_by_length {
        each.costs = None;
    }
    each.check(Size::Three)?;
    Ok(match (is_by_length, optimal) {
        (false, _) => each.costs(costs.clone()),
        (true, false) => each,
        (true, true) => each.count(count.max(SHORTEST_TO_RANK)),
    })
}

fn algorithm(solution: Solution, costs: &Costs) -> Algorithm {
    let free: Moves = solution.auf().into_iter().flatten().collect();
    let total = |moves: &Moves| costs.total(moves, solution.metric());
    let ease = (total(&solution.moves()) - total(&free)) as f64 / f64::from(Costs::UNIT);
    Algorithm { solution, ease }
}
