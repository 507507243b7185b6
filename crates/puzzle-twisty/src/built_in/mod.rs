//! The puzzles that are known by name.

use alloc::sync::Arc;

use crate::puzzle::Puzzle;

/// The names of the built-in puzzles.
pub const BUILT_IN: &[&str] = &["pyraminx", "skewb"];

/// Each one's definition, and the fewest moves that the WCA lets a scramble be from solved.
const DEFINITIONS: [(&str, usize); 2] =
    [(include_str!("pyraminx.tws"), 6), (include_str!("skewb.tws"), 7)];

impl Puzzle {
    /// The puzzle with one of the names in [`BUILT_IN`], in either case.
    pub fn built_in(name: &str) -> Option<Self> {
        let (text, distance) =
            DEFINITIONS[BUILT_IN.iter().position(|own| own.eq_ignore_ascii_case(name.trim()))?];
        let mut puzzle = Self::from_tws(text).ok()?;
        Arc::make_mut(&mut puzzle.0).scramble_distance = distance;
        Some(puzzle)
    }
}
