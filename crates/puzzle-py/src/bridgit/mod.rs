//! `puzzles._native.bridgit`.

mod board;
mod game;

use puzzle_core::bridgit::{self, Proof, Side, Size};
use pyo3::prelude::*;

use crate::arguments::{Named, Number};
use crate::errors::OrRaise;
use crate::objects::{Object, add_class};
pub(crate) use game::Game;

const CELL: Number<'_> = Number { what: "a cell", class: "MoveError", kind: "off_board" };
const LISTED_CELL: Number<'_> = Number { class: "PositionError", ..CELL };

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("MIN_SIZE", Size::MIN)?;
    module.add("MAX_SIZE", Size::MAX)?;
    add_class::<board::Board>(module)?;
    add_class::<board::Drawing>(module)?;
    add_class::<Game>(module)?;
    module.add_function(wrap_pyfunction!(game::choose, module)?)?;
    module.add_function(wrap_pyfunction!(check_proof, module)?)
}

#[pyfunction]
fn check_proof(
    board: &board::Board,
    winner: Named<Side>,
    first_move: Option<Object<'_>>,
    trees: [Object<'_>; 2],
) -> PyResult<()> {
    let cell = Number { class: "ProofError", ..CELL };
    let first_move = first_move.map(|first| cell.read(&first)).transpose()?;
    let trees = [cell.read_all(&trees[0])?, cell.read_all(&trees[1])?];
    Proof::new(winner.0, first_move, trees).check(&board.0).or_raise()
}

/// A `size` argument.
#[derive(Default)]
struct BoardSize(Size);

impl FromPyObject<'_, '_> for BoardSize {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let number = Number { what: "the size", class: "SizeError", kind: "bad_size" };
        bridgit::Size::new(number.read(&object)?).map(Self).or_raise()
    }
}

pub(crate) fn side_object(py: Python<'_>, side: Side) -> PyResult<Object<'_>> {
    make!(py, "puzzles.bridgit", "Side", side.name())
}
