//! `KPuzzle` JSON that is accepted is a puzzle whose states print as themselves and are solved.

use puzzle_core::twisty::parse;

use crate::twisty;

/// Reads `bytes` as a definition of cubing.js, a state and moves.
pub fn check(bytes: &[u8]) {
    twisty::check(&String::from_utf8_lossy(bytes), parse);
}
