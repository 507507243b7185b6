//! A robot file that is accepted prints as itself, and each plan for it is one that it can carry out.

use puzzle_core::cube::robot::{Plan, Robot};
use puzzle_core::cube::{self, AnyCube, Moves, Options, Size};

use crate::errors::accepted;

/// Larger robots take long to get ready, and show nothing more.
const MAX_ACTIONS: usize = 64;

/// Reads `bytes` as a robot and then moves, with a line of `---` between them.
pub fn check(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (file, moves) = text.split_once("\n---\n").unwrap_or((&text, "R U"));
    let Some(robot) = accepted(file.parse::<Robot>(), file) else { return };
    assert_eq!(robot.to_json().parse().as_ref(), Ok(&robot));
    let Ok(moves) = moves.parse::<Moves>() else { return };
    if robot.actions().len() > MAX_ACTIONS || moves.len() > 30 {
        return;
    }
    let planned = accepted(robot.plan(moves.inverse()), "");
    for &size in Size::ALL {
        let cube = AnyCube::solved(size).apply(&moves);
        let options = Options::new().robot(robot.clone()).nodes(20_000);
        let solution = cube::solve(cube, &options);
        let is_unreachable = matches!(solution, Err(cube::SolveError::Robot(_)));
        assert!(!is_unreachable || planned.is_none());
        let solution = accepted(solution, "");
        for plan in solution.iter().filter_map(cube::Solution::plan).chain(&planned) {
            check_plan(&robot, plan, cube);
        }
    }
}

fn check_plan(robot: &Robot, plan: &Plan, cube: AnyCube) {
    let mut state = robot.start();
    for action in plan.actions() {
        assert!(action.from() == state && robot.actions().contains(action));
        state = action.to();
    }
    assert!(cube.apply(plan.moves()).is_solved(), "{plan}");
}
