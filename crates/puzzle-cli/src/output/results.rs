//! Prints the answer or the failure for one input, as text or as JSON.

use std::fmt::Write as _;
use std::io::{self, IsTerminal};
use std::ops::Range;

use puzzle_core::is_terminal_control;
use serde_json::{Value, json};

use super::answer::Answer;
use super::failure::Failure;
use super::sanitize::sanitize;
use super::streams::{ERROR, line, note, warning};
use crate::exit_status::ExitStatus;

/// The input that an answer belongs to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Origin<'a> {
    pub(crate) line: usize,
    /// Its position among the inputs of a JSON document.
    pub(crate) entry: Option<usize>,
    pub(crate) id: Option<&'a str>,
    pub(crate) text: &'a str,
    /// It is one line of many, so a failure also gets a line on standard output.
    pub(crate) in_file: bool,
}

impl<'a> Origin<'a> {
    pub(crate) fn argument(text: &'a str) -> Self {
        Self { line: 1, entry: None, id: None, text, in_file: false }
    }

    /// The prefix of a message about it.
    fn prefix(self) -> String {
        match self.entry {
            Some(entry) => format!("line {}, entry {entry}: ", self.line),
            None if self.in_file => format!("line {}: ", self.line),
            None => String::new(),
        }
    }
}

/// Prints the result for one input.
pub(crate) fn result(
    origin: Origin<'_>,
    result: Result<Answer, Failure>,
    as_json: bool,
) -> ExitStatus {
    let exit = if result.is_ok() { ExitStatus::Success } else { ExitStatus::Failure };
    let prefix = origin.prefix();
    let label = origin.id.map(|id| sanitize(id) + "\t").unwrap_or_default();
    if let Ok(Answer { warning: Some(text), .. }) = &result {
        warning(&format!("{prefix}{text}"));
    }
    match result {
        Ok(Answer { json: Value::Array(all), .. }) if as_json => {
            for fields in all {
                json_line(origin, fields);
            }
        }
        Ok(answer) if as_json => json_line(origin, answer.json),
        Ok(answer) => {
            line(&(label + &answer.text));
            if let Some(remark) = answer.note {
                note(&format!("{prefix}{remark}"));
            }
        }
        Err(Failure(failure)) if as_json => {
            let mut error = json!({ "kind": failure.kind, "message": failure.message });
            if let Some(span) = failure.span {
                error["span"] = json!([span.start, span.end]);
            }
            failure.fields.into_iter().for_each(|(name, value)| error[name] = value);
            json_line(origin, json!({ "error": error }));
        }
        Err(Failure(failure)) => {
            let message = format!("{prefix}{}", sanitize(&failure.message));
            // On one terminal, the explanation below would only repeat it.
            if origin.in_file && !(io::stdout().is_terminal() && io::stderr().is_terminal()) {
                line(&format!("{label}error: {message}"));
            }
            let more = failure.span.map(|span| underlined(origin.text, &span));
            let parts =
                [Some(format!("{ERROR}error:{ERROR:#} {message}")), more, failure.explanation];
            note(&parts.into_iter().flatten().collect::<Vec<_>>().join("\n"));
        }
    }
    exit
}

fn json_line(origin: Origin<'_>, fields: Value) {
    let mut object = json!({ "line": origin.line });
    if let Some(entry) = origin.entry {
        object["entry"] = entry.into();
    }
    if let Some(id) = origin.id {
        object["id"] = id.into();
    }
    if let Value::Object(fields) = fields {
        fields.into_iter().for_each(|(name, value)| object[name] = value);
    }
    let json = object.to_string();
    // JSON itself escapes only the first 32 control characters.
    if json.is_ascii() && !json.contains('\u{7f}') {
        return line(&json);
    }
    let mut text = String::new();
    for symbol in json.chars() {
        if is_terminal_control(symbol) {
            let _ = write!(text, "\\u{:04x}", u32::from(symbol));
        } else {
            text.push(symbol);
        }
    }
    line(&text);
}

/// The part of `text` around `span`, with a marker under the span.
fn underlined(text: &str, span: &Range<usize>) -> String {
    const BEFORE: usize = 56;
    const WIDTH: usize = 76;
    let skipped = span.start.saturating_sub(BEFORE);
    let excerpt: String = text.chars().skip(skipped).take(WIDTH).collect();
    let indent = span.start - skipped;
    let marker = "^".repeat(span.len().clamp(1, WIDTH - indent));
    format!("  {}\n  {:indent$}{ERROR}{marker}{ERROR:#}", sanitize(&excerpt), "")
}
