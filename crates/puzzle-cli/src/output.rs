//! Standard output and standard error. Nothing else in the command prints.

use std::fmt::Write as _;
use std::io::{self, IsTerminal, Write};
use std::ops::Range;

use anstyle::{AnsiColor, Style};
use serde_json::{Value, json};

use crate::answer::{Answer, Exit, Failure};
use crate::progress;

const ERROR: Style = AnsiColor::Red.on_default().bold();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();

/// The input that an answer belongs to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Origin<'a> {
    pub(crate) line: usize,
    /// Its place among the inputs of a JSON document.
    pub(crate) entry: Option<usize>,
    pub(crate) id: Option<&'a str>,
    pub(crate) text: &'a str,
    /// It is one line of many, so a failure takes its place on standard output too.
    pub(crate) in_file: bool,
}

impl<'a> Origin<'a> {
    pub(crate) fn argument(text: &'a str) -> Self {
        Self { line: 1, entry: None, id: None, text, in_file: false }
    }

    /// What a message about it starts with.
    fn place(self) -> String {
        match self.entry {
            Some(entry) => format!("line {}, entry {entry}: ", self.line),
            None if self.in_file => format!("line {}: ", self.line),
            None => String::new(),
        }
    }
}

/// Prints the result for one input.
pub(crate) fn result(origin: Origin<'_>, result: Result<Answer, Failure>, as_json: bool) -> Exit {
    let exit = if result.is_ok() { Exit::Answered } else { Exit::Failed };
    let place = origin.place();
    let label = origin.id.map(|id| harmless(id) + "\t").unwrap_or_default();
    if let Ok(Answer { warning: Some(text), .. }) = &result {
        warning(&format!("{place}{text}"));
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
            if let Some(note) = answer.note {
                aside(&format!("{place}{note}"));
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
            let message = format!("{place}{}", harmless(&failure.message));
            // On one terminal, the explanation below would only repeat it.
            if origin.in_file && !(io::stdout().is_terminal() && io::stderr().is_terminal()) {
                line(&format!("{label}error: {message}"));
            }
            let more = failure.span.map(|span| underlined(origin.text, &span));
            let parts =
                [Some(format!("{ERROR}error:{ERROR:#} {message}")), more, failure.explanation];
            aside(&parts.into_iter().flatten().collect::<Vec<_>>().join("\n"));
        }
    }
    exit
}

/// Prints a line on standard output at once. If nobody reads it any more, the command ends.
pub(crate) fn line(text: &str) {
    let written = progress::hidden(|| {
        // Stripping colour from megabytes that have none would outlast a short search.
        let mut stdout: Box<dyn Write> = if text.contains('\u{1b}') {
            Box::new(anstream::stdout().lock())
        } else {
            Box::new(io::stdout().lock())
        };
        stdout.write_all(format!("{text}\n").as_bytes()).and_then(|()| stdout.flush())
    });
    match written {
        Ok(()) => {}
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            crate::interrupt::exit(Exit::Answered)
        }
        Err(error) => {
            aside(&format!("{ERROR}error:{ERROR:#} cannot write the answer: {error}"));
            crate::interrupt::exit(Exit::Failed);
        }
    }
}

/// Prints a line on standard error.
pub(crate) fn aside(text: &str) {
    // There is nowhere left to report a failure of this.
    let _ = progress::hidden(|| anstream::stderr().write_all(format!("{text}\n").as_bytes()));
}

pub(crate) fn warning(text: &str) {
    aside(&format!("{WARNING}warning:{WARNING:#} {}", harmless(text)));
}

/// Reports arguments that make no sense together.
pub(crate) fn usage_error(text: &str) -> Exit {
    aside(&format!("{ERROR}error:{ERROR:#} {}", harmless(text)));
    Exit::Usage
}

/// Prints clap's help, version or complaint.
pub(crate) fn clap_message(error: &clap::Error) -> Exit {
    let message = error.render();
    if error.use_stderr() {
        // Plain, since a complaint quotes the user's arguments.
        let shown = |line| harmless(&shortened(line));
        aside(&message.to_string().lines().map(shown).collect::<Vec<_>>().join("\n"));
        Exit::Usage
    } else {
        line(message.ansi().to_string().trim_end());
        Exit::Answered
    }
}

/// A user's text, with a stand-in for each character that a terminal would obey.
pub(crate) fn harmless(text: &str) -> String {
    let replace = |symbol: char| match symbol {
        '\t' | '\n' | '\r' => ' ',
        _ if is_obeyed(symbol) => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    };
    text.chars().map(replace).collect()
}

/// `line` without its middle, if it quotes so much that its start and its end would be lost.
fn shortened(line: &str) -> String {
    const KEPT: usize = 150;
    let length = line.chars().count();
    if length <= 2 * KEPT {
        return line.to_owned();
    }
    line.chars().take(KEPT).chain(['…']).chain(line.chars().skip(length - KEPT)).collect()
}

/// Control characters, and those that turn the direction of the text.
fn is_obeyed(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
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
        if is_obeyed(symbol) {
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
    format!("  {}\n  {:indent$}{ERROR}{marker}{ERROR:#}", harmless(&excerpt), "")
}
