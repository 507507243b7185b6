//! Files of inputs, read as the command reads them.

use std::fs::File;
use std::io::BufReader;
use std::path::PathBuf;
use std::sync::Mutex;

use puzzle_core::files::FileError;
use puzzle_core::input;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::errors::{Exception, OrRaise, unless_interruption};
use crate::watch::lock;

/// The inputs in a file, as pairs of a line number and a text, or a `FileError` in its place.
#[pyclass(module = "puzzles", frozen)]
pub(crate) struct Lines(Mutex<input::Lines<BufReader<File>>>);

#[pymethods]
impl Lines {
    #[new]
    fn new(py: Python<'_>, path: PathBuf) -> PyResult<Self> {
        let file = py.detach(|| File::open(&path));
        let file = file.map_err(|error| FileError::Read(path, error)).or_raise()?;
        Ok(Self(Mutex::new(input::Lines::new(BufReader::new(file)))))
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<(usize, Py<PyAny>)>> {
        let Some(line) = py.detach(|| lock(&self.0).next()) else { return Ok(None) };
        let text = match line.text {
            Ok(text) => text.into_py_any(py)?,
            Err(error) => unless_interruption(py, error.to_python())?.into_value(py).into_any(),
        };
        Ok(Some((line.number, text)))
    }
}
