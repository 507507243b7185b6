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

/// The value of JSON that `puzzle-core` has written.
pub(crate) fn json_value(json: &str) -> Value {
    serde_json::from_str(json).expect("puzzle-core writes valid JSON")
}

/// The objects of some solutions. If `numbered`, the reader of a pipe can tell which is the last.
pub(crate) fn json_solutions(
    solutions: impl ExactSizeIterator<Item = String>,
    numbered: bool,
) -> Value {
    let count = solutions.len();
    let objects = solutions.zip(1..).map(|(json, number)| {
        let mut fields = json_value(&json);
        if numbered {
            fields["number"] = number.into();
            fields["count"] = count.into();
        }
        fields
    });
    objects.collect()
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
