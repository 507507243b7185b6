use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::placement::{Orientation, Placement, Slack};
use super::shape::{self, Shape};
use crate::drawing::{Colour, Scheme};
use crate::model::{Cube, Face, PieceSet, Symmetry};

/// The part of the cube that is to be solved.
///
/// A goal is written as one of [`Goal::NAMES`], and then perhaps a face and a slot: `f2l`, `cross:U`,
/// `xcross:white:FR` or `2x2x2:any`. A list of pieces, such as `DF DB URF`, is a goal too. The default
/// face is F for `eo`, and D for the others.
///
/// A [`Cube`] has no colours, so here a colour is that of the default [`Scheme`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Goal(GoalKind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum GoalKind {
    Named {
        shape: Shape,
        side: Side,
        slots: PieceSet,
        /// The pairs that `pair` found solved, and must leave so.
        kept: PieceSet,
    },
    Custom {
        solved: PieceSet,
        oriented: PieceSet,
    },
}

/// The face of a goal, as it was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Side {
    Face(Face),
    Colour(Colour),
    Any,
}

impl Goal {
    /// The names of the goals that can be written as text.
    pub const NAMES: &[&str] = Shape::NAMES;

    /// The four edges of `face` are solved.
    pub const fn cross(face: Face) -> Self {
        Self::named(Shape::Cross, Side::Face(face), PieceSet::NONE)
    }

    /// The cross on `face` is solved, with any one of its corners and the middle edge next to that.
    pub const fn xcross(face: Face) -> Self {
        Self::named(Shape::XCross, Side::Face(face), PieceSet::NONE)
    }

    /// Every edge can be solved with no quarter turn of `face` or of its opposite.
    pub const fn eo(face: Face) -> Self {
        Self::named(Shape::Eo, Side::Face(face), PieceSet::NONE)
    }

    /// The edges are oriented for F and B, and the front and back edges of `face` are solved.
    ///
    /// When `face` is F or B, they are oriented for U and D, and the line runs from top to bottom.
    pub const fn eoline(face: Face) -> Self {
        Self::named(Shape::EoLine, Side::Face(face), PieceSet::NONE)
    }

    /// The pieces of `solved` are solved, and those of `oriented` are oriented wherever they are.
    ///
    /// An oriented edge can be solved with no quarter turn of F or B. An oriented corner has its
    /// top or bottom colour on the top or the bottom.
    pub const fn pieces(solved: PieceSet, oriented: PieceSet) -> Self {
        Self(GoalKind::Custom { solved, oriented })
    }

    pub(super) const fn named(shape: Shape, side: Side, slots: PieceSet) -> Self {
        Self(GoalKind::Named { shape, side, slots, kept: PieceSet::NONE })
    }

    /// Whether `cube` meets this goal.
    pub fn is_met(self, cube: Cube) -> bool {
        self.placements().iter().any(|placement| placement.is_met(cube))
    }

    /// Its face, unless that is a colour or `any`, or it has none.
    pub fn face(self) -> Option<Face> {
        match self.0 {
            GoalKind::Named { shape, side: Side::Face(face), .. } if shape != Shape::HalfTurns => {
                Some(face)
            }
            _ => None,
        }
    }

    /// The edges or the corner that name its slots. It is empty if any slot will do.
    pub fn slots(self) -> PieceSet {
        if let GoalKind::Named { slots, .. } = self.0 { slots } else { PieceSet::NONE }
    }

    /// This goal with the face and the slot of `placement`, which is one of its own.
    pub(crate) fn at(self, placement: &Placement) -> Self {
        let GoalKind::Named { shape, .. } = self.0 else { return self };
        Self::named(shape, Side::Face(placement.face), placement.slots)
    }

    /// This goal with the face and the slot in which `cube` meets it.
    #[doc(hidden)]
    pub fn as_met_by(self, cube: Cube) -> Option<Self> {
        self.placements().iter().find(|placement| placement.is_met(cube)).map(|it| self.at(it))
    }

    /// Whether it names a colour.
    #[doc(hidden)]
    pub fn has_colour(self) -> bool {
        matches!(self.0, GoalKind::Named { side: Side::Colour(_), .. })
    }

    /// This goal for `cube`, which has the colours of `scheme`, unless its slot is not on its face.
    ///
    /// `before_slices` gives the face that has the centre which a face had before any slice moves.
    /// A Roux block follows that centre, since the slice moves leave it where it was.
    #[doc(hidden)]
    pub fn for_cube(
        self,
        cube: Cube,
        scheme: Scheme,
        before_slices: impl Fn(Face) -> Face,
    ) -> Option<Self> {
        let GoalKind::Named { shape, side, mut slots, .. } = self.0 else { return Some(self) };
        let side = match side {
            Side::Colour(colour) => {
                Side::Face(Face::ALL.into_iter().find(|&it| scheme.colour(it) == colour)?)
            }
            Side::Face(face) if shape.is_roux() => {
                let sides =
                    slots.iter().flat_map(crate::model::Piece::faces).filter(|&it| it != face);
                let wall = sides.last().unwrap_or(Face::L);
                let floor = if before_slices(wall) == wall { before_slices(face) } else { face };
                if slots != PieceSet::NONE {
                    slots = PieceSet::layer(floor) & PieceSet::layer(wall) & PieceSet::EDGES;
                }
                Side::Face(floor)
            }
            side => side,
        };
        let mut kept = PieceSet::NONE;
        if shape == Shape::Pair {
            let pairs = side
                .faces()
                .flat_map(|face| shape.slots(face).iter().map(move |it| shape::pair(face, it)));
            let solved = PieceSet::solved_in(cube);
            kept = pairs.filter(|&pair| solved.contains(pair)).fold(kept, |all, pair| all | pair);
        }
        let has_slots =
            slots == PieceSet::NONE || side.faces().any(|face| shape.slots(face).contains(slots));
        has_slots.then_some(Self(GoalKind::Named { shape, side, slots, kept }))
    }

    /// The goal is met when any of these is.
    pub(crate) fn placements(self) -> Vec<Placement> {
        match self.0 {
            GoalKind::Named { shape, side, slots, kept } => {
                let on_face = |face| {
                    // Roux solvers build their first block on the left.
                    let left = shape.slots(face) & PieceSet::layer(Face::L);
                    let is_left = shape.is_roux() && side != Side::Any && left.count() == 1;
                    shape.placements(
                        face,
                        if is_left && slots == PieceSet::NONE { left } else { slots },
                        kept,
                    )
                };
                side.faces().flat_map(on_face).collect()
            }
            GoalKind::Custom { solved, oriented } => vec![Placement {
                face: Face::D,
                slots: PieceSet::NONE,
                solved,
                orientation: Orientation::Pieces(oriented),
                slack: Slack::None,
            }],
        }
    }

    /// The rotation that takes its face to the default one. Among solutions of one length, those
    /// come first that do so on the rotated cube.
    pub(crate) fn rotation(self) -> Symmetry {
        let (GoalKind::Named { shape, .. }, Some(face)) = (self.0, self.face()) else {
            return Symmetry::IDENTITY;
        };
        let front = if face.axis() == Face::F.axis() { Face::U } else { Face::F };
        let fits = |rotation: &Symmetry| {
            !rotation.is_reflection()
                && rotation.face(face) == shape.default_face()
                && (shape != Shape::EoLine || rotation.face(front) == Face::F)
        };
        Symmetry::all().find(fits).unwrap_or_default()
    }
}

impl Side {
    /// The faces that will do.
    pub(super) fn faces(self) -> impl Iterator<Item = Face> {
        Face::ALL.into_iter().filter(move |&face| match self {
            Self::Face(own) => own == face,
            Self::Colour(colour) => Scheme::default().colour(face) == colour,
            Self::Any => true,
        })
    }
}

impl fmt::Display for Goal {
    /// It is written so that it reads back.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            GoalKind::Named { shape: shape @ Shape::HalfTurns, .. } => f.write_str(shape.name()),
            GoalKind::Named { shape, side, slots, .. } => {
                match side {
                    Side::Face(face) => write!(f, "{}:{face}", shape.name()),
                    Side::Colour(colour) => write!(f, "{}:{}", shape.name(), colour.name()),
                    Side::Any => write!(f, "{}:any", shape.name()),
                }?;
                let separators = [':'].into_iter().chain(core::iter::repeat('+'));
                slots
                    .iter()
                    .zip(separators)
                    .try_for_each(|(slot, before)| write!(f, "{before}{}", slot.name()))
            }
            GoalKind::Custom { solved, oriented } => {
                write!(f, "solved [{solved}], oriented [{oriented}]")
            }
        }
    }
}
