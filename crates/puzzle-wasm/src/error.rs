//! Errors, on their way to become JavaScript's exceptions.

use std::fmt::Display;
use std::ops::Range;

use puzzle_core::Diagnostic;
use wasm_bindgen::prelude::*;

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// The kind of an argument that has the wrong JavaScript type.
const WRONG_TYPE: &str = "wrong_type";

#[wasm_bindgen(raw_module = "../errors.js")]
extern "C" {
    type PuzzleError;

    #[wasm_bindgen(constructor)]
    fn new(message: &str, details: JsValue) -> PuzzleError;
}

/// What a `PuzzleError` is made of.
#[derive(Debug)]
pub struct Error {
    kind: &'static str,
    message: String,
    span: Option<Range<usize>>,
    /// One more property, such as `marked`.
    detail: Option<(&'static str, JsValue)>,
}

impl Error {
    /// The error for a value that only JavaScript can express, such as a count of 1.5.
    pub(crate) fn new(kind: &'static str, message: impl Display) -> Self {
        Self { kind, message: message.to_string(), span: None, detail: None }
    }

    pub(crate) fn wrong_type(expected: &str, found: &JsValue) -> Self {
        let found = match found.js_typeof().as_string().unwrap_or_default() {
            _ if found.is_null() => "null".into(),
            _ if found.is_array() => "an array".into(),
            name if name == "undefined" => name,
            name if name == "object" => "an object".into(),
            name => format!("a {name}"),
        };
        Self::new(WRONG_TYPE, format_args!("expected {expected}, not {found}"))
    }

    pub(crate) fn with(self, name: &'static str, value: impl Into<JsValue>) -> Self {
        Self { detail: Some((name, value.into())), ..self }
    }

    /// Counts the span in the UTF-16 units of `text`, as JavaScript does, and not in characters.
    pub(crate) fn in_text(self, text: &str) -> Self {
        let units = |chars| text.chars().take(chars).map(char::len_utf16).sum();
        Self { span: self.span.map(|span| units(span.start)..units(span.end)), ..self }
    }

    pub(crate) fn in_option(self, name: &str) -> Self {
        Self { message: format!("option '{name}': {}", self.message), ..self }
    }

    /// As plain data, for a batch in which each input has an outcome of its own.
    pub(crate) fn into_record(self) -> JsValue {
        let span = self.span.map(|span| crate::output::list([span.start, span.end]));
        let fields = [("kind", self.kind.into()), ("message", self.message.into())];
        crate::output::object(fields.into_iter().chain([("span", span.into())]).chain(self.detail))
    }
}

impl<E: Diagnostic> From<E> for Error {
    fn from(error: E) -> Self {
        Self { span: error.span(), ..Self::new(error.kind(), &error) }
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        PuzzleError::new(&error.message.clone(), error.into_record()).into()
    }
}
