//! Making Python objects.

use std::fmt::Display;

use pyo3::PyClass;
use pyo3::prelude::*;
use pyo3::types::PyString;

/// Any Python object.
pub(crate) type Object<'py> = Bound<'py, PyAny>;

/// What `__reduce__` gives: a public constructor and its arguments. Pickles hold nothing else, so
/// that every later release can open them.
pub(crate) type Recipe<'py, Arguments> = (Object<'py>, Arguments);

/// Calls a class or a function that is written in Python, such as a record or an enum.
macro_rules! make {
    ($py:expr, $module:literal, $name:literal $(, $argument:expr)* $(,)?) => {{
        static CALLABLE: pyo3::sync::PyOnceLock<pyo3::Py<pyo3::PyAny>> =
            pyo3::sync::PyOnceLock::new();
        CALLABLE.import($py, $module, $name)?.call1(($($argument,)*))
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

/// The recipe that calls the class of `object` on `arguments`.
pub(crate) fn by_class<'py, T, A>(object: &Bound<'py, T>, arguments: A) -> Recipe<'py, A> {
    (object.as_any().get_type().into_any(), arguments)
}

/// The recipe that calls a class method of `object` on `arguments`.
pub(crate) fn by_method<'py, T, A>(
    object: &Bound<'py, T>,
    name: &str,
    arguments: A,
) -> PyResult<Recipe<'py, A>> {
    Ok((object.as_any().get_type().getattr(name)?, arguments))
}

/// The arguments of a game's `resume`: its start, the moves that stand and those that were undone.
pub(crate) type Replay = (String, Vec<usize>, Vec<usize>);
