//! Reads goals and sets of pieces from text.

use alloc::string::String;
use core::error::Error;
use core::fmt;
use core::ops::Range;
use core::str::FromStr;

use puzzle_base::{Diagnostic, named};

use super::goal::{Goal, Side};
use super::shape::Shape;
use crate::drawing::Colour;
use crate::model::{Face, Piece, PieceSet};
use crate::text::words::{split, words};

impl FromStr for Goal {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut parts = split(text, 0, |symbol| symbol == ':');
        let (name, _) = parts.next().unwrap_or_default();
        let names = Shape::NAMES.iter().copied().zip(Shape::ALL).chain(Shape::ALIASES);
        match names.into_iter().find(|(own, _)| own.eq_ignore_ascii_case(name.trim())) {
            Some((_, shape)) => named_goal(shape, parts),
            None => listed_goal(text).unwrap_or_else(|| Err(ExpectedWord::Goal.but_found(name, 0))),
        }
    }
}

/// The goal of `shape`, whose name is followed by a face, by slots, or by both.
fn named_goal<'a>(
    shape: Shape,
    parts: impl Iterator<Item = (&'a str, usize)>,
) -> Result<Goal, ParseError> {
    let mut parts = parts.peekable();
    let has_slots = shape.slots(Face::D) != PieceSet::NONE;
    let is_slot =
        |text: &str| has_slots && words(text, 0, ",+").any(|it| Piece::from_name(it.0).is_some());
    let side = parts.next_if(|&(text, _)| !is_slot(text) && shape != Shape::HalfTurns);
    let side = side.map(|(word, start)| {
        read_side(word).ok_or_else(|| ExpectedWord::Face.but_found(word, start))
    });
    let (mut side, mut slots) = (side.transpose()?, PieceSet::NONE);
    if let Some((text, start)) = parts.next_if(|_| has_slots) {
        slots = read_pieces(text, start)?;
        let suits = |face: &Face| shape.slots(*face).contains(slots);
        if shape == Shape::SmallBlock && side.is_none() {
            side = [Face::D, Face::U].into_iter().find(suits).map(Side::Face);
        }
        // Only the cube knows where a colour is.
        let known = side.map(|side| if let Side::Colour(_) = side { Side::Any } else { side });
        let is_on_face =
            known.unwrap_or(Side::Face(shape.default_face())).faces().any(|it| suits(&it));
        if !is_on_face || slots == PieceSet::NONE || (slots.count() > 1 && !shape.has_pairs()) {
            return Err(ExpectedWord::Slot.but_found(text, start));
        }
    }
    match parts.next() {
        Some((text, start)) => Err(ExpectedWord::End.but_found(text, start)),
        None => Ok(Goal::named(shape, side.unwrap_or(Side::Face(shape.default_face())), slots)),
    }
}

fn read_side(word: &str) -> Option<Side> {
    let colour = || named(word, Colour::ALL, Colour::name).map(Side::Colour);
    let any = || named(word, &[Side::Any], |_| "any");
    word.parse().ok().map(Side::Face).or_else(colour).or_else(any)
}

/// The goal of a list such as `UF UR` or `solved [DF], oriented [UF]`, if `text` starts like one.
fn listed_goal(text: &str) -> Option<Result<Goal, ParseError>> {
    let mut words = words(text, 0, ",+:[]").peekable();
    let list_of = |word| named(word, &[(0, "solved"), (0, "pieces"), (1, "oriented")], |it| it.1);
    words.peek().filter(|(word, _)| list_of(word).is_some() || Piece::from_name(word).is_some())?;
    let (mut lists, mut current) = ([PieceSet::NONE; 2], 0);
    for (word, start) in words {
        match (list_of(word), read_pieces(word, start)) {
            (Some((list, _)), _) => current = list,
            (None, Ok(piece)) => lists[current] = lists[current] | piece,
            (None, Err(error)) => return Some(Err(error)),
        }
    }
    // A word alone, such as "solved", is more likely a slip than a goal that is always met.
    (lists != [PieceSet::NONE; 2] || text.contains('['))
        .then_some(Ok(Goal::pieces(lists[0], lists[1])))
}

fn read_pieces(text: &str, start: usize) -> Result<PieceSet, ParseError> {
    words(text, start, ",+").try_fold(PieceSet::NONE, |pieces, (word, start)| {
        let piece =
            Piece::from_name(word).ok_or_else(|| ExpectedWord::Piece.but_found(word, start))?;
        Ok(pieces | PieceSet::only(piece))
    })
}

impl FromStr for PieceSet {
    type Err = ParseError;

    /// Reads names apart by spaces or commas. The letters of a name may come in any order.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_pieces(text, 0)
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
    Slot,
    End,
}

impl ExpectedWord {
    fn description(self) -> &'static str {
        match self {
            Self::Goal => {
                "a goal: use cross, xcross, eo, eoline, pair, f2l, oll, 2x2x2, 2x2x3, roux, roux2, \
                 domino or htr, alone or as in cross:U, or a list of pieces"
            }
            Self::Face => "a face: use U, R, F, D, L or B, a colour such as white, or any",
            Self::Piece => "a piece: name an edge as in UF, or a corner as in URF",
            Self::Slot => {
                "a slot of this goal on its face: a pair has a middle edge, as in xcross:D:FR, a \
                 2x2x2 a corner, and any other block an edge of the face"
            }
            Self::End => "a part of this goal: it has no more faces or slots",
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
            ExpectedWord::Goal | ExpectedWord::End => "unknown_goal",
            ExpectedWord::Face => "unknown_face",
            ExpectedWord::Piece | ExpectedWord::Slot => "unknown_piece",
        }
    }

    fn span(&self) -> Option<Range<usize>> {
        Some(self.span.clone())
    }
}
