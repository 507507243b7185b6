//! A cube that is being played with.

use std::ffi::c_char;

use puzzle_core::cube::{Game, Stickers, Turn};

use super::state::puzzles_cube;
use super::vocabulary::{puzzles_cube_turn, read_turn};
use crate::Status;
use crate::guard::guard;

/// A game with a cube of either size: its colours, and its turns with undo and redo.
#[derive(Debug)]
pub struct puzzles_cube_game(pub(crate) Game);

/// A game that starts from `cube`. `scheme` is as for `puzzles_cube_drawing_set_scheme`.
///
/// Fails with `PUZZLES_UNKNOWN_NAME`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_game_new(
    cube: *const puzzles_cube,
    scheme: *const c_char,
    out: *mut *mut puzzles_cube_game,
) -> Status {
    guard(|| give_new!(out, puzzles_cube_game(Game::new(*get!(cube), text!(scheme).parse()?))))
}

/// A game that starts from these stickers, in the colours that they spell or the default ones.
///
/// Fails with a sticker fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_game_from_stickers(
    stickers: *const c_char,
    out: *mut *mut puzzles_cube_game,
) -> Status {
    guard(|| {
        give_new!(out, puzzles_cube_game(Game::try_from(&text!(stickers).parse::<Stickers>()?)?))
    })
}

/// Frees `game`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_game_free(game: *mut puzzles_cube_game) {
    free!(game);
}

/// Turns a face.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_game_turn(
    game: *mut puzzles_cube_game,
    turn: puzzles_cube_turn,
) -> Status {
    guard(|| {
        get_mut!(game).turn(read_turn(turn)?);
        Ok(())
    })
}

/// Takes back the last turn and gives it, or gives an `amount` of 0 if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_game_undo(
    game: *mut puzzles_cube_game,
    out: *mut puzzles_cube_turn,
) -> Status {
    guard(|| give!(out, turn_or_zero(get_mut!(game).undo())))
}

/// Makes the turn that was last taken back and gives it, or gives an `amount` of 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_game_redo(
    game: *mut puzzles_cube_game,
    out: *mut puzzles_cube_turn,
) -> Status {
    guard(|| give!(out, turn_or_zero(get_mut!(game).redo())))
}

/// A copy of the cube before the first turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_game_start(
    game: *const puzzles_cube_game,
    out: *mut *mut puzzles_cube,
) -> Status {
    guard(|| give_new!(out, puzzles_cube(get!(game).start())))
}

/// A copy of the cube now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_game_cube(
    game: *const puzzles_cube_game,
    out: *mut *mut puzzles_cube,
) -> Status {
    guard(|| give_new!(out, puzzles_cube(get!(game).cube())))
}

/// The colours of the faces U R F D L B now, as six letters.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_game_scheme(
    game: *const puzzles_cube_game,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, get!(game).scheme()))
}

/// The stickers now, as the first letters of their colours.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_game_stickers(
    game: *const puzzles_cube_game,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, get!(game).stickers()))
}

/// Whether each face has one colour.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_game_is_solved(
    game: *const puzzles_cube_game,
    out: *mut bool,
) -> Status {
    guard(|| give!(out, get!(game).is_solved()))
}

/// The turns that were made and not undone, first to last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_game_played(
    game: *const puzzles_cube_game,
    turns: *mut puzzles_cube_turn,
    capacity: usize,
    count: *mut usize,
) -> Status {
    guard(|| {
        give_items!(turns, capacity, count, get!(game).history().played(), |&turn| turn.into())
    })
}

/// The turns that were taken back, in the order in which they would be redone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_game_undone(
    game: *const puzzles_cube_game,
    turns: *mut puzzles_cube_turn,
    capacity: usize,
    count: *mut usize,
) -> Status {
    guard(|| {
        give_items!(turns, capacity, count, get!(game).history().undone(), |&turn| turn.into())
    })
}

fn turn_or_zero(turn: Option<Turn>) -> puzzles_cube_turn {
    turn.map_or(puzzles_cube_turn { face: 0, amount: 0 }, Into::into)
}
