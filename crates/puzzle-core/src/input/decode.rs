//! Bytes to numbered lines of text, with no wait for more than the line that is asked for.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use encoding_rs::{DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{LineError, MAX_JSON_BYTES, MAX_LINE_BYTES, json};

/// The most bytes that are decoded at once.
const CHUNK: usize = 64 << 10;

/// The last three are those of word processors.
const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

/// A line's number, and its text.
type Numbered = (usize, Result<String, LineError>);

/// A decoder that goes by the byte-order mark or, failing that, by the zero half of a first ASCII
/// character.
pub(crate) fn decoder_for(start: &[u8]) -> encoding_rs::Decoder {
    let encoding: &Encoding = match start {
        [1..0x80, 0, ..] => UTF_16LE,
        [0, 1..0x80, ..] => UTF_16BE,
        _ => UTF_8,
    };
    encoding.new_decoder()
}

pub(super) struct LineReader<R> {
    reader: R,
    decoder: Option<encoding_rs::Decoder>,
    /// The text from `start` on is decoded, and in no line yet.
    text: String,
    start: usize,
    /// Lines that were looked at ahead, or put back.
    ahead: VecDeque<Numbered>,
    number: usize,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_cr: bool,
    /// The last line was refused before its end.
    mid_line: bool,
    has_ended: bool,
}

impl<R: BufRead> LineReader<R> {
    pub(super) fn new(reader: R) -> Self {
        Self {
            reader,
            decoder: None,
            text: String::new(),
            start: 0,
            ahead: VecDeque::new(),
            number: 0,
            after_cr: false,
            mid_line: false,
            has_ended: false,
        }
    }

    /// The next line. It is refused if it is over `limit`, unless it starts a JSON document.
    pub(super) fn next(&mut self, limit: usize) -> Option<Numbered> {
        self.ahead.pop_front().or_else(|| self.read_line(limit))
    }

    /// The text of the line after `skipped` more, if it has begun to arrive.
    pub(super) fn peek(&mut self, skipped: usize) -> Option<&str> {
        while self.ahead.len() <= skipped {
            self.skip_lf();
            if self.mid_line || self.start == self.text.len() {
                return None;
            }
            self.await_line(self.ahead.len());
        }
        self.await_line(skipped)
    }

    /// The text of the line after `skipped` more, however long it takes to arrive.
    pub(super) fn await_line(&mut self, skipped: usize) -> Option<&str> {
        while self.ahead.len() <= skipped {
            let line = self.read_line(MAX_LINE_BYTES)?;
            self.ahead.push_back(line);
        }
        self.ahead[skipped].1.as_deref().ok()
    }

    /// Drops `count` of the lines that were looked at ahead.
    pub(super) fn skip(&mut self, count: usize) {
        self.ahead.drain(..count);
    }

    /// Makes `line` the next one again.
    pub(super) fn put_back(&mut self, number: usize, line: String) {
        self.ahead.push_front((number, Ok(line)));
    }

    /// Gives no more lines.
    pub(super) fn end(&mut self) {
        self.ahead.clear();
        (self.start, self.has_ended) = (self.text.len(), true);
    }

    fn read_line(&mut self, limit: usize) -> Option<Numbered> {
        let line = self.line(limit).transpose()?;
        if matches!(line, Err(LineError::Io(_) | LineError::Binary)) {
            (self.start, self.has_ended) = (self.text.len(), true);
        }
        self.number += 1;
        Some((self.number, line))
    }

    fn line(&mut self, mut limit: usize) -> Result<Option<String>, LineError> {
        let mut line = String::new();
        loop {
            self.skip_lf();
            let rest = &self.text[self.start..];
            let end = rest.match_indices(LINE_ENDS).next();
            if !self.mid_line {
                line.push_str(&rest[..end.map_or(rest.len(), |(at, _)| at)]);
            }
            self.start += end.map_or(rest.len(), |(at, end)| at + end.len());
            self.after_cr |= matches!(end, Some((_, "\r")));
            if line.len() > limit && limit < MAX_JSON_BYTES && json::is_start(&line) {
                limit = MAX_JSON_BYTES;
            }
            if line.len() > limit {
                self.mid_line = end.is_none();
                return Err(match limit {
                    _ if line.contains('\0') => LineError::Binary,
                    MAX_JSON_BYTES => LineError::JsonTooLong,
                    _ => LineError::TooLong,
                });
            }
            match end {
                Some(_) if self.mid_line => self.mid_line = false,
                Some(_) => return Ok(Some(line)),
                None if self.has_ended => return Ok(Some(line).filter(|line| !line.is_empty())),
                None => self.fill()?,
            }
        }
    }

    fn skip_lf(&mut self) {
        if let Some(&next) = self.text.as_bytes().get(self.start) {
            self.start += usize::from(std::mem::take(&mut self.after_cr) && next == b'\n');
        }
    }

    /// Waits for bytes, and makes them the text.
    fn fill(&mut self) -> Result<(), LineError> {
        let bytes = match self.reader.fill_buf() {
            Ok(bytes) => &bytes[..bytes.len().min(CHUNK)],
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            Err(error) => return Err(error.into()),
        };
        // Zip, which Office documents are; their older format; and gzip.
        let is_binary =
            matches!(bytes, [b'P', b'K', 3, ..] | [0xd0, 0xcf, 0x11, ..] | [0x1f, 0x8b, ..]);
        if is_binary && self.decoder.is_none() {
            return Err(LineError::Binary);
        }
        self.text.clear();
        (self.start, self.has_ended) = (0, bytes.is_empty());
        decode(self.decoder.get_or_insert_with(|| decoder_for(bytes)), bytes, &mut self.text);
        let length = bytes.len();
        self.reader.consume(length);
        Ok(())
    }
}

/// What is not text becomes U+FFFD, which does no harm in a comment or in another column.
fn decode(decoder: &mut encoding_rs::Decoder, mut bytes: &[u8], text: &mut String) {
    let is_last = bytes.is_empty();
    loop {
        text.reserve(bytes.len() + 16);
        let (result, read) = decoder.decode_to_string_without_replacement(bytes, text, is_last);
        let (done, rest) = bytes.split_at(read);
        bytes = rest;
        match (result, done) {
            (DecoderResult::InputEmpty, _) => return,
            (DecoderResult::OutputFull, _) => {}
            (DecoderResult::Malformed(1, 0), &[.., byte]) => text.push(windows_1252(byte)),
            (DecoderResult::Malformed(..), _) => text.push(char::REPLACEMENT_CHARACTER),
        }
    }
}

/// What Windows-1252 has for the primes, quotes and spaces that scrambles contain.
fn windows_1252(byte: u8) -> char {
    match byte {
        0x91 => '‘',
        0x92 | 0xb4 => '’',
        0x93 => '“',
        0x94 => '”',
        0xa0 => ' ',
        0xb2 => '²',
        _ => char::REPLACEMENT_CHARACTER,
    }
}

impl<R> std::fmt::Debug for LineReader<R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("LineReader").field("number", &self.number).finish_non_exhaustive()
    }
}
