//! Many inputs at once, where each has an outcome of its own.

use puzzle_core::{Activity, Progress};
use wasm_bindgen::prelude::*;

use crate::argument::Argument;
use crate::error::Result;
use crate::host;
use crate::output::list;

/// A `{ value }` or an `{ error }` for each input. Progress counts inputs, and a stop ends the list.
pub(crate) fn outcomes(
    inputs: impl ExactSizeIterator<Item = Argument>,
    solve: impl Fn(&Argument) -> Result<JsValue>,
) -> JsValue {
    let total = inputs.len() as u64;
    list(inputs.take_while(|_| !host::is_stopped()).zip(1..).map(|(input, done)| {
        let outcome = match solve(&input) {
            Ok(value) => record! { value: value },
            Err(error) => record! { error: error.into_record() },
        };
        host::report(Progress::part(Activity::Searching, done, total));
        outcome
    }))
}
