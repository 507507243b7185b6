//! Why a side wins.

use puzzle_core::bridgit::Proof;

use super::game::puzzles_bridgit_game;
use super::side::{number_of, puzzles_bridgit_side};
use crate::Status;
use crate::arguments::nth;
use crate::guard::guard;

/// Why a side wins: two trees of empty cells that share no cell and join the same piers.
#[derive(Debug)]
pub struct puzzles_bridgit_proof(Proof);

/// The proof that `puzzles_bridgit_game_forced_winner` is right.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_proof(
    game: *const puzzles_bridgit_game,
    out: *mut *mut puzzles_bridgit_proof,
) -> Status {
    guard(|| give_new!(out, puzzles_bridgit_proof(get!(game).proof())))
}

/// An unchecked proof with the trees `one` and `other`. `first_move` is 0 if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_proof_new(
    winner: i32,
    first_move: usize,
    one: *const usize,
    one_count: usize,
    other: *const usize,
    other_count: usize,
    out: *mut *mut puzzles_bridgit_proof,
) -> Status {
    guard(|| {
        let trees = [items!(one, one_count).to_vec(), items!(other, other_count).to_vec()];
        let first_move = (first_move > 0).then_some(first_move);
        give_new!(
            out,
            puzzles_bridgit_proof(Proof::new(
                choice!(puzzles_bridgit_side, winner),
                first_move,
                trees
            ))
        )
    })
}

/// Frees `proof`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_proof_free(proof: *mut puzzles_bridgit_proof) {
    free!(proof);
}

/// The `puzzles_bridgit_side` that is said to win.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_proof_winner(
    proof: *const puzzles_bridgit_proof,
    out: *mut i32,
) -> Status {
    guard(|| give!(out, number_of(get!(proof).winner())))
}

/// The cell that the winner takes first, or 0 if it is not to move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_proof_first_move(
    proof: *const puzzles_bridgit_proof,
    out: *mut usize,
) -> Status {
    guard(|| give!(out, get!(proof).first_move().unwrap_or(0)))
}

/// The cells of tree 0 or tree 1.
///
/// Fails with `PUZZLES_OUT_OF_RANGE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_proof_tree(
    proof: *const puzzles_bridgit_proof,
    index: usize,
    cells: *mut usize,
    capacity: usize,
    count: *mut usize,
) -> Status {
    guard(|| {
        let trees = get!(proof).trees();
        give_items!(cells, capacity, count, nth(&trees, index, "index")?.iter().copied())
    })
}

/// Verifies that `proof` proves a win in the position of `game`.
///
/// Fails with `PUZZLES_BAD_PROOF`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_proof_check(
    proof: *const puzzles_bridgit_proof,
    game: *const puzzles_bridgit_game,
) -> Status {
    guard(|| Ok(get!(proof).check(get!(game).board())?))
}
