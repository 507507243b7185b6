//! A quick solution of any length, for a search whose budget ran out before its first.
//!
//! The first solution of a symmetric cube can take seconds, above all with five faces or in an
//! axial metric. A few turns make such a cube an ordinary one, which the half-turn metric solves at
//! once.

use puzzle_base::{Budget, Halt, Rng};
use puzzle_cube_algebra::TurnBuffer;

use super::find_and_prove::find_and_prove;
use super::request::Request;
use super::shared_search::{SharedSearch, StopRule};
use super::solution::Solution;
use crate::model::{Cube, Cubies, Turn};
use crate::solvers::common::{Constraints, Failure};
use crate::solvers::tables::metric_tables::MetricTables;

const SETUP_TURNS: usize = 3;
/// Most ordinary cubes take fewer nodes. After these, a new setup is likelier to succeed than more
/// search.
const NODES_FOR_EACH_SETUP: u64 = 1 << 15;
/// With five faces, this finds a first solution five times sooner than the usual cap does.
const PHASE2_CAP: i32 = 15;
/// No solution of two-phase search is longer.
const ANY_LENGTH: usize = 40;

/// Turns that solve `cubies`, of any length, unless the stop hook of `given` ends the work.
#[inline(never)]
pub(super) fn solve(
    cubies: &Cubies,
    constraints: Constraints,
    given: Budget<'_>,
) -> Option<TurnBuffer> {
    let stop = || given.is_stopped();
    let budget = Budget::new().simd(given.cpu()).stop_when(&stop).nodes(NODES_FOR_EACH_SETUP);
    let constraints =
        Constraints { max_length: Some(ANY_LENGTH), ..constraints.for_quick_answer() };
    let request = Request { constraints, phase2_cap: Some(PHASE2_CAP), barred_ends: None };
    let tables = MetricTables::built_in();
    let mut rng = Rng::from_seed(0);
    loop {
        let turns = core::iter::repeat_with(|| Turn::ALL[rng.below(Turn::ALL.len())]);
        let setup: TurnBuffer =
            turns.filter(|turn| Some(turn.face) != constraints.without).take(SETUP_TURNS).collect();
        let mut rest = [Solution::default()];
        let shared =
            SharedSearch::new(&request, StopRule::AllWithin(ANY_LENGTH), budget, &mut rest);
        let end = find_and_prove(&shared, &tables, &Cube(*cubies).apply(setup.turns()).0);
        match shared.finish(end) {
            Ok(_) => return Some(setup.turns().iter().copied().chain(&rest[0]).collect()),
            Err(Failure::Halted { halt: Halt::OutOfBudget, .. }) => {}
            Err(_) => return None,
        }
    }
}
