//! A `.SOL` file that is accepted is written back as the same turns.

use puzzle_core::cube::sol::{self, Instructions};

use crate::errors::accepted;

/// Reads `bytes` as a solution in plain language.
pub fn check(bytes: &[u8]) {
    let text = &*String::from_utf8_lossy(bytes);
    let Some(turns) = accepted(sol::read(text), text) else { return };
    let written = Instructions::new(turns.iter().copied()).to_string();
    for same in [written, text.to_ascii_uppercase(), text.replace('\n', "\r\n")] {
        assert_eq!(sol::read(&same).as_ref(), Ok(&turns));
    }
}
