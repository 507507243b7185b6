use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use crate::model::{Cube, Cubies, Face, Piece, PieceSet, Symmetry};

/// The part of the cube that is to be solved.
///
/// The named goals are written `cross`, `xcross`, `eo` and `eoline`, with a face as in `cross:U`.
/// The default face is F for `eo`, and D for the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Goal(GoalKind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum GoalKind {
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
        Self(GoalKind::Cross(face))
    }

    /// The cross on `face` is solved, with any one of its corners and the middle edge next to that.
    pub const fn xcross(face: Face) -> Self {
        Self(GoalKind::XCross(face))
    }

    /// Every edge can be solved with no quarter turn of `face` or of its opposite.
    pub const fn eo(face: Face) -> Self {
        Self(GoalKind::Eo(face))
    }

    /// The edges are oriented for F and B, and the front and back edges of `face` are solved.
    ///
    /// When `face` is F or B, they are oriented for U and D, and the line runs from top to bottom.
    pub const fn eoline(face: Face) -> Self {
        Self(GoalKind::EoLine(face))
    }

    /// The pieces of `solved` are solved, and those of `oriented` are oriented wherever they are.
    ///
    /// An oriented edge can be solved with no quarter turn of F or B. An oriented corner has its
    /// top or bottom colour on the top or the bottom.
    pub const fn pieces(solved: PieceSet, oriented: PieceSet) -> Self {
        Self(GoalKind::Custom(Pattern { solved, oriented }))
    }

    /// Whether `cube` meets this goal.
    pub fn is_met(self, cube: Cube) -> bool {
        let cubies = self.rotation().cubies(&cube.0);
        self.patterns().iter().any(|pattern| pattern.is_met(&cubies))
    }

    /// The rotation after which [`Goal::patterns`] apply.
    pub(super) fn rotation(self) -> Symmetry {
        let mapping = |pairs: &[(Face, Face)]| {
            let fits =
                |rotation: &Symmetry| pairs.iter().all(|&(from, to)| rotation.face(from) == to);
            Symmetry::all()
                .filter(|rotation| !rotation.is_reflection())
                .find(fits)
                .unwrap_or_default()
        };
        match self.0 {
            GoalKind::Cross(face) | GoalKind::XCross(face) => mapping(&[(face, Face::D)]),
            GoalKind::Eo(face) => mapping(&[(face, Face::F)]),
            GoalKind::EoLine(face) => {
                let front = if face.axis() == Face::F.axis() { Face::U } else { Face::F };
                mapping(&[(face, Face::D), (front, Face::F)])
            }
            GoalKind::Custom(_) => Symmetry::IDENTITY,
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
            GoalKind::Cross(_) => vec![solving(cross)],
            GoalKind::XCross(_) => [(F, R), (R, B), (B, L), (L, F)]
                .map(|(one, other)| solving(cross | (layer(one) & layer(other) & !layer(U))))
                .into(),
            GoalKind::Eo(_) => vec![eo_and(PieceSet::NONE)],
            GoalKind::EoLine(_) => vec![eo_and(cross & (layer(F) | layer(B)))],
            GoalKind::Custom(pattern) => vec![pattern],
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

impl fmt::Display for Goal {
    /// A named goal is written so that it reads back.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            GoalKind::Cross(face) => write!(f, "cross:{face}"),
            GoalKind::XCross(face) => write!(f, "xcross:{face}"),
            GoalKind::Eo(face) => write!(f, "eo:{face}"),
            GoalKind::EoLine(face) => write!(f, "eoline:{face}"),
            GoalKind::Custom(Pattern { solved, oriented }) => {
                write!(f, "solved [{solved}], oriented [{oriented}]")
            }
        }
    }
}
