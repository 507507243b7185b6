//! Solutions in plain language, and their `.SOL` files.

use std::path::PathBuf;

use puzzle_core::cube::{Cube, Turn, layers, sol};
use pyo3::prelude::*;

use super::moves::Moves;
use super::scheme::read_scheme;
use super::size::CubeSizeArgument;
use crate::arguments::{Parsed, if_exists, text};
use crate::errors::OrRaise;
use crate::pyo3_helpers::{Object, add_class};

pub(super) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("MAX_FILE_BYTES", sol::MAX_FILE_BYTES)?;
    add_class::<Instructions>(module)?;
    module.add_function(wrap_pyfunction!(describe, module)?)?;
    module.add_function(wrap_pyfunction!(read_sol, module)?)?;
    module.add_function(wrap_pyfunction!(load_sol, module)?)
}

/// Moves in plain language.
#[pyclass(module = "puzzles._native.cube", frozen)]
struct Instructions(sol::Instructions);

#[pymethods]
impl Instructions {
    #[new]
    fn new(
        moves: &Moves,
        in_stages: bool,
        size: CubeSizeArgument,
        scheme: Option<Object<'_>>,
    ) -> PyResult<Self> {
        // The layers method is deterministic, so the turns are enough to find their stages again.
        let staged = in_stages.then(|| layers::solve(Cube::SOLVED.apply(moves.0.inverse())));
        let instructions = match staged.filter(|staged| staged.turns().eq(moves.0.turns())) {
            Some(staged) => sol::Instructions::in_stages(&staged),
            None => sol::Instructions::new(moves.0.turns()),
        };
        let instructions = instructions.size(size.0);
        Ok(Self(match scheme {
            Some(scheme) => instructions.scheme(read_scheme(&scheme)?),
            None => instructions,
        }))
    }

    fn save(&self, py: Python<'_>, path: PathBuf, replace: bool) -> PyResult<PathBuf> {
        py.detach(|| sol::save(path, &self.0, if_exists(replace))).or_raise()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }
}

#[pyfunction]
fn describe(turn: Parsed<Turn>) -> String {
    sol::describe(turn.0)
}

#[pyfunction]
fn read_sol(instructions: Object<'_>) -> PyResult<Moves> {
    sol::read(&text(&instructions)?).map(Moves::of).or_raise()
}

#[pyfunction]
fn load_sol(py: Python<'_>, path: PathBuf) -> PyResult<Moves> {
    py.detach(|| sol::load(path)).map(Moves::of).or_raise()
}
