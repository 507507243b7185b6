//! A quick solution of any length, for a search whose budget ran out before its first.
//!
//! The first solution of a symmetric cube can take seconds, above all with five faces or in an axial
//! metric. A few turns make such a cube an ordinary one, which the half-turn metric solves at once.

use puzzle_base::{Budget, Rng};

use super::solution::Sequence;
use super::{Search, SolveError};
use crate::algebra::Cubies;
use crate::common::Constraints;
use crate::{Cube, Face, Turn};

const SETUP_TURNS: usize = 3;
/// Most ordinary cubes take fewer. Another setup is a better bet than going on.
const NODES_FOR_EACH_SETUP: u64 = 1 << 15;
/// With five faces, this finds a first solution five times sooner than the usual cap does.
const PHASE2_CAP: i32 = 15;
/// No solution of two-phase search is longer.
const ANY_LENGTH: usize = 40;

/// Turns that solve `cubies` and spare `without`, unless the stop hook of `given` ends the work.
#[inline(never)]
pub(super) fn solve(cubies: &Cubies, without: Option<Face>, given: Budget<'_>) -> Option<Sequence> {
    let stop = || given.is_stopped();
    let budget = Budget::new().simd(given.cpu()).stop_when(&stop).nodes(NODES_FOR_EACH_SETUP);
    let constraints = Constraints { without, max_length: Some(ANY_LENGTH), ..Constraints::NONE };
    let search = Search { constraints, phase2_cap: Some(PHASE2_CAP), ..Search::new() };
    let mut rng = Rng::from_seed(0);
    loop {
        let turns = core::iter::repeat_with(|| Turn::ALL[rng.below(Turn::ALL.len())]);
        let setup: Sequence =
            turns.filter(|turn| Some(turn.face) != without).take(SETUP_TURNS).collect();
        match search.solve(&Cube(*cubies).apply(setup.turns()), budget) {
            Ok(rest) => return Some(setup.turns().iter().copied().chain(&rest).collect()),
            Err(SolveError::OutOfBudget { .. }) => {}
            Err(_) => return None,
        }
    }
}
