//! The 24 ways to hold the cube.

use puzzle_core::cube::{self, Face};
use pyo3::prelude::*;

use crate::arguments::Parsed;
use crate::errors::new_exception;
use crate::pickle::{Reduction, reduce_to_class};
use crate::pyo3_helpers::Object;

/// The rotation that brings the face `top` to the top and `front` to the front.
#[pyclass(module = "puzzles.cube", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct Grip(pub(super) cube::Grip);

impl Grip {
    fn top_and_front(&self) -> (char, char) {
        [Face::U, Face::F].map(|face| self.0.inverse().face(face).letter()).into()
    }
}

#[pymethods]
impl Grip {
    #[new]
    #[pyo3(signature = (top=Parsed(Face::U), front=Parsed(Face::F)))]
    #[pyo3(text_signature = "(top='U', front='F')")]
    fn new(top: Parsed<Face>, front: Parsed<Face>) -> PyResult<Self> {
        let refuse =
            || new_exception("OptionError", "bad_grip", "the top and the front must touch");
        cube::Grip::holding(top.0, front.0).map(Self).ok_or_else(refuse)
    }

    /// All 24, starting with no change.
    #[staticmethod]
    fn all() -> Vec<Self> {
        cube::Grip::all().map(Self).collect()
    }

    /// Where it carries the centre that was at `face`.
    fn face<'py>(&self, py: Python<'py>, face: Parsed<Face>) -> PyResult<Object<'py>> {
        call_python!(py, "puzzles.cube", "Face", self.0.face(face.0).letter())
    }

    /// This change and then `other`.
    fn then(&self, other: &Self) -> Self {
        Self(self.0.then(other.0))
    }

    /// The change that undoes this one.
    fn inverse(&self) -> Self {
        Self(self.0.inverse())
    }

    fn __repr__(&self) -> String {
        format!("Grip{:?}", self.top_and_front())
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> Reduction<'py, (char, char)> {
        reduce_to_class(this, this.get().top_and_front())
    }
}
