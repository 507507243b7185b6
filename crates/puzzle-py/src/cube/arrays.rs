//! Batches of cubes as rows of 54 bytes, which `puzzles.cube.arrays` views through `NumPy`.

use puzzle_core::cube::{Cube, StickerError, Turn};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyList};

use super::moves::Moves;
use super::state::cube_object;
use crate::arguments::IntArgument;
use crate::errors::ToException;
use crate::large_lists;
use crate::pyo3_helpers::Object;
use crate::rng::Rng;

const ROW: usize = 54;

/// The number of rows between two checks for Ctrl-C. They take a few milliseconds.
pub(super) const CHUNK: usize = 1 << 15;

pub(super) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(sticker_permutations, module)?)?;
    module.add_function(wrap_pyfunction!(random_rows, module)?)?;
    module.add_function(wrap_pyfunction!(apply_to_rows, module)?)?;
    module.add_function(wrap_pyfunction!(cubes_of_rows, module)?)
}

/// Each of the 18 turns, and how it moves the stickers.
#[pyfunction]
fn sticker_permutations() -> Vec<(String, [u8; ROW])> {
    Turn::ALL.map(|turn| (turn.to_string(), turn.sticker_permutation())).into()
}

#[pyfunction]
fn random_rows<'py>(
    count: Object<'py>,
    seed: Option<Object<'py>>,
) -> PyResult<Bound<'py, PyByteArray>> {
    let (py, count) = (count.py(), IntArgument::option("count").read(&count)?);
    let rng = Rng::read(seed.as_ref())?;
    write_rows(py, count, |_, rows| {
        rng.draw_detached(|rng| rows.fill_with(|| Cube::random(rng).to_array()));
    })
}

#[pyfunction]
fn apply_to_rows<'py>(
    py: Python<'py>,
    rows: &[u8],
    moves: &Moves,
) -> PyResult<Bound<'py, PyByteArray>> {
    let cubes = read_rows(py, rows)?;
    let (effect, grip) = (Cube::SOLVED.apply(moves.0.turns()), moves.0.grip());
    write_rows(py, cubes.len(), |first, rows| {
        for (row, cube) in rows.iter_mut().zip(&cubes[first..]) {
            *row = cube.then(effect).regrip(grip).to_array();
        }
    })
}

#[pyfunction]
fn cubes_of_rows<'py>(py: Python<'py>, rows: &[u8]) -> PyResult<Bound<'py, PyList>> {
    large_lists::collect(py, read_rows(py, rows)?, |cube| cube_object(py, cube))
}

/// The cube of each row. The error for a bad one names the row.
pub(super) fn read_rows(py: Python<'_>, rows: &[u8]) -> PyResult<Vec<Cube>> {
    let (rows, _) = rows.as_chunks::<ROW>();
    let mut cubes = Vec::with_capacity(rows.len());
    for chunk in rows.chunks(CHUNK) {
        py.check_signals()?;
        let read = |row| Cube::from_array(row).map(|cube| cubes.push(cube));
        if let Err(error) = py.detach(|| chunk.iter().try_for_each(read)) {
            return Err(in_row(py, cubes.len(), &error)?);
        }
    }
    Ok(cubes)
}

fn in_row(py: Python<'_>, row: usize, error: &StickerError) -> PyResult<PyErr> {
    let exception = error.to_exception();
    exception.value(py).setattr("args", (format!("row {row}: {error}"),))?;
    exception.value(py).setattr("row", row)?;
    Ok(exception)
}

/// `count` rows. Without the GIL, `fill` gets each chunk of them and the number of its first.
fn write_rows(
    py: Python<'_>,
    count: usize,
    fill: impl Fn(usize, &mut [[u8; ROW]]) + Sync,
) -> PyResult<Bound<'_, PyByteArray>> {
    let length = count.checked_mul(ROW).filter(|&length| isize::try_from(length).is_ok());
    PyByteArray::new_with(py, length.ok_or_else(|| PyMemoryError::new_err(()))?, |bytes| {
        let (rows, _) = bytes.as_chunks_mut::<ROW>();
        for (first, chunk) in (0..).step_by(CHUNK).zip(rows.chunks_mut(CHUNK)) {
            py.check_signals()?;
            py.detach(|| fill(first, chunk));
        }
        Ok(())
    })
}
