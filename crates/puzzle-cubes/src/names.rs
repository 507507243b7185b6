//! Reading the vocabulary from its names.

use core::str::FromStr;

use puzzle_base::NameError;

use crate::notation::single_move;
use crate::{Move, Size};

/// Reads `3`, `3x3` or `3x3x3`.
impl FromStr for Size {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let sides = || text.trim().splitn(3, ['x', 'X']);
        (Self::ALL.iter().copied().find(|size| sides().all(|side| side == size.name())))
            .ok_or(NameError::new("a size of cube", "2 or 3"))
    }
}

impl FromStr for Move {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        single_move(text).ok_or(NameError::new("one move", "the likes of R, U', Fw2, M or x"))
    }
}
