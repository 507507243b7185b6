use serde_json::Value;

/// A command's result for one input, as text and as JSON.
#[derive(Debug)]
pub(crate) struct Answer {
    /// For standard output. Colour in it is dropped unless that is a terminal.
    pub(crate) text: String,
    /// The fields of the JSON object, except `line`. An array is several answers, one a line.
    pub(crate) json: Value,
    /// A remark for standard error, which `--json` leaves out.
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
