//! `puzzles._native.cube`.

mod arrays;
mod batch;
mod cache;
mod drawing;
mod game;
mod goals;
mod input;
mod moves;
mod options;
mod scrambles;
mod solution;
mod solver;
mod state;
mod stickers;

use puzzle_core::cube;
use pyo3::prelude::*;

use crate::arguments::{Number, named};
use crate::errors::OrRaise;
use crate::objects::{Object, add_class};
pub(crate) use {game::Game, stickers::Stickers};

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("DEFAULT_OPTIMAL_MEMORY", cube::DEFAULT_OPTIMAL_MEMORY)?;
    module.add("MAX_COUNT", cube::goals::MAX_COUNT)?;
    module.add("MAX_MOVES", cube::MAX_MOVES)?;
    module.add("MAX_NESTING", cube::MAX_NESTING)?;
    module.add("MAX_UNKNOWNS_TO_REPAIR", cube::MAX_UNKNOWNS_TO_REPAIR)?;
    add_class::<state::AnyCube>(module)?;
    add_class::<state::Cube>(module)?;
    add_class::<state::PocketCube>(module)?;
    add_class::<moves::Moves>(module)?;
    add_class::<moves::Grip>(module)?;
    add_class::<input::Input>(module)?;
    add_class::<Stickers>(module)?;
    add_class::<Game>(module)?;
    add_class::<drawing::Drawing>(module)?;
    add_class::<drawing::Scheme>(module)?;
    add_class::<goals::Goal>(module)?;
    add_class::<goals::PieceSet>(module)?;
    add_class::<cache::Cache>(module)?;
    add_class::<cache::Table>(module)?;
    add_class::<solver::Solver>(module)?;
    module.add_function(wrap_pyfunction!(scrambles::scrambles, module)?)?;
    solution::register(module)?;
    arrays::register(module)
}

/// A `size` argument: 2, 3 or a text such as `2x2x2`.
struct Size(cube::Size);

impl Size {
    const THREE: Self = Self(cube::Size::Three);
}

impl FromPyObject<'_, '_> for Size {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if object.is_instance_of::<pyo3::types::PyString>() {
            return named(&object).map(Self);
        }
        let width: usize = Number::option("size").read(&object)?;
        width.to_string().parse().map(Self).or_raise()
    }
}

fn face_object(py: Python<'_>, face: cube::Face) -> PyResult<Object<'_>> {
    make!(py, "puzzles.cube", "Face", face.letter())
}
