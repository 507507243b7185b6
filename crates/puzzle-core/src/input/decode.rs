//! Bytes to lines of text.
//!
//! The transcoding crates read ahead, which would keep a robot on a pipe waiting for its answer.

use std::io::{self, BufRead};

use super::{LineError, MAX_LINE_BYTES};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    /// Goes by the byte-order mark or, failing that, by the zero half of a first ASCII character.
    fn sniff(start: &[u8]) -> Self {
        match start {
            [0xff] | [0xff, 0xfe, ..] | [1..0x80, 0, ..] => Self::Utf16Le,
            [0xfe] | [0xfe, 0xff, ..] | [0, 1..0x80, ..] => Self::Utf16Be,
            _ => Self::Utf8,
        }
    }
}

const CR: u16 = b'\r' as u16;
const LF: u16 = b'\n' as u16;

#[derive(Debug)]
pub(super) struct Decoder<R> {
    reader: R,
    encoding: Option<Encoding>,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_cr: bool,
    /// The last line was refused before its end.
    mid_line: bool,
    failed: bool,
}

impl<R: BufRead> Decoder<R> {
    pub(super) fn new(reader: R) -> Self {
        Self { reader, encoding: None, after_cr: false, mid_line: false, failed: false }
    }

    fn line(&mut self) -> Result<Option<String>, LineError> {
        let encoding = match self.encoding {
            Some(known) => known,
            None => *self.encoding.insert(Encoding::sniff(self.reader.fill_buf()?)),
        };
        if std::mem::take(&mut self.mid_line) {
            self.skip_line(encoding)?;
        }
        let mut units = Vec::new();
        loop {
            match self.unit(encoding)? {
                None if units.is_empty() => return Ok(None),
                None | Some(LF) => return text(encoding, &units).map(Some),
                Some(_) if units.len() == MAX_LINE_BYTES => {
                    self.mid_line = true;
                    return Err(LineError::TooLong);
                }
                Some(unit) => units.push(unit),
            }
        }
    }

    fn skip_line(&mut self, encoding: Encoding) -> io::Result<()> {
        loop {
            if encoding == Encoding::Utf8 {
                let buffer = self.reader.fill_buf()?;
                if !buffer.contains(&b'\n') && !buffer.contains(&b'\r') {
                    let length = buffer.len();
                    self.reader.consume(length);
                }
            }
            if matches!(self.unit(encoding)?, None | Some(LF)) {
                return Ok(());
            }
        }
    }

    /// The next code unit, with each kind of line end as one LF.
    fn unit(&mut self, encoding: Encoding) -> io::Result<Option<u16>> {
        let Some(first) = self.byte()? else { return Ok(None) };
        // Half a unit at the end of the file becomes a lone surrogate, which `text` refuses.
        let unit = match encoding {
            Encoding::Utf8 => u16::from(first),
            Encoding::Utf16Le => self.byte()?.map_or(0xd800, |b| u16::from_le_bytes([first, b])),
            Encoding::Utf16Be => self.byte()?.map_or(0xd800, |b| u16::from_be_bytes([first, b])),
        };
        match (unit, std::mem::replace(&mut self.after_cr, unit == CR)) {
            (LF, true) => self.unit(encoding),
            (CR, _) => Ok(Some(LF)),
            _ => Ok(Some(unit)),
        }
    }

    fn byte(&mut self) -> io::Result<Option<u8>> {
        let byte = loop {
            match self.reader.fill_buf() {
                Ok(buffer) => break buffer.first().copied(),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        };
        self.reader.consume(usize::from(byte.is_some()));
        Ok(byte)
    }
}

impl<R: BufRead> Iterator for Decoder<R> {
    type Item = Result<String, LineError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let line = self.line();
        self.failed = matches!(line, Err(LineError::Io(_)));
        line.transpose()
    }
}

fn text(encoding: Encoding, units: &[u16]) -> Result<String, LineError> {
    if encoding != Encoding::Utf8 {
        return char::decode_utf16(units.iter().copied())
            .zip(1..)
            .map(|(symbol, column)| symbol.map_err(|_| LineError::Encoding(column)))
            .collect();
    }
    let bytes: Vec<u8> = units.iter().map(|&unit| unit as u8).collect();
    let mut line = String::new();
    for chunk in bytes.utf8_chunks() {
        line.push_str(chunk.valid());
        for &byte in chunk.invalid() {
            line.push(match byte {
                // What Windows-1252 has for the primes and the space that scrambles contain.
                0x91 | 0x92 | 0xb4 => '’',
                0xa0 => ' ',
                _ if line.trim_start().starts_with('#') => char::REPLACEMENT_CHARACTER,
                _ => return Err(LineError::Encoding(line.chars().count() + 1)),
            });
        }
    }
    Ok(line)
}
