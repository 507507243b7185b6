//! Solves with the general search: any moves, costs, goal and mask.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;

use puzzle_cubes::general::{self, Mask, Rules};
use puzzle_search::Effort;

use super::{known_solution, target};
use crate::cube::goals::{self, Goal};
use crate::cube::search::TableError;
use crate::cube::{
    Cube, Face, Grip, Input, MoveSet, Options, Size, Solution, SolveError, Stickers,
};
use crate::memory;
use crate::once_cache::OnceCache;

/// The nodes that look for a shortest solution, where a random cube would take far more.
const NODES_FOR_THE_WHOLE_CUBE: u64 = 4_000_000;
const NODES_FOR_A_PART: u64 = 200_000_000;
const NODES_FOR_AN_ALGORITHM: u64 = 2_000_000_000;

/// The solvers that have been needed, by their rules and their memory.
pub(super) struct GeneralSolvers(OnceCache<(Rules, Option<u64>), general::Solver>);

impl GeneralSolvers {
    pub(super) const fn new() -> Self {
        Self(OnceCache::new())
    }

    /// Builds the first tables of `options`, as they are for a solved cube in face letters.
    pub(super) fn prepare(&self, options: &Options) -> Result<(), SolveError> {
        // Those of a mask depend on the colours of the cube.
        if options.mask.is_some() {
            return Ok(());
        }
        let solver =
            self.get(rules(&Cube::SOLVED.into(), Cube::SOLVED, None, options)?, options)?;
        Ok(options.control.run(|budget| solver.prepare(budget))?)
    }

    /// Solves `input`, whose target is held as `grip` says.
    pub(super) fn solve(
        &self,
        input: &Input,
        grip: Option<Grip>,
        options: &Options,
    ) -> Result<Vec<Solution>, SolveError> {
        let cube = target::difference(input, options, grip);
        let rules = rules(input, cube, grip, options)?;
        let (goal, metric, size, effort) = (rules.goal, rules.metric, rules.size, effort(options));
        let solver = self.get(rules, options)?;
        let undoing = || known_solution::undoing(input, options);
        let found = options
            .search_control()
            .run(|budget| solver.solve(cube, &options.constraints, effort, &undoing, budget));

        // A time limit alone promises an answer, however long.
        let owes_an_answer =
            options.control.time.is_some() && options.constraints.max_length.is_none();
        match (found, goal) {
            (Err(goals::SolveError::OutOfBudget { lower_bound }), Some(goal))
                if owes_an_answer && effort == Effort::Exact =>
            {
                let known = known_solution::way_to_goal(input, cube, goal, options)?;
                let met = goal.as_met_by(cube.apply(&known.turns));
                Ok(vec![
                    Solution::new(known.with_bound(lower_bound, true), metric, size).with_goal(met),
                ])
            }
            (found, _) => {
                Ok(found?.into_iter().map(|it| Solution::of_general(it, metric, size)).collect())
            }
        }
    }

    fn get(&self, rules: Rules, options: &Options) -> Result<Arc<general::Solver>, TableError> {
        let key = (rules, options.memory);
        let make = || {
            memory::make_room(&self.0, general::Solver::table_bytes);
            Ok(general::Solver::new(key.0.clone(), memory::for_search(key.1)))
        };
        self.0.get_or_make(&key, &options.control, TableError::Stopped, make)
    }
}

/// The rules for `input`, which is `cube` as seen from the target of `options`.
fn rules(
    input: &Input,
    cube: Cube,
    grip: Option<Grip>,
    options: &Options,
) -> Result<Rules, SolveError> {
    let size = input.cube().size();
    let target = target::as_held(options, grip);
    let mut rules = options.rules();
    if size == Size::Two {
        rules.moves = rules.moves.faces();
    }
    let mask = options.mask.as_ref().map(|mask| mask_for(mask, input, target, rules.moves));
    Ok(Rules {
        size,
        goal: options.goal.map(|goal| goal_for(goal, input, cube, options)).transpose()?,
        mask: mask.transpose().map_err(SolveError::Conflict)?,
        ..rules
    })
}

/// A letter of the mask is a colour, and so follows a centre that the input's slices have moved.
///
/// Face turns cannot bring that centre back. If the mask asks that of them, its letters name the
/// faces as the cube is held.
fn mask_for(
    stickers: &Stickers,
    input: &Input,
    target: Option<Cube>,
    moves: MoveSet,
) -> Result<Mask, &'static str> {
    let as_held = || Mask::new(stickers, input.key(), Face::ALL.map(Face::letter), target);
    if target.is_some() || stickers.size() == Size::Two {
        return as_held();
    }
    let mut letters = Face::ALL.map(Face::letter);
    for face in Face::ALL {
        letters[input.face_before_slices(face) as usize] = face.letter();
    }
    let mask = Mask::new(stickers, input.key(), letters, None)?;
    if mask.moves_centres() && moves.has_only_faces() { as_held() } else { Ok(mask) }
}

fn goal_for(goal: Goal, input: &Input, cube: Cube, options: &Options) -> Result<Goal, SolveError> {
    let scheme = if goal.has_colour() {
        options.scheme_of(input)?
    } else {
        Some(crate::cube::Scheme::default())
    };
    let scheme = scheme.ok_or(SolveError::Conflict(
        "the goal names a colour, but the cube's symbols are not colours: name a face, or give a scheme",
    ))?;
    goal.for_cube(cube, scheme, |face| input.face_before_slices(face)).ok_or(SolveError::Conflict(
        "the slot of the goal is not one of the face that has its colour",
    ))
}

fn effort(options: &Options) -> Effort {
    let is_limited = options.control.time.is_some()
        || options.control.nodes.is_some()
        || (options.constraints.max_length.is_some() && !options.constraints.optimal);
    if options.is_for_sheet && !options.constraints.optimal {
        Effort::Short(NODES_FOR_AN_ALGORITHM)
    } else if is_limited
        && !options.is_for_sheet
        && options.has_plain_moves()
        && options.mask.is_none()
        && options.goal.is_some()
    {
        // If that falls short, the cube's own two-phase search has the quicker answer.
        Effort::Exact
    } else if options.constraints.optimal {
        Effort::Optimal
    } else if options.goal.is_some() || options.mask.is_some() {
        Effort::Short(NODES_FOR_A_PART)
    } else {
        Effort::Short(NODES_FOR_THE_WHOLE_CUBE)
    }
}
