//! `puzzles._native.reverse`.

mod game;
mod picture;
mod solve;
mod stack;

use puzzle_core::reverse::{self, Hint, Reason};
use pyo3::prelude::*;

use crate::arguments::Number;
use crate::objects::{Object, add_class};
pub(crate) use game::Game;

const FLIP: Number<'_> = Number { what: "a flip", class: "FlipError", kind: "out_of_range" };
const SIZE: Number<'_> = Number { what: "the size", class: "StackError", kind: "out_of_range" };

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("DEFAULT_SIZE", reverse::DEFAULT_SIZE)?;
    module.add("DEFAULT_TIME", reverse::DEFAULT_TIME.as_secs_f64())?;
    module.add("MAX_COMPARE_SIZE", reverse::MAX_COMPARE_SIZE)?;
    module.add("MAX_PROOF_LENGTH", reverse::MAX_PROOF_LENGTH)?;
    module.add("MAX_SIZE", reverse::MAX_SIZE)?;
    add_class::<stack::Stack>(module)?;
    add_class::<Game>(module)?;
    module.add_function(wrap_pyfunction!(solve::solve, module)?)?;
    module.add_function(wrap_pyfunction!(solve::compare, module)?)?;
    module.add_function(wrap_pyfunction!(solve::compare_all, module)?)
}

fn read_size(size: Option<Object<'_>>) -> PyResult<usize> {
    size.map_or(Ok(reverse::DEFAULT_SIZE), |size| SIZE.read(&size))
}

fn reason_object(py: Python<'_>, reason: Reason) -> PyResult<Object<'_>> {
    make!(py, "puzzles.reverse", "Reason", reason.name(), reason.to_string())
}

fn hint_object(py: Python<'_>, hint: Option<Hint>) -> PyResult<Option<Object<'_>>> {
    let record = |hint: Hint| {
        let reason = reason_object(py, hint.reason())?;
        make!(py, "puzzles.reverse", "Hint", hint.flip(), reason, hint.to_string())
    };
    hint.map(record).transpose()
}
