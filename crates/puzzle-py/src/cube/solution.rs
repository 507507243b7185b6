//! Converts a solution to its Python record.

use puzzle_core::cube::{self, layers};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::goal::Goal;
use super::moves::Moves;
use super::robot::plan_object;
use crate::pyo3_helpers::Object;

pub(super) fn solution_object<'py>(
    py: Python<'py>,
    solution: &cube::Solution,
    size: cube::Size,
) -> PyResult<Object<'py>> {
    let stages = solution.stages().iter().map(|stage| stage_object(py, stage));
    call_python!(
        py,
        "puzzles.cube",
        "Solution",
        Moves::of(solution),
        call_python!(py, "puzzles.cube", "Metric", solution.metric().name())?,
        size.width(),
        solution.lower_bound(),
        solution.was_cut_short(),
        PyTuple::new(py, stages.collect::<PyResult<Vec<_>>>()?)?,
        Some(Moves(solution.moves())).filter(|moves| *moves != Moves::of(solution)),
        PyTuple::new(py, solution.auf().map(|turn| turn.map(|it| it.to_string())))?,
        solution.cost(),
        (solution.cost().is_some() || solution.plan().is_some()) && solution.is_optimal(),
        solution.goal().map(Goal::from),
        solution.plan().map(|plan| plan_object(py, plan)).transpose()?,
    )
}

fn stage_object<'py>(py: Python<'py>, stage: &layers::Stage) -> PyResult<Object<'py>> {
    let step = |step: &layers::Step| {
        call_python!(py, "puzzles.cube", "Step", step.purpose(), Moves::of(step.turns()))
    };
    let steps = PyTuple::new(py, stage.steps().iter().map(step).collect::<PyResult<Vec<_>>>()?)?;
    call_python!(py, "puzzles.cube", "Stage", stage.name(), stage.purpose(), steps)
}
