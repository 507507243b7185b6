//! Reading the vocabulary from its names.

use core::str::FromStr;

use puzzle_base::Diagnostic;

use crate::notation::single_move;
use crate::{Face, Layers, Metric, Move, Size, Turn};

/// A word that is not the name of what was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not {what}: use {choices}")]
pub struct UnknownName {
    what: &'static str,
    choices: &'static str,
}

impl UnknownName {
    pub(crate) const fn new(what: &'static str, choices: &'static str) -> Self {
        Self { what, choices }
    }
}

impl Diagnostic for UnknownName {
    fn kind(&self) -> &'static str {
        "unknown_name"
    }
}

/// The one of `all` with this name, in either case.
pub(crate) fn named<T: Copy>(text: &str, all: &[T], name: impl Fn(T) -> &'static str) -> Option<T> {
    all.iter().copied().find(|&each| name(each).eq_ignore_ascii_case(text.trim()))
}

/// The character that is all of `text`.
pub(crate) fn only_letter(text: &str) -> Option<char> {
    text.trim().parse().ok()
}

/// Reads a letter or a name, such as `U`, `top` or `up`.
impl FromStr for Face {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        (only_letter(text).and_then(Self::from_letter))
            .or_else(|| named(text, &Self::ALL, Self::name))
            .or_else(|| named(text, &[(Self::U, "up"), (Self::D, "down")], |x| x.1).map(|x| x.0))
            .ok_or(UnknownName::new("a face", "U, R, F, D, L or B"))
    }
}

impl FromStr for Metric {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        named(text, Self::ALL, Self::name)
            .ok_or(UnknownName::new("a metric", "htm, qtm, axial or axial-qtm"))
    }
}

/// Reads `3`, `3x3` or `3x3x3`.
impl FromStr for Size {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let sides = || text.trim().splitn(3, ['x', 'X']);
        (Self::ALL.iter().copied().find(|size| sides().all(|side| side == size.name())))
            .ok_or(UnknownName::new("a size of cube", "2 or 3"))
    }
}

impl FromStr for Move {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        single_move(text).ok_or(UnknownName::new("one move", "the likes of R, U', Fw2, M or x"))
    }
}

impl FromStr for Turn {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        (single_move(text).filter(|step| step.layers() == Layers::Face).map(Move::direction))
            .ok_or(UnknownName::new("one face turn", "the likes of R, U' or F2"))
    }
}
