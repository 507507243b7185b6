//! Checks a proof of who wins. `puzzles.bridgit.Proof` wraps this.

use puzzle_core::bridgit::{Proof, Side};
use pyo3::prelude::*;

use super::arguments::CELL;
use super::board::Board;
use crate::arguments::{IntArgument, Parsed};
use crate::errors::OrRaise;
use crate::pyo3_helpers::Object;

#[pyfunction]
pub(super) fn check_proof(
    board: &Board,
    winner: Parsed<Side>,
    first_move: Option<Object<'_>>,
    trees: [Object<'_>; 2],
) -> PyResult<()> {
    let cell = IntArgument { class: "ProofError", ..CELL };
    let first_move = first_move.map(|first| cell.read(&first)).transpose()?;
    let trees = [cell.read_all(&trees[0])?, cell.read_all(&trees[1])?];
    Proof::new(winner.0, first_move, trees).check(&board.0).or_raise()
}
