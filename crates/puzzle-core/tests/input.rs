//! Files as people save them give the same inputs as clean ones.

use std::io::{BufReader, Read, repeat};

use puzzle_core::Diagnostic;
use puzzle_core::input::{Lines, MAX_LINE_BYTES};

const CLEAN: &str = "R U R’\nF2 D\n";

fn inputs(file: impl Read, buffer: usize) -> Vec<(usize, String)> {
    let lines = Lines::new(BufReader::with_capacity(buffer, file));
    lines
        .map(|line| (line.number, line.text.unwrap_or_else(|error| error.kind().to_owned())))
        .collect()
}

#[test]
fn every_way_of_saving_reads_alike() {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(unit).collect::<Vec<_>>()
    };
    let texts = [
        "\u{feff}R U R’\r\nF2 D\r\n",
        "R U R’\rF2 D",
        "R\u{a0}U R’  \n\tF2 D\u{a0}\n\n\n",
        "\"R U R’\"\n'F2 D'\n",
        "1. R U R’\n2) F2 D # easy\n# the end",
    ];
    let files = texts.iter().flat_map(|text| {
        let marked = format!("\u{feff}{text}");
        [
            text.as_bytes().to_vec(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
        ]
    });
    for file in files.chain([b"R\xa0U R\x92\nF2 D\n# caf\xe9".to_vec()]) {
        for buffer in [1, 3, 8192] {
            assert_eq!(inputs(&file[..], buffer), inputs(CLEAN.as_bytes(), 8192), "{file:?}");
        }
    }
}

#[test]
fn skipped_lines_still_count() {
    assert_eq!(inputs(&b"# title\r\n\r\nR\n"[..], 64), [(3, "R".to_owned())]);
}

#[test]
fn a_bad_line_does_not_lose_the_rest() {
    let endless = repeat(b'R').take(3 * MAX_LINE_BYTES as u64);
    let file = endless.chain(&b"\r\nU \xff\nF"[..]);
    assert_eq!(
        inputs(file, 8192),
        [(1, "line_too_long"), (2, "bad_encoding"), (3, "F")]
            .map(|(number, text)| (number, text.to_owned()))
    );
}
