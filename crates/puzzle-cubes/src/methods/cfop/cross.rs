//! The cross, in the fewest moves.

use alloc::format;
use alloc::vec::Vec;

use puzzle_base::Budget;
use puzzle_search::{Effort, Memory};

use super::stage::{Case, CfopAction, CfopStage, by_case, plain};
use crate::methods::places;
use crate::methods::set_up::{join, turns_of_cube};
use crate::methods::solution::Step;
use crate::methods::step_writer::{StepText, StepWriter};
use crate::model::{Cube, Face, Metric, Moves, PieceSet};
use crate::solvers::common::Constraints;
use crate::solvers::general::{self, Rules};
use crate::solvers::goals::{Goal, MAX_COUNT};

/// How awkward each of the faces U R F D L B is to turn, beside the others.
const AWKWARDNESS: [usize; 6] = [0, 0, 2, 1, 0, 6];

pub(super) struct CrossSolver(general::Solver);

impl CrossSolver {
    pub(super) fn new() -> Self {
        let goal = Some(Goal::cross(Face::D));
        let rules = Rules { goal, ..Rules::new(&Constraints::NONE, None) };
        Self(general::Solver::new(rules, Memory::default()))
    }

    /// The stage whose actions are the shortest crosses of `cube`.
    pub(super) fn stage(&self, cube: Cube) -> CfopStage {
        CfopStage {
            name: "cross",
            purpose: "Make a cross on the bottom in the fewest moves, matching the centres beside it.",
            left: |cube| usize::from(!PieceSet::solved_in(cube).contains(places::cross())),
            cases: |_| [Case::Any].into(),
            actions: by_case(self.shortest(cube).map(|it| (Case::Any, plain(easiest_grip(&it))))),
            step,
        }
    }

    fn shortest(&self, cube: Cube) -> impl Iterator<Item = Moves> {
        let solve = |constraints| {
            let found = self.0.solve(cube, &constraints, Effort::Exact, &|| None, Budget::new());
            found.expect("every cube has a cross, and nothing limits the search")
        };
        let max_length = Some(solve(Constraints::NONE)[0].data.length);
        let all = solve(Constraints { max_length, count: Some(MAX_COUNT), ..Constraints::NONE });
        let mut all: Vec<_> = all.into_iter().map(|solution| solution.data.turns).collect();
        // The planner takes the first among equals, which must not depend on the search's tables.
        all.sort_unstable();
        all.into_iter().map(Moves::from_iter)
    }
}

/// `cross`, from the side on which it is easiest to turn.
fn easiest_grip(cross: &Moves) -> Moves {
    let from_side = |rotation: Moves| {
        let grip = rotation.grip();
        join([&rotation, &cross.iter().map(|step| step.regrip(grip)).collect()])
    };
    let awkwardness = |moves: &Moves| -> usize {
        moves.len()
            + moves.iter().map(|it| AWKWARDNESS[it.direction().face as usize]).sum::<usize>()
    };
    turns_of_cube().map(from_side).into_iter().min_by_key(awkwardness).unwrap_or_default()
}

fn step(_: &[&CfopAction], cross: &CfopAction, writer: &mut StepWriter) -> Step {
    let length = cross.moves.length(Metric::Htm);
    let text = StepText {
        look: "Find the four edges with {D} on them, and plan their way to the bottom before you \
               turn. Hold the {F} centre in front.",
        why: &format!(
            "This makes the {{D}} cross in {length} move{}, and there is no shorter way.",
            if length == 1 { "" } else { "s" }
        ),
        sequence: None,
        pieces: places::cross(),
    };
    writer.step(cross.moves.clone(), text)
}
