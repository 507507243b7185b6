//! The values that `__reduce__` returns.

use pyo3::prelude::*;

use crate::pyo3_helpers::Object;

/// A public constructor and its arguments. Pickles hold nothing else, so that every later release
/// can open them.
pub(crate) type Reduction<'py, Arguments> = (Object<'py>, Arguments);

/// Unpickles by calling the class of `object` on `arguments`.
pub(crate) fn reduce_to_class<'py, T, A>(
    object: &Bound<'py, T>,
    arguments: A,
) -> Reduction<'py, A> {
    (object.as_any().get_type().into_any(), arguments)
}

/// Unpickles by calling a class method of `object` on `arguments`.
pub(crate) fn reduce_to_method<'py, T, A>(
    object: &Bound<'py, T>,
    name: &str,
    arguments: A,
) -> PyResult<Reduction<'py, A>> {
    Ok((object.as_any().get_type().getattr(name)?, arguments))
}

/// The arguments of a game's `resume`: its start, the moves played and the moves undone.
pub(crate) type ResumeArguments = (String, Vec<usize>, Vec<usize>);
