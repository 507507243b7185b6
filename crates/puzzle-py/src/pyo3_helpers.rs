//! Shorthands for calling Python and for registering classes.

use std::fmt::Display;

use pyo3::PyClass;
use pyo3::prelude::*;
use pyo3::types::PyString;

/// Any Python object.
pub(crate) type Object<'py> = Bound<'py, PyAny>;

/// Calls a class or a function that is written in Python, such as a record or an enum.
macro_rules! call_python {
    ($py:expr, $module:literal, $name:literal $(, $argument:expr)+ $(,)?) => {{
        static CALLABLE: pyo3::sync::PyOnceLock<pyo3::Py<pyo3::PyAny>> =
            pyo3::sync::PyOnceLock::new();
        // An array, since PyO3 converts no tuple of more than twelve.
        let arguments = [$(pyo3::IntoPyObjectExt::into_bound_py_any($argument, $py)?),*];
        CALLABLE.import($py, $module, $name)?.call1(pyo3::types::PyTuple::new($py, arguments)?)
    }};
}

/// Adds a class to `module`. One that Python's allocator would misalign does not compile.
pub(crate) fn add_class<T: PyClass>(module: &Bound<'_, PyModule>) -> PyResult<()> {
    const { assert!(align_of::<T>() <= 8, "box or pack what this class holds") };
    module.add_class::<T>()
}

/// `text` as a Python string literal.
pub(crate) fn quoted(py: Python<'_>, text: impl Display) -> PyResult<String> {
    PyString::new(py, &text.to_string()).repr()?.extract()
}
