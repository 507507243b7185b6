//! The names of the solvers' large tables.

use puzzle_core::cube::search;
use pyo3::prelude::*;

use crate::arguments::{self, Parsed, parse_str};
use crate::errors::OrRaise;
use crate::pickle::{Reduction, reduce_to_class};
use crate::pyo3_helpers::Object;

/// Names one large table.
#[pyclass(module = "puzzles.cube", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct Table(pub(super) search::Table);

/// A `Table` or its name.
pub(super) fn read_table(given: &Object<'_>) -> PyResult<search::Table> {
    given.cast::<Table>().map_or_else(|_| parse_str(given), |table| Ok(table.get().0))
}

#[pymethods]
impl Table {
    #[new]
    fn new(name: Parsed<search::Table>) -> Self {
        Self(name.0)
    }

    /// Every table that is worth storing.
    #[staticmethod]
    fn all() -> Vec<Self> {
        search::Table::all().map(Self).collect()
    }

    /// The largest table for optimal search in half turns that fits in `memory`.
    #[staticmethod]
    fn optimal(memory: Object<'_>) -> PyResult<Self> {
        search::Table::optimal(arguments::memory(&memory)?).map(Self).or_raise()
    }

    /// Its size.
    #[getter]
    fn bytes(&self) -> u64 {
        self.0.bytes()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Table('{}')", self.0)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> Reduction<'py, (String,)> {
        reduce_to_class(this, (this.get().__str__(),))
    }
}
