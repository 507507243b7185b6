//! The cube with any moves, costs, goal and mask, and the sheets of algorithms.

mod dijkstra;
#[path = "../../../puzzle-cubes/tests/model_and_text/geometric_cube.rs"]
mod geometric_cube;
mod goals;
mod move_sets;
mod sheets;
mod sticker_cube;

use puzzle_core::cube::Cube;

fn cube_after(moves: &str) -> Cube {
    Cube::from_moves(moves).unwrap()
}
