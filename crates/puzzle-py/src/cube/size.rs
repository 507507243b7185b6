use puzzle_core::cube;
use pyo3::prelude::*;

use crate::arguments::{IntArgument, parse_str};
use crate::errors::OrRaise;

/// A `size` argument: 2, 3 or a text such as `2x2x2`.
pub(crate) struct CubeSizeArgument(pub(crate) cube::Size);

impl CubeSizeArgument {
    pub(crate) const THREE: Self = Self(cube::Size::Three);
}

impl FromPyObject<'_, '_> for CubeSizeArgument {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if object.is_instance_of::<pyo3::types::PyString>() {
            return parse_str(&object).map(Self);
        }
        let width: usize = IntArgument::option("size").read(&object)?;
        width.to_string().parse().map(Self).or_raise()
    }
}
