//! Solutions as records, in plain language and in `.SOL` files.

use std::path::PathBuf;

use puzzle_core::cube::sol::{self, Instructions};
use puzzle_core::cube::{self, Cube, Turn, layers};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::Size;
use super::drawing::read_scheme;
use super::moves::Moves;
use crate::arguments::{Named, if_exists, text};
use crate::errors::OrRaise;
use crate::objects::{Object, add_class};

pub(super) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("MAX_FILE_BYTES", sol::MAX_FILE_BYTES)?;
    add_class::<Wording>(module)?;
    module.add_function(wrap_pyfunction!(describe, module)?)?;
    module.add_function(wrap_pyfunction!(read_sol, module)?)?;
    module.add_function(wrap_pyfunction!(load_sol, module)?)
}

pub(super) fn solution_object<'py>(
    py: Python<'py>,
    solution: &cube::Solution,
    size: cube::Size,
) -> PyResult<Object<'py>> {
    let stages = solution.stages().iter().map(|stage| stage_object(py, stage));
    make!(
        py,
        "puzzles.cube",
        "Solution",
        Moves::of(solution),
        make!(py, "puzzles.cube", "Metric", solution.metric().name())?,
        size.width(),
        solution.lower_bound(),
        solution.was_cut_short(),
        PyTuple::new(py, stages.collect::<PyResult<Vec<_>>>()?)?,
    )
}

fn stage_object<'py>(py: Python<'py>, stage: &layers::Stage) -> PyResult<Object<'py>> {
    let step = |step: &layers::Step| {
        make!(py, "puzzles.cube", "Step", step.purpose(), Moves::of(step.turns()))
    };
    let steps = PyTuple::new(py, stage.steps().iter().map(step).collect::<PyResult<Vec<_>>>()?)?;
    make!(py, "puzzles.cube", "Stage", stage.name(), stage.purpose(), steps)
}

/// Moves in plain language.
#[pyclass(module = "puzzles._native.cube", frozen)]
struct Wording(Instructions);

#[pymethods]
impl Wording {
    #[new]
    fn new(
        moves: &Moves,
        in_stages: bool,
        size: Size,
        scheme: Option<Object<'_>>,
    ) -> PyResult<Self> {
        // The layers method is deterministic, so the turns are enough to find their stages again.
        let staged = in_stages.then(|| layers::solve(Cube::SOLVED.apply(moves.0.inverse())));
        let instructions = match staged.filter(|staged| staged.turns().eq(moves.0.turns())) {
            Some(staged) => Instructions::in_stages(&staged),
            None => Instructions::new(moves.0.turns()),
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
fn describe(turn: Named<Turn>) -> String {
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
