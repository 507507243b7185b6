//! A table's header is accepted only if it is exactly as it would be written, and the value of an
//! option prints as text that reads back the same.

use puzzle_core::cube::cache::TableFileHeader;

use crate::option_values;

/// Reads `bytes` as the start of a table's file, and as a time, a size and each kind of name.
pub fn check(bytes: &[u8]) {
    assert!(bytes.len() >= TableFileHeader::BYTES || TableFileHeader::parse(bytes).is_err());
    // A header is mostly zeros, which a fuzzer is slow to find.
    let mut padded = bytes.to_vec();
    padded.resize(bytes.len().max(TableFileHeader::BYTES), 0);
    if let Ok(header) = TableFileHeader::parse(&padded) {
        assert_eq!(header.to_bytes(), padded[..TableFileHeader::BYTES]);
    }
    option_values::check(&String::from_utf8_lossy(bytes));
}
