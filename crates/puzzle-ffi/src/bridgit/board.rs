//! The position of a game.

use std::ffi::c_char;

use super::game::puzzles_bridgit_game;
use super::side::{number_of, puzzles_bridgit_side};
use crate::Status;
use crate::guard::guard;

/// The position, as one line that lists the cells of both sides.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_board(
    game: *const puzzles_bridgit_game,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, get!(game).board()))
}

/// The size of the board: how many cells the shortest bridge has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_size(
    game: *const puzzles_bridgit_game,
    out: *mut usize,
) -> Status {
    guard(|| give!(out, get!(game).board().size().get()))
}

/// The `puzzles_bridgit_side` whose turn it is, or would be if the game were not over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_to_move(
    game: *const puzzles_bridgit_game,
    out: *mut i32,
) -> Status {
    guard(|| give!(out, number_of(get!(game).board().to_move())))
}

/// The `puzzles_bridgit_side` that holds `cell`, or 0 if it is empty or off the board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_owner(
    game: *const puzzles_bridgit_game,
    cell: usize,
    out: *mut i32,
) -> Status {
    guard(|| give!(out, get!(game).board().owner(cell).map_or(0, number_of)))
}

/// The cells that `side` holds, ascending.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_cells_of(
    game: *const puzzles_bridgit_game,
    side: i32,
    cells: *mut usize,
    capacity: usize,
    count: *mut usize,
) -> Status {
    guard(|| {
        give_items!(
            cells,
            capacity,
            count,
            get!(game).board().cells_of(choice!(puzzles_bridgit_side, side))
        )
    })
}

/// The empty cells, ascending, or none once the game is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_legal_moves(
    game: *const puzzles_bridgit_game,
    cells: *mut usize,
    capacity: usize,
    count: *mut usize,
) -> Status {
    guard(|| give_items!(cells, capacity, count, get!(game).board().legal_moves()))
}

/// The `puzzles_bridgit_side` whose bridge is complete, or 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_winner(
    game: *const puzzles_bridgit_game,
    out: *mut i32,
) -> Status {
    guard(|| give!(out, get!(game).board().winner().map_or(0, number_of)))
}

/// Whether a bridge is complete.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_is_finished(
    game: *const puzzles_bridgit_game,
    out: *mut bool,
) -> Status {
    guard(|| give!(out, get!(game).board().is_finished()))
}

/// The cells of the winner's shortest bridge, from the top or the left, or none if nobody has won.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_bridge(
    game: *const puzzles_bridgit_game,
    cells: *mut usize,
    capacity: usize,
    count: *mut usize,
) -> Status {
    guard(|| give_items!(cells, capacity, count, get!(game).board().bridge().unwrap_or_default()))
}

/// A picture of the position in plain text, with or without the `numbers` of the empty cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_draw(
    game: *const puzzles_bridgit_game,
    numbers: bool,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, get!(game).board().draw().numbers(numbers)))
}

/// The same picture as an SVG document, with the winning bridge highlighted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_svg(
    game: *const puzzles_bridgit_game,
    numbers: bool,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, get!(game).board().draw().numbers(numbers).svg()))
}
