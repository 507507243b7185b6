//! The named goals, and what each asks on one face and in one slot.

use alloc::vec;
use alloc::vec::Vec;

use super::placement::{Orientation, Placement, Slack};
use crate::model::{Face, Piece, PieceSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Shape {
    Cross,
    XCross,
    Eo,
    EoLine,
    Pair,
    F2l,
    Oll,
    SmallBlock,
    LargeBlock,
    Roux,
    BothRoux,
    Domino,
    HalfTurns,
}

impl Shape {
    pub(super) const ALL: [Self; 13] = [
        Self::Cross,
        Self::XCross,
        Self::Eo,
        Self::EoLine,
        Self::Pair,
        Self::F2l,
        Self::Oll,
        Self::SmallBlock,
        Self::LargeBlock,
        Self::Roux,
        Self::BothRoux,
        Self::Domino,
        Self::HalfTurns,
    ];

    /// In the order of [`Shape::ALL`].
    pub(super) const NAMES: &[&str] = &[
        "cross", "xcross", "eo", "eoline", "pair", "f2l", "oll", "2x2x2", "2x2x3", "roux", "roux2",
        "domino", "htr",
    ];

    /// Other names that cubers use.
    pub(super) const ALIASES: [(&str, Self); 5] = [
        ("222", Self::SmallBlock),
        ("223", Self::LargeBlock),
        ("fb", Self::Roux),
        ("f2b", Self::BothRoux),
        ("dr", Self::Domino),
    ];

    pub(super) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub(super) fn default_face(self) -> Face {
        if self == Self::Eo { Face::F } else { Face::D }
    }

    /// Whether it can be asked for in several slots at once.
    pub(super) fn has_pairs(self) -> bool {
        matches!(self, Self::XCross | Self::Pair)
    }

    pub(super) fn is_roux(self) -> bool {
        matches!(self, Self::Roux | Self::BothRoux)
    }

    /// The pieces that name its slots on `face`.
    pub(super) fn slots(self, face: Face) -> PieceSet {
        let layer = PieceSet::layer(face);
        match self {
            Self::XCross | Self::Pair => !(layer | PieceSet::layer(face.opposite())),
            Self::SmallBlock => layer & PieceSet::CORNERS,
            Self::LargeBlock | Self::Roux | Self::BothRoux => layer & PieceSet::EDGES,
            _ => PieceSet::NONE,
        }
    }

    /// The ways to meet it on `face`: in `slots` or, if that is empty, in any one.
    ///
    /// The pairs among `kept` must be solved too, and do not count as that one.
    pub(super) fn placements(self, face: Face, slots: PieceSet, kept: PieceSet) -> Vec<Placement> {
        let all = self.slots(face);
        if !all.contains(slots) {
            return Vec::new();
        }
        let done = all.filter(|slot| self.has_pairs() && kept.contains(pair(face, slot)));
        let placement = |slots| {
            let placement = self.placement(face, slots);
            let solved = done.iter().fold(placement.solved, |all, slot| all | pair(face, slot));
            Placement { solved, ..placement }
        };
        if slots != PieceSet::NONE || all == done {
            vec![placement(slots)]
        } else {
            (all & !done).iter().map(|slot| placement(PieceSet::only(slot))).collect()
        }
    }

    fn placement(self, face: Face, slots: PieceSet) -> Placement {
        let layer = PieceSet::layer;
        let (cross, two_layers) = (layer(face) & PieceSet::EDGES, !layer(face.opposite()));
        let slot_faces = || slots.iter().flat_map(Piece::faces);
        let side = slot_faces().find(|&other| other != face).unwrap_or(face);
        let front = if face.axis() == Face::F.axis() { Face::U } else { Face::F };
        let solved = match self {
            Self::Cross => cross,
            Self::XCross | Self::Pair => {
                slots.iter().fold(cross, |all, slot| all | pair(face, slot))
            }
            Self::Eo | Self::Domino => PieceSet::NONE,
            Self::EoLine => cross & (layer(front) | layer(front.opposite())),
            Self::F2l | Self::Oll => two_layers,
            Self::SmallBlock | Self::LargeBlock => {
                slot_faces().fold(PieceSet::ALL, |block, it| block & !layer(it.opposite()))
            }
            Self::Roux => two_layers & layer(side),
            Self::BothRoux => two_layers & (layer(side) | layer(side.opposite())),
            Self::HalfTurns => PieceSet::CORNERS,
        };
        let orientation = match self {
            Self::Eo => Orientation::Edges(face),
            Self::EoLine => Orientation::Edges(front),
            Self::Oll | Self::Domino => Orientation::Domino(face),
            Self::HalfTurns => Orientation::HalfTurns,
            _ => Orientation::Pieces(PieceSet::NONE),
        };
        let slack = match self {
            Self::Roux | Self::BothRoux => Slack::Centres(side),
            Self::HalfTurns => Slack::HalfTurns,
            _ => Slack::None,
        };
        Placement { face, slots, solved, orientation, slack }
    }
}

/// The middle edge `slot`, and the corner between it and `face`.
pub(super) fn pair(face: Face, slot: Piece) -> PieceSet {
    slot.faces().fold(!PieceSet::layer(face.opposite()), |pair, side| pair & PieceSet::layer(side))
}
