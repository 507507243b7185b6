//! The folder that stores the large tables.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use puzzle_core::Control;
use puzzle_core::cube::cache::{self, Loading};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::table::read_table;
use crate::errors::{OrRaise, new_exception};
use crate::long_call::{LongCall, RunOn, Warnings};
use crate::mutex::lock;
use crate::pyo3_helpers::{Object, quoted};

const LOADINGS: [(&str, Loading); 2] = [("private", Loading::Private), ("shared", Loading::Shared)];

/// A folder of tables. With none named, it is `PUZZLES_CACHE_DIR` or the platform's cache.
#[pyclass(module = "puzzles.cube", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct Cache {
    /// Only a folder that was named: a pickle of the default one finds that of its own machine.
    named_folder: Option<PathBuf>,
    loading: (&'static str, Loading),
}

impl Cache {
    pub(super) fn open(&self) -> (cache::Cache, Warnings) {
        let warnings = Warnings::default();
        let pending = Arc::clone(&warnings);
        let cache = self.named_folder.as_ref().map_or_else(cache::Cache::new, cache::Cache::at);
        let cache = cache.loading(self.loading.1);
        (cache.on_warning(move |message| lock(&pending).push(message.to_owned())), warnings)
    }

    fn folder_text(&self) -> Option<&std::ffi::OsStr> {
        self.named_folder.as_deref().map(Path::as_os_str)
    }
}

#[pymethods]
impl Cache {
    #[new]
    #[pyo3(signature = (folder=None, *, loading="private"))]
    fn new(folder: Option<PathBuf>, loading: &str) -> PyResult<Self> {
        let loading = LOADINGS.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(loading));
        let refuse =
            || new_exception("OptionError", "unknown_name", "loading is private or shared");
        Ok(Self { named_folder: folder, loading: loading.ok_or_else(refuse)? })
    }

    /// The folder, unless the platform has none to offer.
    #[getter]
    fn folder(&self) -> Option<PathBuf> {
        self.open().0.folder().map(Path::to_owned)
    }

    /// How a table gets into memory.
    #[getter]
    fn loading<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        call_python!(py, "puzzles.cube", "Loading", self.loading.0)
    }

    /// Whether `table` has a file whose header and size are right.
    fn has(&self, table: Object<'_>) -> PyResult<bool> {
        Ok(self.open().0.has(read_table(&table)?))
    }

    /// Checks the header and the size of the file of `table`.
    fn inspect(&self, table: Object<'_>) -> PyResult<()> {
        self.open().0.inspect(read_table(&table)?).or_raise()
    }

    /// Checks the whole file of `table` against its checksum.
    #[pyo3(signature = (table, **control))]
    fn verify(&self, table: Object<'_>, control: Option<&Bound<'_, PyDict>>) -> PyResult<()> {
        let (py, table, (cache, _)) = (table.py(), read_table(&table)?, self.open());
        let call = LongCall::<Control>::read(control)?;
        call.run(py, RunOn::NewThread, |control, _| cache.verify(table, &control))?.or_raise()
    }

    /// Builds and stores `table`, unless a sound one is there. Says whether it had to.
    #[pyo3(signature = (table, **control))]
    fn build(&self, table: Object<'_>, control: Option<&Bound<'_, PyDict>>) -> PyResult<bool> {
        let (py, table, (cache, warnings)) = (table.py(), read_table(&table)?, self.open());
        let call = LongCall::<Control>::read(control)?.with_warnings(&warnings);
        call.run(py, RunOn::NewThread, |control, _| cache.build(table, &control))?.or_raise()
    }

    /// Deletes the file of `table`. Says whether there was any.
    fn remove(&self, table: Object<'_>) -> PyResult<bool> {
        let (py, table) = (table.py(), read_table(&table)?);
        py.detach(|| self.open().0.remove(table)).or_raise()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let folder = self.folder_text().into_pyobject(py)?.repr()?.extract::<String>()?;
        Ok(format!("Cache({folder}, loading={})", quoted(py, self.loading.0)?))
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, Object<'py>)> {
        let keywords = pyo3::types::IntoPyDict::into_py_dict([("loading", self.loading.0)], py)?;
        Ok(((self.folder_text(),).into_pyobject(py)?.into_any(), keywords.into_any()))
    }
}
