//! Converts a solution to its Python record.

use puzzle_core::cube::{self, layers};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::goal::Goal;
use super::moves::Moves;
use super::robot::plan_object;
use super::scheme::Scheme;
use crate::pyo3_helpers::Object;

pub(super) fn solution_object<'py>(
    py: Python<'py>,
    solution: &cube::Solution,
    size: cube::Size,
) -> PyResult<Object<'py>> {
    call_python!(
        py,
        "puzzles.cube",
        "Solution",
        Moves::of(solution),
        call_python!(py, "puzzles.cube", "Metric", solution.metric().name())?,
        size.width(),
        solution.lower_bound(),
        solution.was_cut_short(),
        stages_object(py, solution.stages())?,
        found_as(solution.moves(), &Moves::of(solution)),
        PyTuple::new(py, solution.auf().map(|turn| turn.map(|it| it.to_string())))?,
        solution.cost(),
        (solution.cost().is_some() || solution.plan().is_some()) && solution.is_optimal(),
        solution.goal().map(Goal::from),
        solution.plan().map(|plan| plan_object(py, plan)).transpose()?,
        solution.scheme().map(Scheme),
    )
}

pub(super) fn stages_object<'py>(
    py: Python<'py>,
    stages: &[layers::Stage],
) -> PyResult<Bound<'py, PyTuple>> {
    let stages = stages.iter().map(|stage| stage_object(py, stage));
    PyTuple::new(py, stages.collect::<PyResult<Vec<_>>>()?)
}

pub(super) fn stage_object<'py>(py: Python<'py>, stage: &layers::Stage) -> PyResult<Object<'py>> {
    let steps = stage.steps().iter().map(|step| step_object(py, step));
    let steps = PyTuple::new(py, steps.collect::<PyResult<Vec<_>>>()?)?;
    call_python!(py, "puzzles.cube", "Stage", stage.name(), stage.purpose(), steps)
}

fn step_object<'py>(py: Python<'py>, step: &layers::Step) -> PyResult<Object<'py>> {
    let turns = Moves::of(step.turns());
    let moves = found_as(step.moves().clone(), &turns);
    call_python!(py, "puzzles.cube", "Step", step.why(), turns, step.look(), step.sequence(), moves)
}

/// A record holds its moves only where they are not its turns.
fn found_as(moves: cube::Moves, turns: &Moves) -> Option<Moves> {
    Some(Moves(moves)).filter(|moves| moves != turns)
}
