//! Moves that are accepted print, undo and simplify to the same effect. A set of moves, or their
//! costs, print as themselves and bind a search.

use puzzle_core::cube::{
    AnyCube, Costs, Cube, MAX_MOVES, Metric, Move, MoveSet, Moves, Options, Size,
};

use crate::cube_search::solve_briefly;
use crate::errors::accepted;

/// A few bytes can ask for a million moves, which would leave no time for other inputs.
const MAX_PLAYED: usize = 2_000;

/// Reads `bytes` as moves for each size of cube, as a set of moves, and as costs.
pub fn check(bytes: &[u8]) {
    let text = &*String::from_utf8_lossy(bytes);
    for size in [Size::Two, Size::Three] {
        let start = AnyCube::solved(size).apply_text("R U2 F'").unwrap();
        let (listed, applied) = (Moves::parse(text, size), start.apply_text(text));
        assert_eq!(listed.as_ref().err(), applied.as_ref().err());
        let Some(moves) = accepted(listed, text) else { continue };
        assert!(moves.len() <= MAX_MOVES);
        if moves.len() <= MAX_PLAYED {
            assert_eq!(Ok(start.apply(&moves)), applied);
            assert_eq!(Moves::parse(&moves.to_string(), size).as_ref(), Ok(&moves));
            check_effect(&moves);
        }
    }
    if let Some(single) = accepted(text.parse::<Move>(), text) {
        assert_eq!(text.parse::<Moves>().as_deref(), Ok(&[single][..]));
    }
    if let Some(set) = accepted(text.parse(), text) {
        check_set(set);
    }
    if let Some(costs) = accepted(text.parse(), text) {
        check_costs(&costs);
    }
}

fn check_set(set: MoveSet) {
    assert_eq!(set.to_string().parse(), Ok(set));
    assert!(set.iter().collect::<Moves>().inverse().iter().all(|&step| set.contains(step)));
    let cube = Cube::SOLVED.apply(set.iter().step_by(3).take(2));
    if let Some(solution) = solve_briefly(cube, Options::new().moves(set)) {
        assert!(solution.moves().iter().all(|&step| set.contains(step)));
        assert!(cube.apply(solution.moves()).is_solved());
    }
}

fn check_costs(costs: &Costs) {
    assert_eq!(costs.to_string().parse().as_ref(), Ok(costs));
    let undoing: Moves = "U' R2".parse().unwrap();
    let cube = Cube::SOLVED.apply(undoing.inverse());
    let options = Options::new().moves("R U".parse().unwrap()).costs(costs.clone());
    if let Some(solution) = solve_briefly(cube, options) {
        assert!(cube.apply(solution.moves()).is_solved());
        let total = |moves: &Moves| costs.total(moves, Metric::Htm);
        assert!(!solution.is_optimal() || total(&solution.moves()) <= total(&undoing));
    }
}

fn check_effect(moves: &Moves) {
    let cube = Cube::SOLVED.apply(moves);
    assert!(cube.apply(moves.inverse()).is_solved());
    assert_eq!(Cube::SOLVED.apply(moves.simplify()), cube);
    assert_eq!(Cube::SOLVED.apply(moves.turns()).regrip(moves.grip()), cube);
}
