//! What a command has to say about one input.

use std::ops::Range;

use puzzle_core::Diagnostic;
use serde_json::{Map, Value};

/// The exit statuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Answered = 0,
    Failed = 1,
    Usage = 2,
    Interrupted = 130,
}

/// One answer, for people and for programs.
#[derive(Debug)]
pub(crate) struct Answer {
    /// For standard output. Colour in it is dropped unless that is a terminal.
    pub(crate) text: String,
    /// The fields of the JSON object, but for `line`. An array is several answers, one a line.
    pub(crate) json: Value,
    /// An aside for standard error, which `--json` leaves out.
    pub(crate) note: Option<String>,
    /// Why the input may have been misread. It goes to standard error even with `--json`.
    pub(crate) warning: Option<String>,
}

impl Answer {
    pub(crate) fn new(text: impl Into<String>, json: Value) -> Self {
        Self { text: text.into(), json, note: None, warning: None }
    }

    pub(crate) fn with_note(self, note: Option<String>) -> Self {
        Self { note, ..self }
    }

    pub(crate) fn with_warning(self, warning: Option<impl ToString>) -> Self {
        Self { warning: warning.map(|warning| warning.to_string()), ..self }
    }
}

/// Why an input has no answer.
#[derive(Debug)]
pub(crate) struct Failure(pub(crate) Box<Details>);

#[derive(Debug)]
pub(crate) struct Details {
    pub(crate) kind: &'static str,
    /// One line.
    pub(crate) message: String,
    /// The characters of the input to underline.
    pub(crate) span: Option<Range<usize>>,
    /// More for standard error, such as a drawing. It must not repeat raw input.
    pub(crate) explanation: Option<String>,
    /// More fields for the JSON `error` object.
    pub(crate) fields: Map<String, Value>,
}

impl Failure {
    pub(crate) fn new(kind: &'static str, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Details { kind, message, span: None, explanation: None, fields: Map::new() }))
    }

    pub(crate) fn explained(mut self, explanation: String) -> Self {
        self.0.explanation = Some(explanation);
        self
    }

    pub(crate) fn with_field(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.0.fields.insert(name.to_owned(), value.into());
        self
    }
}

impl<E: Diagnostic> From<E> for Failure {
    fn from(error: E) -> Self {
        let mut failure = Self::new(error.kind(), error.to_string());
        failure.0.span = error.span();
        failure
    }
}
