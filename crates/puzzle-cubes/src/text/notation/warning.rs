use core::fmt;

use super::effect::NetEffect;
use super::parser;

/// Notation that is read, but that people also write with another meaning.
///
/// ```
/// use puzzle_cubes::MovesWarning;
///
/// assert!(MovesWarning::find("(R U)x6").is_some());
/// assert!(MovesWarning::find("(R U)6").is_none());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MovesWarning {
    bracket_at: usize,
}

impl MovesWarning {
    /// The first warning about `text`, if it is moves and has one.
    pub fn find(text: &str) -> Option<Self> {
        // This saves a second parse of nearly every text.
        if !text.contains([')', ']']) || !text.contains(['x', 'X']) {
            return None;
        }
        parser::repeat_like_rotation::<NetEffect>(text).map(|bracket_at| Self { bracket_at })
    }
}

impl fmt::Display for MovesWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "the x after the bracket at character {} is read as a rotation of the cube; \
             to repeat moves, write (R U)6 or (R U)*6",
            self.bracket_at + 1
        )
    }
}
