//! Sorting and comparing. `puzzles.reverse` wraps these, and documents them.

use puzzle_core::Control;
use puzzle_core::reverse::{self, Options, Solution, Stack};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::hint::reason_object;
use super::stack::read_stack;
use crate::arguments::IntArgument;
use crate::errors::OrRaise;
use crate::keywords::Keywords;
use crate::long_call::{LongCall, RunOn};
use crate::pyo3_helpers::Object;

#[pyfunction]
pub(super) fn solve<'py>(stack: Object<'py>, options: Keywords<'_, 'py>) -> PyResult<Object<'py>> {
    let (py, stack) = (stack.py(), read_stack(&stack)?);
    let call = LongCall::<Options>::read(options)?;
    let solution =
        call.run(py, thread_for(&stack), |options, _| reverse::solve(&stack, &options))?;
    solution_object(py, &solution)
}

#[pyfunction]
pub(super) fn compare<'py>(
    stack: Object<'py>,
    control: Keywords<'_, 'py>,
) -> PyResult<Vec<(&'static str, Object<'py>)>> {
    let (py, stack) = (stack.py(), read_stack(&stack)?);
    let call = LongCall::<Control>::read(control)?;
    let rows = call.run(py, thread_for(&stack), |control, _| reverse::compare(&stack, &control))?;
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

fn thread_for(stack: &Stack) -> RunOn {
    RunOn::calling_thread_if(reverse::is_brief(stack))
}

fn solution_object<'py>(py: Python<'py>, solution: &Solution) -> PyResult<Object<'py>> {
    let reasons = solution.reasons().iter().map(|&reason| reason_object(py, reason));
    let reasons = PyTuple::new(py, reasons.collect::<PyResult<Vec<_>>>()?)?;
    let (flips, lower_bound) = (solution.flips(), solution.lower_bound());
    call_python!(py, "puzzles.reverse", "Solution", flips, lower_bound, reasons, solution.nodes())
}
