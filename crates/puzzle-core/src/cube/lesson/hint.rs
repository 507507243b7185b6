use alloc::string::String;
use core::fmt;

use crate::cube::Moves;

/// Help with the current step, as far as it has been asked for. It prints as a line for each level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub(super) level: usize,
    pub(super) look: String,
    pub(super) why: String,
    pub(super) moves: Moves,
}

impl Hint {
    /// The level at which it tells all.
    pub const MAX_LEVEL: usize = 3;

    /// How much it tells: 1 is what to look for, 2 adds which sequence, and 3 the moves.
    pub fn level(&self) -> usize {
        self.level
    }

    /// What to look for.
    pub fn look(&self) -> &str {
        &self.look
    }

    /// From level 2, which sequence to use and what it does.
    pub fn why(&self) -> Option<&str> {
        (self.level >= 2).then_some(&self.why)
    }

    /// At level 3, the moves that are left of the step, for the cube as it is now held.
    pub fn moves(&self) -> Option<&Moves> {
        (self.level >= Self::MAX_LEVEL).then_some(&self.moves)
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.look())?;
        self.why().map_or(Ok(()), |why| write!(f, "\n{why}"))?;
        self.moves().map_or(Ok(()), |moves| write!(f, "\n{moves}"))
    }
}
