//! Any readings give a legal cube, and one that is sure is the same cube when its colours are
//! written out and scanned again. A layout that is accepted is written back as the same layout.

use puzzle_core::cube::scan::{Layout, Readings};
use puzzle_core::input::{Lines, ScanParser};

use crate::errors::accepted;

/// Reads `bytes` as a layout, as a file of colours or of likelihoods, and as raw readings.
pub fn check(bytes: &[u8]) {
    let text = &*String::from_utf8_lossy(bytes);
    if let Some(layout) = accepted(text.parse::<Layout>(), text) {
        assert_eq!(layout.to_string().parse(), Ok(layout));
    }
    let parsers: [ScanParser; 2] = [str::parse, Readings::parse_likelihoods];
    for parse in parsers {
        accepted(parse(text), text);
        let mut lines = Lines::new(bytes).scans(parse).ids(bytes.len() % 5 == 4);
        if let Some(column) = ["1", "2", "seen"].get((bytes.len() % 8).wrapping_sub(5)) {
            lines = lines.column(column.parse().unwrap());
        }
        let texts = lines.filter_map(|line| accepted(line.text, ""));
        texts
            .filter_map(|text| accepted(parse(&text), &text))
            .take(2)
            .for_each(|it| check_scan(&it));
    }
    let colours = bytes.as_chunks().0.iter().map(|&rgb| (rgb != [b'?'; 3]).then_some(rgb));
    if let Ok(readings) = Readings::from_colours(colours) {
        check_scan(&readings);
    }
}

fn check_scan(readings: &Readings) {
    let scan = readings.scan();
    let stickers = scan.stickers();
    assert_eq!(stickers.checked().as_ref(), Ok(&stickers));
    assert!(scan.doubtful().iter().all(|index| index < readings.size().stickers()));
    if scan.is_sure() {
        let colour = |&letter: &char| scan.colours()["URFDLB".find(letter).unwrap()];
        let again = Readings::from_colours(stickers.symbols().iter().map(colour)).unwrap().scan();
        assert!(!again.is_sure() || again.stickers() == stickers);
    }
}
