//! Reading cells, sizes and lists of moves.

use puzzle_core::bridgit::{self, Size};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::arguments::{IntArgument, text};
use crate::errors::OrRaise;
use crate::pyo3_helpers::Object;

pub(super) const CELL: IntArgument<'_> =
    IntArgument { what: "a cell", class: "MoveError", kind: "off_board" };
pub(super) const LISTED_CELL: IntArgument<'_> = IntArgument { class: "PositionError", ..CELL };

/// A `size` argument.
#[derive(Default)]
pub(super) struct BoardSizeArgument(pub(super) Size);

impl FromPyObject<'_, '_> for BoardSizeArgument {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let number = IntArgument { what: "the size", class: "SizeError", kind: "bad_size" };
        bridgit::Size::new(number.read(&object)?).map(Self).or_raise()
    }
}

/// The game in which `moves`, cell numbers or their text, were played from `start`.
pub(super) fn replay(start: bridgit::Board, moves: &Object<'_>) -> PyResult<bridgit::Game> {
    if moves.is_instance_of::<PyString>() {
        bridgit::Game::from_text(start, &text(moves)?).or_raise()
    } else {
        bridgit::Game::from_moves(start, &LISTED_CELL.read_all(moves)?).or_raise()
    }
}
