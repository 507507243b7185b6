//! Solutions that are known without a search, which no answer should be longer than.

use alloc::vec;
use alloc::vec::Vec;

use puzzle_cubes::common::{Constraints, Failure, Outcome, SolutionData};

use super::whole_cube::WholeCubeSearch;
use crate::Budget;
use crate::cube::goals::Goal;
use crate::cube::search::{ALWAYS_SHORTEST, Search};
use crate::cube::{Amount, Cube, Face, Input, Moves, Options, SolveError, Turn};

type KnownSolution = SolutionData<Vec<Turn>>;

/// The nodes that look for a shorter solution, when one that will do is known.
const NODES_TO_IMPROVE: u64 = 1_000_000;

/// The shortest known way to solve `cube`, which is `input` as seen from the target of `options`.
pub(super) fn find(input: &Input, cube: Cube, options: &Options) -> Option<KnownSolution> {
    // Every field is named, so that a new one does not compile until it is obeyed here.
    let Constraints { metric, without, max_length, also_without: _, count: _, optimal: _ } =
        options.constraints;
    let undoing = undoing(input, options).map(|moves| moves.turns().collect::<Vec<_>>());
    // One turn of the face that is left out puts a cube far from solved, and the search misses it.
    let with_all_faces = without.and_then(|_| {
        let budget = Budget::new().simd(options.control.get_host().simd());
        Some(Search::new().max_length(ALWAYS_SHORTEST).solve(&cube, budget).ok()?.turns().to_vec())
    });
    let solves = |turns: &Vec<Turn>| cube.apply(turns).is_solved();
    (undoing.into_iter().filter(solves).chain(with_all_faces))
        .map(|turns| KnownSolution::unproved(leaving_out(&turns, without), metric))
        .filter(|known| max_length.is_none_or(|most| known.length <= most))
        .min_by_key(|known| known.length)
}

/// The moves that undo the scramble of `input`, and then make that of the target.
pub(super) fn undoing(input: &Input, options: &Options) -> Option<Moves> {
    let onward = options.target.as_ref().and_then(Input::scramble).into_iter().flatten();
    Some(input.scramble()?.inverse().into_iter().chain(onward).collect())
}

/// The outcome of `search`, with `known` among the solutions if it is better than any.
pub(super) fn improve(
    known: KnownSolution,
    search: &WholeCubeSearch<'_>,
) -> Result<Outcome, SolveError> {
    let constraints = search.options.constraints;
    let is_enough =
        constraints.max_length.is_some() && !constraints.optimal && constraints.wanted() == 1;
    Ok(match if is_enough { search.run_briefly(NODES_TO_IMPROVE)? } else { search.run()? } {
        Ok(mut found) if known.length < found[0].length => {
            found.insert(0, known.with_bound(found[0].lower_bound, found[0].cut_short));
            found.truncate(constraints.wanted());
            Ok(found)
        }
        Err(Failure::Halted { lower_bound, .. }) => {
            Ok(vec![known.with_bound(lower_bound, !is_enough)])
        }
        outcome => outcome,
    })
}

/// Some way to `goal`, found at once: a solution of the whole cube, up to where it first meets it.
pub(super) fn way_to_goal(
    input: &Input,
    cube: Cube,
    goal: Goal,
    options: &Options,
) -> Result<KnownSolution, SolveError> {
    let search = Search::with_constraints(options.constraints.for_quick_answer());
    let whole = options.control.run(|budget| search.solve(&cube, budget.nodes(0)))?;
    let up_to_goal = |turns: &[Turn]| {
        let is_met = |&count: &usize| goal.is_met(cube.apply(&turns[..count]));
        let count = (0..turns.len()).find(is_met).unwrap_or(turns.len());
        KnownSolution::unproved(turns[..count].to_vec(), options.constraints.metric)
    };
    let known = find(input, cube, options).map(|known| up_to_goal(&known.turns));
    let found = up_to_goal(whole.turns());
    Ok(known.filter(|known| known.length < found.length).unwrap_or(found))
}

/// Turns that do the same as `turns`, never turn `without`, and are written as a search writes them.
fn leaving_out(turns: &[Turn], without: Option<Face>) -> Vec<Turn> {
    let replace =
        |turn: Turn| if Some(turn.face) == without { by_other_faces(turn) } else { vec![turn] };
    merged(merged(turns.iter().copied()).into_iter().flat_map(replace))
}

/// Thirteen turns of the other five faces that do what `turn` does.
fn by_other_faces(turn: Turn) -> Vec<Turn> {
    let axis = |step: usize, amount| {
        let face = Face::ALL[(turn.face as usize + step) % 3];
        [face, face.opposite()].map(|face| Turn::new(face, amount))
    };
    // These six swap the pieces of the face with those of its opposite, and undo themselves.
    let swap =
        [axis(1, Amount::Clockwise), axis(2, Amount::Half), axis(1, Amount::Counterclockwise)];
    let swap = swap.as_flattened();
    [swap, &[Turn::new(turn.face.opposite(), turn.amount)], swap].concat()
}

/// `turns` with neighbours merged, and U, R and F before their opposites.
fn merged(turns: impl Iterator<Item = Turn>) -> Vec<Turn> {
    let mut turns: Vec<_> = turns.collect::<Moves>().simplify().turns().collect();
    turns.chunk_by_mut(|one, next| one.face == next.face.opposite()).for_each(<[Turn]>::sort);
    turns
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn five_faces_can_make_every_turn_of_the_sixth() {
        for turn in Turn::ALL {
            let turns = by_other_faces(turn);
            assert!(turns.iter().all(|other| other.face != turn.face));
            assert_eq!(Cube::SOLVED.apply(turns), Cube::SOLVED.turn(turn), "{turn}");
        }
    }
}
