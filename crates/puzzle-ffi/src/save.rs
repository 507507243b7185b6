//! Saved games.

use std::ffi::c_char;

use puzzle_core::save::{BridgitMatch, CubeEntry, Opponent, Save};

use crate::Status;
use crate::bridgit::analysis::puzzles_bridgit_player;
use crate::bridgit::game::puzzles_bridgit_game;
use crate::bridgit::side::{number_of, puzzles_bridgit_side};
use crate::cube::game::puzzles_cube_game;
use crate::failure::Failure;
use crate::files::puzzles_if_exists;
use crate::guard::guard;
use crate::reverse::game::puzzles_reverse_game;

/// A copy of a game with its history, as a `.SAV` file holds it.
#[derive(Debug)]
pub struct puzzles_save(Save);

/// What a save holds, if it is of the kind `$variant`.
macro_rules! contents {
    ($save:ident, $variant:ident) => {
        match get!($save) {
            Save::$variant(contents) => contents,
            other => return Err(wrong_kind(other)),
        }
    };
}

/// A save of a cube game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_save_from_cube(
    game: *const puzzles_cube_game,
    out: *mut *mut puzzles_save,
) -> Status {
    guard(|| give_new!(out, puzzles_save(Save::Cube(get!(game).clone()))))
}

/// A save of a cube that is being entered: each sticker is one of `WRGYOB`, or `?`.
///
/// Fails with `PUZZLES_WRONG_LENGTH` or `PUZZLES_STRAY_SYMBOL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_save_from_cube_entry(
    stickers: *const c_char,
    out: *mut *mut puzzles_save,
) -> Status {
    guard(|| {
        let stray =
            || Failure::new("stray_symbol", "each sticker must be one of WRGYOB, or ?".into());
        let entry = CubeEntry::new(&text!(stickers).parse()?).ok_or_else(stray)?;
        give_new!(out, puzzles_save(Save::CubeEntry(entry)))
    })
}

/// A save of a round of REVERSE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_save_from_reverse(
    game: *const puzzles_reverse_game,
    out: *mut *mut puzzles_save,
) -> Status {
    guard(|| give_new!(out, puzzles_save(Save::Reverse(get!(game).clone()))))
}

/// A save of a game of Bridg-It between two people.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_save_from_bridgit(
    game: *const puzzles_bridgit_game,
    out: *mut *mut puzzles_save,
) -> Status {
    guard(|| {
        give_new!(out, puzzles_save(Save::Bridgit(BridgitMatch::new(get!(game).clone(), None))))
    })
}

/// A save of a game of Bridg-It in which the computer, as `player`, has `side`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_save_from_bridgit_against(
    game: *const puzzles_bridgit_game,
    player: i32,
    side: i32,
    out: *mut *mut puzzles_save,
) -> Status {
    guard(|| {
        let player = choice!(puzzles_bridgit_player, player);
        let opponent = Some(Opponent { player, side: choice!(puzzles_bridgit_side, side) });
        give_new!(out, puzzles_save(Save::Bridgit(BridgitMatch::new(get!(game).clone(), opponent))))
    })
}

/// The save that `puzzles_save_to_string` wrote.
///
/// Fails with a save fault or `PUZZLES_FILE_TOO_LARGE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_save_parse(
    contents: *const c_char,
    out: *mut *mut puzzles_save,
) -> Status {
    guard(|| give_new!(out, puzzles_save(text!(contents).parse()?)))
}

/// The save in the file that `puzzles_save_save` writes for `path`, or else in `path` itself.
///
/// Fails with a save fault or a file failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_save_load(
    path: *const c_char,
    out: *mut *mut puzzles_save,
) -> Status {
    guard(|| give_new!(out, puzzles_save(Save::load(text!(path))?)))
}

/// Frees `save`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_save_free(save: *mut puzzles_save) {
    free!(save);
}

/// Writes `path`, whole or not at all, with `.SAV` added if it has no extension.
///
/// Fails with a file failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_save_save(
    save: *const puzzles_save,
    path: *const c_char,
    if_exists: i32,
) -> Status {
    guard(|| {
        get!(save).save(text!(path), choice!(puzzles_if_exists, if_exists))?;
        Ok(())
    })
}

/// The text of the file, which is JSON.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_save_to_string(
    save: *const puzzles_save,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, get!(save)))
}

/// What it holds: `cube`, `cube_entry`, `reverse` or `bridgit`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_save_kind(
    save: *const puzzles_save,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, get!(save).kind()))
}

/// A copy of the cube game that it holds.
///
/// Fails with `PUZZLES_WRONG_SAVE_KIND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_save_to_cube(
    save: *const puzzles_save,
    out: *mut *mut puzzles_cube_game,
) -> Status {
    guard(|| give_new!(out, puzzles_cube_game(contents!(save, Cube).clone())))
}

/// The stickers of the cube entry that it holds.
///
/// Fails with `PUZZLES_WRONG_SAVE_KIND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_save_to_cube_entry(
    save: *const puzzles_save,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, contents!(save, CubeEntry).stickers()))
}

/// A copy of the round of REVERSE that it holds.
///
/// Fails with `PUZZLES_WRONG_SAVE_KIND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_save_to_reverse(
    save: *const puzzles_save,
    out: *mut *mut puzzles_reverse_game,
) -> Status {
    guard(|| give_new!(out, puzzles_reverse_game(contents!(save, Reverse).clone())))
}

/// A copy of the game of Bridg-It that it holds.
///
/// Fails with `PUZZLES_WRONG_SAVE_KIND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_save_to_bridgit(
    save: *const puzzles_save,
    out: *mut *mut puzzles_bridgit_game,
) -> Status {
    guard(|| give_new!(out, puzzles_bridgit_game(contents!(save, Bridgit).game.clone())))
}

/// The computer's `puzzles_bridgit_player` and `puzzles_bridgit_side`. Both are 0 if people play.
///
/// Fails with `PUZZLES_WRONG_SAVE_KIND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_save_opponent(
    save: *const puzzles_save,
    player: *mut i32,
    side: *mut i32,
) -> Status {
    guard(|| {
        let numbers = |Opponent { player, side }| {
            (puzzles_bridgit_player::number_of(player), number_of(side))
        };
        give_pair!(player, side, contents!(save, Bridgit).opponent.map_or((0, 0), numbers))
    })
}

fn wrong_kind(save: &Save) -> Failure {
    Failure::new("wrong_save_kind", format!("the save is of another kind: {}", save.kind()))
}
