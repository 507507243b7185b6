use std::ops::Range;

use puzzle_core::Diagnostic;
use serde_json::{Map, Value};

/// Why an input has no answer.
#[derive(Debug)]
pub(crate) struct Failure(pub(crate) Box<FailureDetails>);

#[derive(Debug)]
pub(crate) struct FailureDetails {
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
        Self(Box::new(FailureDetails {
            kind,
            message,
            span: None,
            explanation: None,
            fields: Map::new(),
        }))
    }

    pub(crate) fn with_explanation(mut self, explanation: String) -> Self {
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
