//! `puzzles._native.bridgit`.

mod arguments;
mod board;
mod drawing;
mod game;
mod proof;
mod side;

use puzzle_core::bridgit::Size;
use pyo3::prelude::*;

use crate::pyo3_helpers::add_class;
pub(crate) use {game::Game, side::side_object};

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("MIN_SIZE", Size::MIN)?;
    module.add("MAX_SIZE", Size::MAX)?;
    add_class::<board::Board>(module)?;
    add_class::<drawing::Drawing>(module)?;
    add_class::<Game>(module)?;
    module.add_function(wrap_pyfunction!(game::choose, module)?)?;
    module.add_function(wrap_pyfunction!(proof::check_proof, module)?)
}
