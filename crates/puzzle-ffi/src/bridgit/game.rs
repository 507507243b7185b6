//! Starting a game, and moving in it.

use std::ffi::c_char;

use puzzle_core::bridgit::{Board, Game, Size};

use super::side::puzzles_bridgit_side;
use crate::Status;
use crate::guard::guard;

/// A game of Bridg-It with undo and redo, which keeps its analysis up to date from move to move.
#[derive(Debug)]
pub struct puzzles_bridgit_game(pub(crate) Game);

/// A game on the empty board of a size, which the side `first` starts.
///
/// Fails with `PUZZLES_BAD_SIZE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_new(
    size: usize,
    first: i32,
    out: *mut *mut puzzles_bridgit_game,
) -> Status {
    guard(|| {
        give_new!(
            out,
            puzzles_bridgit_game(Game::new(Size::new(size)?, choice!(puzzles_bridgit_side, first)))
        )
    })
}

/// The game in which `moves` were played. This is quicker than playing each.
///
/// Fails with `PUZZLES_BAD_SIZE`, `PUZZLES_GAME_OVER` or an illegal move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_from_moves(
    size: usize,
    first: i32,
    moves: *const usize,
    count: usize,
    out: *mut *mut puzzles_bridgit_game,
) -> Status {
    guard(|| {
        let start = Board::new(Size::new(size)?, choice!(puzzles_bridgit_side, first));
        give_new!(out, puzzles_bridgit_game(Game::from_moves(start, items!(moves, count))?))
    })
}

/// As `puzzles_bridgit_game_from_moves`, for cell numbers with spaces or commas between them.
///
/// Fails as that does, or with `PUZZLES_BAD_SYNTAX`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_from_text(
    size: usize,
    first: i32,
    moves: *const c_char,
    out: *mut *mut puzzles_bridgit_game,
) -> Status {
    guard(|| {
        let start = Board::new(Size::new(size)?, choice!(puzzles_bridgit_side, first));
        give_new!(out, puzzles_bridgit_game(Game::from_text(start, text!(moves))?))
    })
}

/// A game from the position in which the sides hold these cells.
///
/// Fails with `PUZZLES_BAD_SIZE` or an illegal move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_from_cells(
    size: usize,
    down: *const usize,
    down_count: usize,
    across: *const usize,
    across_count: usize,
    to_move: i32,
    out: *mut *mut puzzles_bridgit_game,
) -> Status {
    guard(|| {
        let (down, across) = (items!(down, down_count), items!(across, across_count));
        let to_move = choice!(puzzles_bridgit_side, to_move);
        give_new!(
            out,
            puzzles_bridgit_game(
                Board::from_cells(Size::new(size)?, down, across, to_move)?.into()
            )
        )
    })
}

/// A game from the position that `puzzles_bridgit_game_board` wrote.
///
/// Fails with `PUZZLES_BAD_SYNTAX`, `PUZZLES_BAD_SIZE` or an illegal move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_from_board(
    board: *const c_char,
    out: *mut *mut puzzles_bridgit_game,
) -> Status {
    guard(|| give_new!(out, puzzles_bridgit_game(text!(board).parse::<Board>()?.into())))
}

/// A copy of `game`, with its history.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_clone(
    game: *const puzzles_bridgit_game,
    out: *mut *mut puzzles_bridgit_game,
) -> Status {
    guard(|| give_new!(out, puzzles_bridgit_game(get!(game).clone())))
}

/// Frees `game`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_free(game: *mut puzzles_bridgit_game) {
    free!(game);
}

/// Claims `cell` for the side to move. Cells are numbered from 1, in reading order.
///
/// Fails with `PUZZLES_GAME_OVER` or an illegal move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_play(
    game: *mut puzzles_bridgit_game,
    cell: usize,
) -> Status {
    guard(|| Ok(get_mut!(game).play(cell)?))
}

/// Takes back the last move and gives its cell, or gives 0 if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_undo(
    game: *mut puzzles_bridgit_game,
    out: *mut usize,
) -> Status {
    guard(|| give!(out, get_mut!(game).undo().unwrap_or(0)))
}

/// Plays the move that was last taken back and gives its cell, or gives 0 if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_redo(
    game: *mut puzzles_bridgit_game,
    out: *mut usize,
) -> Status {
    guard(|| give!(out, get_mut!(game).redo().unwrap_or(0)))
}

/// The moves that were played and not undone, first to last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_played(
    game: *const puzzles_bridgit_game,
    cells: *mut usize,
    capacity: usize,
    count: *mut usize,
) -> Status {
    guard(|| give_items!(cells, capacity, count, get!(game).history().played().iter().copied()))
}

/// The moves that were taken back, in the order in which they would be redone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_undone(
    game: *const puzzles_bridgit_game,
    cells: *mut usize,
    capacity: usize,
    count: *mut usize,
) -> Status {
    guard(|| give_items!(cells, capacity, count, get!(game).history().undone().iter().copied()))
}

/// The position before the first move, written as by `puzzles_bridgit_game_board`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_start(
    game: *const puzzles_bridgit_game,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, get!(game).start()))
}
