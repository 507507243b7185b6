//! A file of inputs reads the same in every encoding, with any line ends, in pieces of any size.

use std::io::BufReader;

use puzzle_core::Diagnostic;
use puzzle_core::input::Lines;

use crate::refusal::accepted;

/// Each line's number, and its text or the kind of its error.
type Inputs = Vec<(usize, Result<String, &'static str>)>;

pub fn check(bytes: &[u8]) {
    let inputs = read(bytes, 4096);
    assert!(inputs.is_sorted_by(|one, next| one.0 < next.0));
    for text in inputs.iter().filter_map(|(_, text)| text.as_ref().ok()) {
        assert!(!text.is_empty() && text.trim() == text && !text.contains(['\n', '\r']));
    }
    assert_eq!(read(bytes, 3), inputs);

    // With a byte-order mark, so that no encoding has to be guessed.
    let text = format!("\u{feff}{}", String::from_utf8_lossy(bytes).replace('\r', "\n"));
    let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let expected = read(text.as_bytes(), 4096);
    for saved in [
        text.replace('\n', "\r\n").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        format!("{text}\n\n# the end").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(read(&saved, 5), expected);
    }
}

fn read(bytes: &[u8], piece: usize) -> Inputs {
    let lines = Lines::new(BufReader::with_capacity(piece, bytes));
    let entry = |number, text: Result<String, _>| {
        let kind = text.as_ref().map_or_else(Diagnostic::kind, |_| "");
        (number, accepted(text, "").ok_or(kind))
    };
    lines.map(|line| entry(line.number, line.text)).collect()
}
