//! Sorting and comparing. `puzzles.reverse` wraps these, and documents them.

use puzzle_core::reverse::{self, Options, Solution, Stack, Strategy};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::hint::reason_object;
use super::stack::read_stack;
use crate::arguments::{IntArgument, Keywords, Parsed};
use crate::errors::OrRaise;
use crate::pyo3_helpers::Object;
use crate::watch::{Place, Supervision};

/// Stacks up to this size are sorted sooner than a thread starts.
const BRIEF_SIZE: usize = 20;

#[pyfunction]
pub(super) fn solve<'py>(
    stack: Object<'py>,
    strategy: Parsed<Strategy>,
    control: Keywords<'_, 'py>,
) -> PyResult<Object<'py>> {
    let (py, stack) = (stack.py(), read_stack(&stack)?);
    let solution = Supervision::read(control)?.run(py, place_for(&stack), |control, _| {
        reverse::solve(&stack, &Options::new().strategy(strategy.0).control(control))
    })?;
    solution_object(py, &solution)
}

#[pyfunction]
pub(super) fn compare<'py>(
    stack: Object<'py>,
    control: Keywords<'_, 'py>,
) -> PyResult<Vec<(&'static str, Object<'py>)>> {
    let (py, stack) = (stack.py(), read_stack(&stack)?);
    let supervision = Supervision::read(control)?;
    let rows =
        supervision.run(py, place_for(&stack), |control, _| reverse::compare(&stack, &control))?;
    rows.iter()
        .map(|(strategy, found)| Ok((strategy.name(), solution_object(py, found)?)))
        .collect()
}

#[pyfunction]
pub(super) fn compare_all(
    size: Object<'_>,
    control: Keywords<'_, '_>,
) -> PyResult<Vec<(&'static str, Vec<u64>)>> {
    let number = IntArgument { what: "the size", class: "CompareError", kind: "bad_size" };
    let (py, size) = (size.py(), number.read(&size)?);
    let supervision = Supervision::read(control)?;
    let rows =
        supervision.run(py, Place::Apart, |control, _| reverse::compare_all(size, &control))?;
    Ok(rows.or_raise()?.iter().map(|(by, lengths)| (by.name(), lengths.counts().into())).collect())
}

fn place_for(stack: &Stack) -> Place {
    if stack.size() <= BRIEF_SIZE { Place::Here } else { Place::Apart }
}

fn solution_object<'py>(py: Python<'py>, solution: &Solution) -> PyResult<Object<'py>> {
    let reasons = solution.reasons().iter().map(|&reason| reason_object(py, reason));
    let reasons = PyTuple::new(py, reasons.collect::<PyResult<Vec<_>>>()?)?;
    let (flips, lower_bound) = (solution.flips(), solution.lower_bound());
    call_python!(py, "puzzles.reverse", "Solution", flips, lower_bound, reasons, solution.nodes())
}
