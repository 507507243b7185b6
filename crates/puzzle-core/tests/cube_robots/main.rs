//! Robots: their files, the plans of given moves, and the search for quick ones.

mod files;
#[allow(dead_code, reason = "a simulator has no need to name colours")]
#[path = "../../../puzzle-cubes/tests/model_and_text/geometric_cube.rs"]
mod geometric_cube;
mod least_time;
mod simulator;
mod solving;

use puzzle_core::cube::Cube;
use puzzle_core::cube::robot::Robot;
use serde_json::json;

fn robot(name: &str) -> Robot {
    name.parse().unwrap()
}

/// A robot with one state, whose actions are named after their moves.
fn with_moves(actions: &[(&str, f64)]) -> Robot {
    let action = |&(moves, seconds): &(&str, f64)| json!({"name": moves, "from": "s", "to": "s", "moves": moves, "seconds": seconds});
    robot(
        &json!({"start": "s", "actions": actions.iter().map(action).collect::<Vec<_>>()})
            .to_string(),
    )
}

fn random_cubes(count: usize) -> Vec<Cube> {
    let lines = include_str!("../../../../data/cubes-random.txt").lines().take(count);
    lines.map(|line| Cube::from_stickers(line).unwrap()).collect()
}
