//! The two sides.

use puzzle_core::bridgit::Side;

/// One of the two sides. Where there may be none, 0 stands for that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(i32)]
pub enum puzzles_bridgit_side {
    /// Joins top to bottom, and usually starts.
    Down = 1,
    /// Joins left to right.
    Across = 2,
}

impl From<puzzles_bridgit_side> for Side {
    fn from(side: puzzles_bridgit_side) -> Self {
        match side {
            puzzles_bridgit_side::Down => Self::Down,
            puzzles_bridgit_side::Across => Self::Across,
        }
    }
}

pub(crate) fn number_of(side: Side) -> i32 {
    match side {
        Side::Down => puzzles_bridgit_side::Down as i32,
        Side::Across => puzzles_bridgit_side::Across as i32,
    }
}
