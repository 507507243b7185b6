//! Converts a sheet of algorithms to its Python records.

use puzzle_core::Diagnostic;
use puzzle_core::cube::Size;
use puzzle_core::cube::algs::{Algorithm, Row, Sheet};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::solution::solution_object;
use super::state::cube_object;
use crate::pyo3_helpers::Object;

pub(super) fn sheet_object<'py>(py: Python<'py>, sheet: &Sheet) -> PyResult<Object<'py>> {
    let cases = sheet.rows.iter().map(|row| case_object(py, row)).collect::<PyResult<Vec<_>>>()?;
    let (set, moves) = (sheet.set.name(), sheet.moves.to_string());
    call_python!(
        py,
        "puzzles.cube",
        "Sheet",
        set,
        moves,
        PyTuple::new(py, cases)?,
        sheet.to_json(),
        sheet.to_html()
    )
}

fn case_object<'py>(
    py: Python<'py>,
    Row { case, algorithms, error, .. }: &Row,
) -> PyResult<Object<'py>> {
    let algorithm = |it: &Algorithm| {
        call_python!(
            py,
            "puzzles.cube",
            "Algorithm",
            solution_object(py, &it.solution, Size::Three)?,
            it.ease
        )
    };
    let algorithms =
        PyTuple::new(py, algorithms.iter().map(algorithm).collect::<PyResult<Vec<_>>>()?)?;
    let (cube, reason) = (cube_object(py, case.cube())?, error.as_ref().map(Diagnostic::kind));
    call_python!(py, "puzzles.cube", "Case", case.name(), cube, algorithms, reason, case.svg())
}
