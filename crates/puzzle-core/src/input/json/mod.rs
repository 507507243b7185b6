//! JSON documents: a timer's backup, a competition's scrambles, or a program's own.

mod cstimer;
mod value;
mod walk;

use std::convert::Infallible;
use std::io::BufRead;

use hifijson::IterLexer;

use super::decode::LineReader;
use super::field::Field;
use super::{Column, LineError, MAX_JSON_BYTES, Wanted, column, tidy};
use crate::json::syntax::{self, SyntaxError};
use crate::json::value::JsonValue;

/// Whether `line` starts JSON, and not a stack in brackets or a commutator.
pub(super) fn is_start(line: &str) -> bool {
    let is_blank = |symbol: char| symbol.is_whitespace() || symbol == '\u{feff}';
    let text = line.trim_matches(is_blank);
    let inside = text.trim_start_matches(|symbol| matches!(symbol, '[' | '{') || is_blank(symbol));
    text.starts_with(['[', '{'])
        && (inside.is_empty() || inside.starts_with('"'))
        && !tidy::is_stickers(text)
}

/// One valid JSON value.
pub(super) struct Document {
    /// With a space for each line end.
    text: String,
    first_line: usize,
    /// Where each line after the first starts in `text`.
    line_starts: Vec<usize>,
}

/// Gives the parser a document's lines as it asks for them, so that none after its end is awaited.
struct Source<'a, R> {
    lines: &'a mut LineReader<R>,
    document: Document,
    position: usize,
    error: Option<LineError>,
}

impl<R: BufRead> Iterator for Source<'_, R> {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        if self.position == self.document.text.len() && self.error.is_none() {
            self.append_line();
        }
        let byte = *self.document.text.as_bytes().get(self.position)?;
        self.position += 1;
        Some(byte)
    }
}

impl<R: BufRead> Source<'_, R> {
    fn append_line(&mut self) {
        let Document { text, line_starts, .. } = &mut self.document;
        match self.lines.next(MAX_JSON_BYTES) {
            Some((number, Ok(line))) if line_starts.is_empty() && !can_follow(text, &line) => {
                self.lines.put_back(number, line);
            }
            Some((_, Ok(line))) if text.len() + line.len() < MAX_JSON_BYTES => {
                line_starts.push(text.len() + 1);
                text.extend([" ", &line]);
            }
            Some((_, other)) => self.error = Some(other.err().unwrap_or(LineError::JsonTooLong)),
            None => {}
        }
    }
}

/// Whether `second` can be the next line of a document that starts with the line `first`.
///
/// A stray bracket, or a broken object on a line of its own, must not take the next input with it.
fn can_follow(first: &str, second: &str) -> bool {
    let is_next_object = first.starts_with("{\"") && second.starts_with('{');
    let is_value = |start: char| {
        "\"{}[],:".contains(start)
            || first.contains('"')
            || start.is_ascii_digit() && !second.trim().contains(' ')
    };
    !is_next_object && second.trim_start().chars().next().is_none_or(is_value)
}

impl Document {
    /// Reads the document that `line` starts. If it is broken and has more lines, none is read after it.
    pub(super) fn read<R: BufRead>(
        number: usize,
        line: &str,
        lines: &mut LineReader<R>,
    ) -> Result<Self, LineError> {
        let text = line.replace('\u{feff}', "");
        let document = Self { text, first_line: number, line_starts: Vec::new() };
        let mut source = Source { lines, document, position: 0, error: None };
        let checked =
            syntax::skip_value(&mut IterLexer::new((&mut source).map(Ok::<_, Infallible>)));
        let Source { lines, document, position, error } = source;
        let fault = match checked {
            Ok(()) if document.text[position..].trim().is_empty() => return Ok(document),
            Ok(()) => SyntaxError::TrailingText,
            Err(fault) => fault,
        };
        if !document.line_starts.is_empty() {
            lines.end();
        }
        let line = document.line_at(position.saturating_sub(1));
        let start = document.line_starts.last().copied().unwrap_or_default().min(position);
        let character =
            String::from_utf8_lossy(&document.text.as_bytes()[start..position]).chars().count();
        Err(error.unwrap_or_else(|| {
            LineError::Json(format!("{fault}, at line {line}, character {character}"))
        }))
    }

    fn line_at(&self, offset: usize) -> usize {
        self.first_line + self.line_starts.partition_point(|&start| start <= offset)
    }

    /// Its inputs in order, each with the number of its line.
    pub(super) fn fields(&self, wanted: &Wanted) -> Vec<(usize, Field)> {
        let refuse =
            |reason: String| vec![(self.first_line, Field::refused(LineError::Json(reason)))];
        let name = match &wanted.column {
            Some(Column::Name(name)) => Some(name.as_str()),
            Some(Column::Number(_)) => {
                return refuse("its members have names, so give a name as the column".into());
            }
            None => None,
        };
        let root = JsonValue::already_checked(&self.text);
        let found = walk::fields(root, name, wanted.ids);
        if found.is_empty() {
            let names = name.map_or_else(|| column::NAMES.join(", "), |name| format!("{name:?}"));
            return refuse(format!("it has no input in a member called {names}"));
        }
        let has_several = found.len() > 1;
        let numbered = |((place, field), entry): ((JsonValue<'_>, Field), usize)| {
            let line = self.line_at(value::address(place) - self.text.as_ptr().addr());
            (line, Field { entry: has_several.then_some(entry), ..field })
        };
        found.into_iter().zip(1..).map(numbered).collect()
    }
}
