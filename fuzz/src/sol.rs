//! Text files: a `.SOL` file that is accepted is written back as the same turns, and a file of
//! inputs reads the same however it is saved.

use puzzle_core::cube::sol::{self, Instructions};

use crate::lines;
use crate::refusal::accepted;

/// Reads `bytes` as a solution in plain language, and as a file of inputs.
pub fn check(bytes: &[u8]) {
    lines::check(bytes);
    let text = &*String::from_utf8_lossy(bytes);
    let Some(turns) = accepted(sol::read(text), text) else { return };
    let written = Instructions::new(turns.iter().copied()).to_string();
    for same in [written, text.to_ascii_uppercase(), text.replace('\n', "\r\n")] {
        assert_eq!(sol::read(&same).as_ref(), Ok(&turns));
    }
}
