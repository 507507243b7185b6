//! Reading the vocabulary from its names.

use core::str::FromStr;

use puzzle_base::{NameError, named};

use crate::notation::single_move;
use crate::{Face, Layers, Metric, Move, Size, Turn};

/// The character that is all of `text`.
pub(crate) fn only_letter(text: &str) -> Option<char> {
    text.trim().parse().ok()
}

/// Reads a letter or a name, such as `U`, `top` or `up`.
impl FromStr for Face {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        (only_letter(text).and_then(Self::from_letter))
            .or_else(|| named(text, &Self::ALL, Self::name))
            .or_else(|| named(text, &[(Self::U, "up"), (Self::D, "down")], |x| x.1).map(|x| x.0))
            .ok_or(NameError::new("a face", "U, R, F, D, L or B"))
    }
}

impl FromStr for Metric {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        named(text, Self::ALL, Self::name)
            .ok_or(NameError::new("a metric", "htm, qtm, axial or axial-qtm"))
    }
}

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

impl FromStr for Turn {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        (single_move(text).filter(|step| step.layers() == Layers::Face).map(Move::direction))
            .ok_or(NameError::new("one face turn", "the likes of R, U' or F2"))
    }
}
