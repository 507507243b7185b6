//! Converts hints and their reasons to Python records.

use puzzle_core::reverse::{Hint, Reason};
use pyo3::prelude::*;

use crate::pyo3_helpers::Object;

pub(super) fn reason_object(py: Python<'_>, reason: Reason) -> PyResult<Object<'_>> {
    call_python!(py, "puzzles.reverse", "Reason", reason.name(), reason.to_string())
}

pub(super) fn hint_object(py: Python<'_>, hint: Option<Hint>) -> PyResult<Option<Object<'_>>> {
    let record = |hint: Hint| {
        let reason = reason_object(py, hint.reason())?;
        call_python!(py, "puzzles.reverse", "Hint", hint.flip(), reason, hint.to_string())
    };
    hint.map(record).transpose()
}
