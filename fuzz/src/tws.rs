//! A `.tws` definition that is accepted is a puzzle whose states print as themselves and are solved.

use puzzle_core::twisty::Puzzle;

use crate::twisty;

/// Reads `bytes` as a definition of twsearch, a state and moves.
pub fn check(bytes: &[u8]) {
    twisty::check(&String::from_utf8_lossy(bytes), Puzzle::from_tws);
}
