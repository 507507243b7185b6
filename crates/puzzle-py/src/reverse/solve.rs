//! Sorting and comparing. `puzzles.reverse` wraps these, and documents them.

use puzzle_core::Control;
use puzzle_core::reverse::{self, Options, Solution};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::batch::AnyStack;
use super::hint::reason_object;
use super::stack::read_stack;
use crate::arguments::IntArgument;
use crate::errors::OrRaise;
use crate::keywords::Keywords;
use crate::long_call::{LongCall, RunOn};
use crate::pyo3_helpers::Object;

#[pyfunction]
pub(super) fn solve<'py>(
    stack: Object<'py>,
    burnt: bool,
    options: Keywords<'_, 'py>,
) -> PyResult<Object<'py>> {
    let (py, stack) = (stack.py(), AnyStack::read(&stack, burnt)?);
    let thread = RunOn::calling_thread_if(stack.is_brief());
    let solution =
        LongCall::<Options>::read(options)?.run(py, thread, |options, _| stack.solve(&options))?;
    solution_object(py, &solution)
}

#[pyfunction]
pub(super) fn compare<'py>(
    stack: Object<'py>,
    control: Keywords<'_, 'py>,
) -> PyResult<Vec<(&'static str, Object<'py>)>> {
    let (py, stack) = (stack.py(), read_stack(&stack)?);
    let call = LongCall::<Control>::read(control)?;
    let rows =
        call.run(py, RunOn::calling_thread_if(reverse::is_brief(&stack)), |control, _| {
            reverse::compare(&stack, &control)
        })?;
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
    let call = LongCall::<Control>::read(control)?;
    let rows = call.run(py, RunOn::NewThread, |control, _| reverse::compare_all(size, &control))?;
    Ok(rows.or_raise()?.iter().map(|(by, lengths)| (by.name(), lengths.counts().into())).collect())
}

pub(super) fn solution_object<'py>(py: Python<'py>, solution: &Solution) -> PyResult<Object<'py>> {
    let reasons = solution.reasons().iter().map(|&reason| reason_object(py, reason));
    let reasons = PyTuple::new(py, reasons.collect::<PyResult<Vec<_>>>()?)?;
    let (flips, lower_bound) = (solution.flips(), solution.lower_bound());
    call_python!(py, "puzzles.reverse", "Solution", flips, lower_bound, reasons, solution.nodes())
}
