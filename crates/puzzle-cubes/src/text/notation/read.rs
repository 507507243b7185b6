//! Reads one move, or applies a text of moves to a cube, with no heap.

use core::str::FromStr;

use puzzle_base::NameError;

use super::effect::NetEffect;
use super::error::MovesError;
use super::scanner::single_move;
use crate::model::{Cube, Move, PocketCube, Size};

impl Cube {
    /// The solved cube after the moves in `text`. It needs no heap.
    ///
    /// # Errors
    /// If the text is not notation, or is past one of its limits.
    pub fn from_moves(text: &str) -> Result<Self, MovesError> {
        Self::SOLVED.apply_text(text)
    }

    /// This cube after the moves in `text`, as it is held at their end. It needs no heap.
    ///
    /// # Errors
    /// If the text is not notation, or is past one of its limits.
    pub fn apply_text(self, text: &str) -> Result<Self, MovesError> {
        Ok(NetEffect::parse(text, Size::Three)?.on(self))
    }
}

impl PocketCube {
    /// The solved cube after the moves in `text`. It needs no heap.
    ///
    /// # Errors
    /// If the text is not notation, is past one of its limits, or has a wide or slice move.
    pub fn from_moves(text: &str) -> Result<Self, MovesError> {
        Self::SOLVED.apply_text(text)
    }

    /// This cube after the moves in `text`, as it is held at their end. It needs no heap.
    ///
    /// # Errors
    /// If the text is not notation, is past one of its limits, or has a wide or slice move.
    pub fn apply_text(self, text: &str) -> Result<Self, MovesError> {
        Ok(Self::from(NetEffect::parse(text, Size::Two)?.on(Cube(self.0))))
    }
}

impl FromStr for Move {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        single_move(text).ok_or(NameError::new("one move", "the likes of R, U', Fw2, M or x"))
    }
}
