//! The engine, through its public interface.
#![cfg(feature = "alloc")]

mod analysis;
mod minimax;
mod players;
mod rules;
mod text_forms;

use puzzle_base::Rng;
use puzzle_bridgit::{Board, Game, Side, Size};

fn size(size: usize) -> Size {
    Size::new(size).unwrap()
}

/// The game of `moves`, which `down` starts.
fn game(board_size: usize, moves: &[usize]) -> Game {
    Game::from_moves(Board::new(size(board_size), Side::Down), moves).unwrap()
}

fn shuffled_cells(size: Size, rng: &mut Rng) -> Vec<usize> {
    let mut cells: Vec<_> = size.cells().collect();
    rng.shuffle(&mut cells);
    cells
}

/// Random moves by a random starter, until the game ends or `empty` cells are left.
fn random_game(size: Size, empty: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(size, Side::ALL[rng.below(2)]);
    for cell in shuffled_cells(size, rng).into_iter().skip(empty) {
        if game.play(cell).is_err() {
            break;
        }
    }
    game
}

fn after(board: &Board, cell: usize) -> Board {
    let mut next = board.clone();
    next.play(cell).unwrap();
    next
}
