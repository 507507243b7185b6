//! What is said to take the least time does, by a plain search on stickers.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::select;
use puzzle_core::Diagnostic;
use puzzle_core::cube::robot::{BUILT_IN, Robot};
use puzzle_core::cube::{self, AnyCube, Cube, Face, Input, Moves, Options, Size, Turn};
use serde_json::json;

use crate::simulator::{Simulator, Stickers, held_any_way, is_solved, turned};
use crate::{random_cubes, robot, with_moves};

/// The least time for `turns`, where a cube may only ever be between two of their axes' states.
fn least_seconds_for(robot: &Robot, turns: &[Turn]) -> Option<f64> {
    let start: Stickers = Cube::SOLVED.to_string().chars().collect();
    let axis = |turn: &Turn| turn.face as usize % 3;
    let (mut cube, mut allowed, mut ends) = (start.clone(), Vec::new(), Vec::new());
    for group in turns.chunk_by(|one, next| axis(one) == axis(next)) {
        let face = Face::ALL[axis(&group[0])];
        let near_and_far = (0..16).map(|it| {
            format!("{face} ").repeat(it % 4) + &format!("{} ", face.opposite()).repeat(it / 4)
        });
        let between =
            near_and_far.flat_map(|moves| held_any_way(&turned(&cube, &moves)).collect::<Vec<_>>());
        allowed.push(between.collect::<HashSet<_>>());
        cube = turned(&cube, &group.iter().collect::<Moves>().to_string());
        ends.push(held_any_way(&cube).collect::<HashSet<_>>());
    }
    let advance = |index: usize, stickers: &Stickers| {
        let next = (index + 1 < ends.len() && ends[index].contains(stickers)).then_some(index + 1);
        allowed[index].contains(stickers).then_some(index).into_iter().chain(next).collect()
    };
    let is_done = |index: usize, stickers: &Stickers| {
        index + 1 == ends.len() && ends[index].contains(stickers)
    };
    Simulator::new(robot, 54).least_seconds(start, advance, is_done)
}

#[test]
fn the_plan_of_a_solution_is_the_quickest() {
    let wide = with_moves(&[("x", 0.8), ("y", 0.5), ("Dw'", 0.7), ("M2", 0.3), ("F z", 1.0)]);
    let cube = random_cubes(1)[0];
    let solution = cube::solve(cube, &Options::new().without(Face::U)).unwrap();
    for robot in BUILT_IN.iter().map(|name| robot(name)).chain([wide]) {
        let plan = robot.plan(&solution).unwrap();
        assert!(is_solved(&Simulator::new(&robot, 54).replay(&plan, &cube)));
        assert_eq!(Some(plan.seconds()), least_seconds_for(&robot, solution.turns()), "{robot:?}");
    }
}

#[test]
fn an_action_may_turn_several_axes() {
    let robot = with_moves(&[("R U R' U'", 1.0), ("y R", 1.5), ("R", 1.0), ("U", 1.0)]);
    let plan = |moves: &str| robot.plan(moves.parse::<Moves>().unwrap()).unwrap().to_string();
    assert_eq!(plan("R2 U R' U2"), "R, R U R' U', U, U, U");
    assert_eq!(plan("B2"), "y R, R");
    assert_eq!(plan("x x'"), "");
}

/// Up to three states and eight actions, of every kind. It can always stop where it starts.
fn any_robot() -> impl Strategy<Value = Robot> {
    let moves =
        select(&["", "x", "y'", "z2", "R", "R'", "U", "D2", "R L'", "Fw", "M", "y U", "R U"][..]);
    let actions = prop::collection::vec((0..3_u8, 0..3_u8, moves, 0..20), 2..8);
    (actions, any::<bool>()).prop_map(|(actions, has_end)| {
        let action = |(name, &(from, to, moves, tenths)): (usize, &(u8, u8, &str, i32))| {
            let [name, from, to] = [name as u8, if name == 0 { 0 } else { from }, to].map(|it| it.to_string());
            json!({"name": name, "from": from, "to": to, "moves": moves, "seconds": f64::from(tenths + 5) / 10.0})
        };
        let actions: Vec<_> = actions.iter().enumerate().map(action).collect();
        let mut file = json!({"start": "0", "actions": actions});
        if has_end {
            file["end"] = json!(["0"]);
        }
        robot(&file.to_string())
    })
}

/// The moves of a few actions that `robot` can make in a row and then stop.
fn some_moves(robot: &Robot, choices: &[usize], must_return: bool) -> Moves {
    let (mut state, mut moves, mut kept) = (robot.start(), Moves::new(), Moves::new());
    for choice in choices {
        let allowed: Vec<_> = robot.actions().iter().filter(|it| it.from() == state).collect();
        let Some(action) = allowed.get(choice % allowed.len().max(1)) else { break };
        moves.extend(action.moves());
        state = action.to();
        if !must_return || state == robot.start() {
            kept = moves.clone();
        }
    }
    kept
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(200))]

    #[test]
    fn any_robot_solves_an_easy_cube_in_the_least_time(
        robot in any_robot(),
        choices in prop::collection::vec(0..8_usize, 0..5),
        size in select(Size::ALL),
    ) {
        let moves = some_moves(&robot, &choices, robot.to_json().contains("end"));
        let cube: AnyCube = AnyCube::solved(size).apply(moves.inverse());
        let solution = cube::solve(Input::from(cube), &Options::new().robot(robot.clone()).nodes(3_000_000));
        let solution = solution.map_err(|error| error.kind()).unwrap();
        let (plan, simulator) = (solution.plan().unwrap(), Simulator::new(&robot, size.stickers()));
        prop_assert!(is_solved(&simulator.replay(plan, &cube)));
        prop_assert!(solution.is_optimal() || size == Size::Three);
        let start = cube.to_string().chars().collect();
        let least = simulator.least_seconds(start, |(), _| vec![()], |(), stickers| is_solved(stickers));
        prop_assert!(Some(plan.seconds()) == least || !solution.is_optimal());
    }
}
