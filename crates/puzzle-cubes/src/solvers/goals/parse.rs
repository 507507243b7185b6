//! Reads goals and sets of pieces from text.

use alloc::string::String;
use core::error::Error;
use core::fmt;
use core::ops::Range;
use core::str::FromStr;

use puzzle_base::Diagnostic;

use super::goal::Goal;
use crate::model::{Face, Piece, PieceSet};

impl FromStr for Goal {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (name, face) = text.split_once(':').map_or((text, None), |(name, f)| (name, Some(f)));
        let (goal, default): (fn(Face) -> Self, _) = match &*name.trim().to_ascii_lowercase() {
            "cross" => (Self::cross, Face::D),
            "xcross" => (Self::xcross, Face::D),
            "eo" => (Self::eo, Face::F),
            "eoline" => (Self::eoline, Face::D),
            _ => return Err(ExpectedWord::Goal.but_found(name, 0)),
        };
        let Some(word) = face else { return Ok(goal(default)) };
        word.parse()
            .map(goal)
            .map_err(|_| ExpectedWord::Face.but_found(word, name.chars().count() + 1))
    }
}

impl FromStr for PieceSet {
    type Err = ParseError;

    /// Reads names apart by spaces or commas. The letters of a name may come in any order.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut pieces = Self::NONE;
        let mut start = 0;
        for word in text.split(|symbol: char| symbol.is_whitespace() || symbol == ',') {
            if !word.is_empty() {
                let piece = Piece::from_name(word);
                let piece = piece.ok_or_else(|| ExpectedWord::Piece.but_found(word, start))?;
                pieces = pieces | Self::only(piece);
            }
            start += word.chars().count() + 1;
        }
        Ok(pieces)
    }
}

/// Text that names no [`Goal`] or no [`PieceSet`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    expected: ExpectedWord,
    excerpt: String,
    span: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ExpectedWord {
    Goal,
    Face,
    Piece,
}

impl ExpectedWord {
    fn description(self) -> &'static str {
        match self {
            Self::Goal => "a goal: use cross, xcross, eo or eoline, alone or as in cross:U",
            Self::Face => "a face: use U, R, F, D, L or B",
            Self::Piece => "a piece: name an edge as in UF, or a corner as in URF",
        }
    }

    /// The error for `word`, which starts at character `start`.
    fn but_found(self, word: &str, start: usize) -> ParseError {
        let span = start..start + word.chars().count();
        ParseError { expected: self, excerpt: word.chars().take(20).collect(), span }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} is not {}", self.excerpt, self.expected.description())
    }
}

impl Error for ParseError {}

impl Diagnostic for ParseError {
    fn kind(&self) -> &'static str {
        match self.expected {
            ExpectedWord::Goal => "unknown_goal",
            ExpectedWord::Face => "unknown_face",
            ExpectedWord::Piece => "unknown_piece",
        }
    }

    fn span(&self) -> Option<Range<usize>> {
        Some(self.span.clone())
    }
}
