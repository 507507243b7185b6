//! One round of REVERSE.

use std::ffi::c_char;

use puzzle_core::reverse::{Game, Hint};

use super::stack::{puzzles_reverse_stack, reason};
use crate::Status;
use crate::guard::guard;
use crate::rng::puzzles_rng;

/// One round of REVERSE, with undo and redo.
#[derive(Debug)]
pub struct puzzles_reverse_game(pub(crate) Game);

/// A game from a copy of the stack `start`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_game_new(
    start: *const puzzles_reverse_stack,
    out: *mut *mut puzzles_reverse_game,
) -> Status {
    guard(|| give_new!(out, puzzles_reverse_game(Game::new(get!(start).clone()))))
}

/// A game on a random stack that is not sorted.
///
/// Fails with a stack fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_game_deal(
    size: usize,
    rng: *mut puzzles_rng,
    out: *mut *mut puzzles_reverse_game,
) -> Status {
    guard(|| give_new!(out, puzzles_reverse_game(Game::deal(size, get_mut!(rng))?)))
}

/// Frees `game`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_game_free(game: *mut puzzles_reverse_game) {
    free!(game);
}

/// Reverses the first `count` numbers.
///
/// Fails with `PUZZLES_FLIP_ZERO`, `PUZZLES_FLIP_TOO_MANY` or `PUZZLES_GAME_OVER`. That costs no
/// move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_game_flip(
    game: *mut puzzles_reverse_game,
    count: usize,
) -> Status {
    guard(|| Ok(get_mut!(game).flip(count)?))
}

/// Takes back the last flip and gives it, or gives 0 if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_game_undo(
    game: *mut puzzles_reverse_game,
    out: *mut usize,
) -> Status {
    guard(|| give!(out, get_mut!(game).undo().unwrap_or(0)))
}

/// Makes the flip that was last taken back and gives it, or gives 0 if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_game_redo(
    game: *mut puzzles_reverse_game,
    out: *mut usize,
) -> Status {
    guard(|| give!(out, get_mut!(game).redo().unwrap_or(0)))
}

/// A copy of the stack that the game began with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_game_start(
    game: *const puzzles_reverse_game,
    out: *mut *mut puzzles_reverse_stack,
) -> Status {
    guard(|| give_new!(out, puzzles_reverse_stack(get!(game).start().clone())))
}

/// A copy of the stack as it is now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_game_stack(
    game: *const puzzles_reverse_game,
    out: *mut *mut puzzles_reverse_stack,
) -> Status {
    guard(|| give_new!(out, puzzles_reverse_stack(get!(game).stack().clone())))
}

/// The flips that were made and not undone, first to last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_game_played(
    game: *const puzzles_reverse_game,
    flips: *mut usize,
    capacity: usize,
    count: *mut usize,
) -> Status {
    guard(|| give_items!(flips, capacity, count, get!(game).history().played().iter().copied()))
}

/// The flips that were taken back, in the order in which they would be redone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_game_undone(
    game: *const puzzles_reverse_game,
    flips: *mut usize,
    capacity: usize,
    count: *mut usize,
) -> Status {
    guard(|| give_items!(flips, capacity, count, get!(game).history().undone().iter().copied()))
}

/// How many flips were made and not undone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_game_move_count(
    game: *const puzzles_reverse_game,
    out: *mut usize,
) -> Status {
    guard(|| give!(out, get!(game).move_count()))
}

/// Whether the stack is sorted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_game_is_won(
    game: *const puzzles_reverse_game,
    out: *mut bool,
) -> Status {
    guard(|| give!(out, get!(game).is_won()))
}

/// The flip that the rules of thumb would make, or 0 if the game is won.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_game_hint(
    game: *const puzzles_reverse_game,
    out: *mut usize,
) -> Status {
    guard(|| give!(out, get!(game).hint().map_or(0, Hint::flip)))
}

/// Why to make that flip, or an empty text if the game is won.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_game_hint_reason(
    game: *const puzzles_reverse_game,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, reason(get!(game).hint())))
}
