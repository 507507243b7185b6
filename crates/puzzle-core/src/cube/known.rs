//! Solutions that are known without a search, which no answer should be longer than.

use super::search::{ALWAYS_SHORTEST, Search};
use super::{Amount, Cube, Face, Input, Moves, Options, Solution, Turn};
use crate::{Budget, system};

/// The shortest known way to solve `cube`, which is `input` as seen from the target of `options`.
pub(super) fn solution(input: &Input, cube: Cube, options: &Options) -> Option<Solution> {
    let undoing = input.scramble().map(|scramble| {
        let onward = options.target.as_ref().and_then(Input::scramble).into_iter().flatten();
        scramble.inverse().into_iter().chain(onward).collect::<Moves>().turns().collect::<Vec<_>>()
    });
    // One turn of the face that is left out puts a cube far from solved, and the search misses it.
    let with_all_faces = options.without.and_then(|_| {
        let search = Search::new().max_length(ALWAYS_SHORTEST);
        Some(search.solve(&cube, Budget::new().simd(system::simd())).ok()?.turns().to_vec())
    });
    let solves = |turns: &Vec<Turn>| cube.apply(turns).is_solved();
    (undoing.into_iter().filter(solves).chain(with_all_faces))
        .map(|turns| Solution::unproved(leaving_out(&turns, options.without), options.metric))
        .filter(|known| options.max_length.is_none_or(|most| known.length() <= most))
        .min_by_key(Solution::length)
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
