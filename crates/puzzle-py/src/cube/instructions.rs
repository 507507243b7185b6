//! Solutions in plain language, and their `.SOL` files.

use std::path::PathBuf;

use puzzle_core::cube::sol::{self, StageText};
use puzzle_core::cube::{self, Move};
use pyo3::prelude::*;

use super::moves::Moves;
use super::scheme::{Scheme, read_scheme};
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

/// What instructions need of the record `Solution`.
#[derive(FromPyObject)]
struct SolutionRecord {
    turns: Py<Moves>,
    size: CubeSizeArgument,
    stages: Vec<StageRecord>,
    scheme: Option<Py<Scheme>>,
}

#[derive(FromPyObject)]
struct StageRecord {
    name: String,
    purpose: String,
    steps: Vec<StepRecord>,
}

#[derive(FromPyObject)]
struct StepRecord {
    look: String,
    why: String,
    moves: Py<Moves>,
}

impl SolutionRecord {
    fn into_instructions(self) -> sol::Instructions {
        let turns = &self.turns.get().0;
        let steps = self.stages.iter().flat_map(|stage| &stage.steps);
        let moves: cube::Moves = steps.flat_map(|step| &step.moves.get().0).collect();
        // A program may have replaced the turns of a record, and kept its stages.
        let instructions = if self.stages.is_empty() || !moves.turns().eq(turns.turns()) {
            sol::Instructions::new(turns.turns())
        } else {
            sol::Instructions::of_stage_texts(self.stages.into_iter().map(Into::into).collect())
        };
        let scheme = self.scheme.map(|scheme| scheme.get().0);
        scheme.into_iter().fold(instructions.size(self.size.0), sol::Instructions::scheme)
    }
}

impl From<StageRecord> for StageText {
    fn from(StageRecord { name, purpose, steps }: StageRecord) -> Self {
        let step = |step: StepRecord| ([step.look, step.why], step.moves.get().0.clone());
        Self { name, purpose, steps: steps.into_iter().map(step).collect() }
    }
}

/// Moves in plain language.
#[pyclass(module = "puzzles._native.cube", frozen)]
struct Instructions(sol::Instructions);

#[pymethods]
impl Instructions {
    #[new]
    fn new(solution: SolutionRecord, scheme: Option<Object<'_>>) -> PyResult<Self> {
        let instructions = solution.into_instructions();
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
fn describe(turn: Parsed<Move>) -> String {
    sol::describe_move(turn.0)
}

#[pyfunction]
fn read_sol(instructions: Object<'_>) -> PyResult<Moves> {
    sol::read(&text(&instructions)?).map(Moves::of).or_raise()
}

#[pyfunction]
fn load_sol(py: Python<'_>, path: PathBuf) -> PyResult<Moves> {
    py.detach(|| sol::load(path)).map(Moves::of).or_raise()
}
