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
    fn sniff(start: &[u8]) -> Result<Self, LineError> {
        Ok(match start {
            // Zip, which Office documents are; their older format; and gzip.
            [b'P', b'K', 3, ..] | [0xd0, 0xcf, 0x11, ..] | [0x1f, 0x8b, ..] => {
                return Err(LineError::Binary);
            }
            [0xff] | [0xff, 0xfe, ..] | [1..0x80, 0, ..] => Self::Utf16Le,
            [0xfe] | [0xfe, 0xff, ..] | [0, 1..0x80, ..] => Self::Utf16Be,
            _ => Self::Utf8,
        })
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
            None => *self.encoding.insert(Encoding::sniff(buffer(&mut self.reader)?)?),
        };
        if std::mem::take(&mut self.mid_line) {
            self.skip_line(encoding)?;
        }
        let mut units = Vec::new();
        loop {
            match self.unit(encoding)? {
                None if units.is_empty() => return Ok(None),
                None | Some(LF) => return Ok(Some(text(encoding, &units))),
                Some(_) if units.len() == MAX_LINE_BYTES => {
                    self.mid_line = true;
                    let is_binary = units.contains(&0);
                    return Err(if is_binary { LineError::Binary } else { LineError::TooLong });
                }
                Some(unit) => units.push(unit),
            }
            if let Some(length) = unicode_line_end(encoding, &units) {
                return Ok(Some(text(encoding, &units[..units.len() - length])));
            }
        }
    }

    fn skip_line(&mut self, encoding: Encoding) -> io::Result<()> {
        loop {
            if encoding == Encoding::Utf8 {
                let buffer = buffer(&mut self.reader)?;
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
        // Half a unit at the end of the file becomes a lone surrogate, which is not text.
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
        let byte = buffer(&mut self.reader)?.first().copied();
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
        self.failed = matches!(line, Err(LineError::Io(_) | LineError::Binary));
        line.transpose()
    }
}

/// The next bytes, of which there are none only at the end. A signal does not end the wait.
fn buffer(reader: &mut impl BufRead) -> io::Result<&[u8]> {
    loop {
        match reader.fill_buf() {
            Ok([]) => return Ok(&[]),
            // Asked for again, since a borrow cannot be returned from a loop. Nothing more is read.
            Ok(_) => return reader.fill_buf(),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
}

/// The length of the line end that `units` finish with, if it is one that word processors write.
fn unicode_line_end(encoding: Encoding, units: &[u16]) -> Option<usize> {
    match (encoding, units) {
        (Encoding::Utf8, [.., 0xe2, 0x80, 0xa8 | 0xa9]) => Some(3),
        (Encoding::Utf8, [.., 0xc2, 0x85]) => Some(2),
        (Encoding::Utf16Le | Encoding::Utf16Be, [.., 0x85 | 0x2028 | 0x2029]) => Some(1),
        _ => None,
    }
}

/// What is not text becomes U+FFFD, which does no harm in a comment or in another column.
fn text(encoding: Encoding, units: &[u16]) -> String {
    if encoding != Encoding::Utf8 {
        return String::from_utf16_lossy(units);
    }
    let bytes: Vec<u8> = units.iter().map(|&unit| unit as u8).collect();
    let mut line = String::new();
    for chunk in bytes.utf8_chunks() {
        line.push_str(chunk.valid());
        // What Windows-1252 has for the primes, quotes and spaces that scrambles contain.
        line.extend(chunk.invalid().iter().map(|byte| match byte {
            0x91 => '‘',
            0x92 | 0xb4 => '’',
            0x93 => '“',
            0x94 => '”',
            0xa0 => ' ',
            0xb2 => '²',
            _ => char::REPLACEMENT_CHARACTER,
        }));
    }
    line
}
