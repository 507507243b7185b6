//! `puzzles._native.reverse`.

mod arguments;
mod batch;
mod game;
mod hint;
mod solve;
mod stack;
mod svg;

use puzzle_core::reverse;
use pyo3::prelude::*;

use crate::pyo3_helpers::add_class;
pub(crate) use game::Game;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("DEFAULT_SIZE", reverse::DEFAULT_SIZE)?;
    module.add("DEFAULT_TIME", reverse::DEFAULT_TIME.as_secs_f64())?;
    module.add("MAX_COMPARE_SIZE", reverse::MAX_COMPARE_SIZE)?;
    module.add("MAX_PROOF_LENGTH", reverse::MAX_PROOF_LENGTH)?;
    module.add("MAX_SIZE", reverse::MAX_SIZE)?;
    add_class::<stack::Stack>(module)?;
    add_class::<Game>(module)?;
    module.add_function(wrap_pyfunction!(solve::solve, module)?)?;
    module.add_function(wrap_pyfunction!(batch::solve_many, module)?)?;
    module.add_function(wrap_pyfunction!(solve::compare, module)?)?;
    module.add_function(wrap_pyfunction!(solve::compare_all, module)?)
}
