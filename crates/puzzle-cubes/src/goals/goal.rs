use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::error::{Expected, ParseError};
use super::{Piece, PieceSet};
use crate::algebra::{Cubies, Symmetry};
use crate::{Cube, Face};

/// The part of the cube that is to be solved.
///
/// The named goals are written `cross`, `xcross`, `eo` and `eoline`, with a face as in `cross:U`.
/// The default face is F for `eo`, and D for the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Goal(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Kind {
    Cross(Face),
    XCross(Face),
    Eo(Face),
    EoLine(Face),
    Custom(Pattern),
}

/// One way to meet a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Pattern {
    pub(super) solved: PieceSet,
    pub(super) oriented: PieceSet,
}

impl Goal {
    /// The names of the goals that can be written as text.
    pub const NAMES: &[&str] = &["cross", "xcross", "eo", "eoline"];

    /// The four edges of `face` are solved.
    pub const fn cross(face: Face) -> Self {
        Self(Kind::Cross(face))
    }

    /// The cross on `face` is solved, with any one of its corners and the middle edge next to that.
    pub const fn xcross(face: Face) -> Self {
        Self(Kind::XCross(face))
    }

    /// Every edge can be solved with no quarter turn of `face` or of its opposite.
    pub const fn eo(face: Face) -> Self {
        Self(Kind::Eo(face))
    }

    /// The edges are oriented for F and B, and the front and back edges of `face` are solved.
    ///
    /// When `face` is F or B, they are oriented for U and D, and the line runs from top to bottom.
    pub const fn eoline(face: Face) -> Self {
        Self(Kind::EoLine(face))
    }

    /// The pieces of `solved` are solved, and those of `oriented` are oriented wherever they are.
    ///
    /// An oriented edge can be solved with no quarter turn of F or B. An oriented corner has its
    /// top or bottom colour on the top or the bottom.
    pub const fn pieces(solved: PieceSet, oriented: PieceSet) -> Self {
        Self(Kind::Custom(Pattern { solved, oriented }))
    }

    /// Whether `cube` meets this goal.
    pub fn is_met(self, cube: Cube) -> bool {
        let cubies = self.view().cubies(&cube.0);
        self.patterns().iter().any(|pattern| pattern.is_met(&cubies))
    }

    /// The rotation after which [`Goal::patterns`] apply.
    pub(super) fn view(self) -> Symmetry {
        let carrying = |pairs: &[(Face, Face)]| {
            let fits = |view: &Symmetry| pairs.iter().all(|&(from, to)| view.face(from) == to);
            Symmetry::all().filter(|view| !view.is_reflection()).find(fits).unwrap_or_default()
        };
        match self.0 {
            Kind::Cross(face) | Kind::XCross(face) => carrying(&[(face, Face::D)]),
            Kind::Eo(face) => carrying(&[(face, Face::F)]),
            Kind::EoLine(face) => {
                let front = if face.axis() == Face::F.axis() { Face::U } else { Face::F };
                carrying(&[(face, Face::D), (front, Face::F)])
            }
            Kind::Custom(_) => Symmetry::IDENTITY,
        }
    }

    /// The goal is met when any of these is.
    pub(super) fn patterns(self) -> Vec<Pattern> {
        use Face::{B, D, F, L, R, U};
        let layer = PieceSet::layer;
        let cross = layer(D) & PieceSet::EDGES;
        let solving = |solved| Pattern { solved, oriented: PieceSet::NONE };
        let eo_and = |solved| Pattern { solved, oriented: PieceSet::EDGES };
        match self.0 {
            Kind::Cross(_) => vec![solving(cross)],
            Kind::XCross(_) => [(F, R), (R, B), (B, L), (L, F)]
                .map(|(one, other)| solving(cross | (layer(one) & layer(other) & !layer(U))))
                .into(),
            Kind::Eo(_) => vec![eo_and(PieceSet::NONE)],
            Kind::EoLine(_) => vec![eo_and(cross & (layer(F) | layer(B)))],
            Kind::Custom(pattern) => vec![pattern],
        }
    }
}

impl Pattern {
    fn is_met(self, cubies: &Cubies) -> bool {
        let is_oriented = |piece: Piece| piece.locate(cubies).1 == 0;
        PieceSet::solved_in(Cube(*cubies)).contains(self.solved)
            && self.oriented.iter().all(is_oriented)
    }
}

impl FromStr for Goal {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (name, face) = text.split_once(':').map_or((text, None), |(name, f)| (name, Some(f)));
        let (goal, default): (fn(Face) -> Self, _) = match &*name.trim().to_ascii_lowercase() {
            "cross" => (Self::cross, Face::D),
            "xcross" => (Self::xcross, Face::D),
            "eo" => (Self::eo, Face::F),
            "eoline" => (Self::eoline, Face::D),
            _ => return Err(Expected::Goal.but_found(name, 0)),
        };
        let Some(word) = face else { return Ok(goal(default)) };
        word.parse().map(goal).map_err(|_| Expected::Face.but_found(word, name.chars().count() + 1))
    }
}

impl fmt::Display for Goal {
    /// A named goal is written so that it reads back.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Kind::Cross(face) => write!(f, "cross:{face}"),
            Kind::XCross(face) => write!(f, "xcross:{face}"),
            Kind::Eo(face) => write!(f, "eo:{face}"),
            Kind::EoLine(face) => write!(f, "eoline:{face}"),
            Kind::Custom(Pattern { solved, oriented }) => {
                write!(f, "solved [{solved}], oriented [{oriented}]")
            }
        }
    }
}
