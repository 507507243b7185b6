//! Converts a side to its Python enum.

use puzzle_core::bridgit::Side;
use pyo3::prelude::*;

use crate::pyo3_helpers::Object;

pub(crate) fn side_object(py: Python<'_>, side: Side) -> PyResult<Object<'_>> {
    call_python!(py, "puzzles.bridgit", "Side", side.name())
}
