//! Reading flips and sizes.

use puzzle_core::reverse;
use pyo3::prelude::*;

use crate::arguments::IntArgument;
use crate::pyo3_helpers::Object;

pub(super) const FLIP: IntArgument<'_> =
    IntArgument { what: "a flip", class: "FlipError", kind: "out_of_range" };
pub(super) const SIZE: IntArgument<'_> =
    IntArgument { what: "the size", class: "StackError", kind: "out_of_range" };

pub(super) fn read_size(size: Option<Object<'_>>) -> PyResult<usize> {
    size.map_or(Ok(reverse::DEFAULT_SIZE), |size| SIZE.read(&size))
}
