//! Colour schemes.

use puzzle_core::cube::{self, Face};
use pyo3::prelude::*;

use super::grip::Grip;
use crate::arguments::{Parsed, parse_str};
use crate::pickle::{Reduction, reduce_to_class};
use crate::pyo3_helpers::{Object, quoted};

/// The colour of each face: a top and a front such as `white-green`, or six letters.
#[pyclass(module = "puzzles.cube", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct Scheme(pub(crate) cube::Scheme);

/// A `Scheme` or its text.
pub(super) fn read_scheme(given: &Object<'_>) -> PyResult<cube::Scheme> {
    given.cast::<Scheme>().map_or_else(|_| parse_str(given), |scheme| Ok(scheme.get().0))
}

#[pymethods]
impl Scheme {
    #[new]
    #[pyo3(signature = (text=None))]
    fn new(text: Option<Parsed<cube::Scheme>>) -> Self {
        Self(text.map(|scheme| scheme.0).unwrap_or_default())
    }

    /// The colour of `face`.
    fn colour<'py>(&self, py: Python<'py>, face: Parsed<Face>) -> PyResult<Object<'py>> {
        call_python!(py, "puzzles.cube", "Colour", self.0.colour(face.0).name())
    }

    /// The red, green and blue parts of the colour of `face`.
    fn rgb(&self, face: Parsed<Face>) -> (u8, u8, u8) {
        self.0.colour(face.0).rgb().into()
    }

    /// The colours of the same cube, held another way.
    fn regrip(&self, grip: &Grip) -> Self {
        Self(self.0.regrip(grip.0))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("Scheme({})", quoted(py, self.0)?))
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> Reduction<'py, (String,)> {
        reduce_to_class(this, (this.get().__str__(),))
    }
}
