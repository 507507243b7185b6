//! The coordinates of a goal: small parts of a state, each a number with a move table.

use alloc::vec::Vec;

use super::goal::Pattern;
use super::steps::GoalStep;
use crate::model::{Cubies, Piece, PieceSet};

/// The places times the orientations, of an edge and of a corner alike.
const POSITIONS: usize = 24;

/// A piece that a goal cares about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TrackedPiece {
    piece: Piece,
    must_be_home: bool,
}

impl TrackedPiece {
    fn position(self, (place, orientation): (u8, u8)) -> usize {
        let ways = self.piece.orientations();
        usize::from(place * ways + orientation % ways)
    }

    fn place_and_orientation(self, position: usize) -> (u8, u8) {
        (position as u8 / self.piece.orientations(), position as u8 % self.piece.orientations())
    }

    fn moved(self, position: usize, by: &Cubies) -> usize {
        let (place, orientation) = self.place_and_orientation(position);
        let (place, added) = self.piece.same_kind_at(place).locate(by);
        self.position((place, orientation + added))
    }

    fn is_done(self, position: usize) -> bool {
        let (place, orientation) = self.place_and_orientation(position);
        orientation == 0 && (!self.must_be_home || place == self.piece.home())
    }
}

/// The part of the state that a coordinate encodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Feature {
    /// Where two pieces are. They may be the same piece.
    Pair([TrackedPiece; 2]),
    /// The orientation of the edge in each place.
    Flips,
    /// The orientation of the corner in each place.
    Twists,
    /// Pairs with a goal's only feature, since each pruning table takes two.
    Nothing,
}

impl Feature {
    /// Two or more features that are all done exactly when `pattern` is met.
    pub(super) fn of(pattern: Pattern) -> Vec<Self> {
        let mut features = Vec::new();
        let mut pieces = pattern.solved | pattern.oriented;
        for (kind, feature) in [(PieceSet::EDGES, Self::Flips), (PieceSet::CORNERS, Self::Twists)] {
            if pieces.contains(kind) {
                features.push(feature);
                pieces = pieces & (pattern.solved | !kind);
            }
        }
        let track = |piece| {
            let must_be_home = pattern.solved.contains(PieceSet::only(piece));
            TrackedPiece { piece, must_be_home }
        };
        let tracked: Vec<_> = pieces.iter().map(track).collect();
        features.extend(tracked.chunks(2).map(|two| Self::Pair([two[0], two[two.len() - 1]])));
        features.resize(features.len().max(2), Self::Nothing);
        features
    }

    pub(super) fn size(self) -> usize {
        match self {
            Self::Pair(_) => POSITIONS * POSITIONS,
            Self::Flips => 2_usize.pow(11),
            Self::Twists => 3_usize.pow(7),
            Self::Nothing => 1,
        }
    }

    pub(super) fn value(self, cubies: &Cubies) -> usize {
        match self {
            Self::Pair(pair) => {
                let [one, other] =
                    pair.map(|tracked| tracked.position(tracked.piece.locate(cubies)));
                one * POSITIONS + other
            }
            Self::Flips => pack(&cubies.edges[..12], 2),
            Self::Twists => pack(&cubies.corners[..8], 3),
            Self::Nothing => 0,
        }
    }

    pub(super) fn is_done(self, value: usize) -> bool {
        match self {
            Self::Pair([one, other]) => {
                one.is_done(value / POSITIONS) && other.is_done(value % POSITIONS)
            }
            _ => value == 0,
        }
    }

    fn moved(self, value: usize, by: &Cubies) -> usize {
        let mut example = Cubies::SOLVED;
        match self {
            Self::Pair([one, other]) => {
                return one.moved(value / POSITIONS, by) * POSITIONS
                    + other.moved(value % POSITIONS, by);
            }
            Self::Flips => unpack(value, &mut example.edges[..12], 2),
            Self::Twists => unpack(value, &mut example.corners[..8], 3),
            Self::Nothing => {}
        }
        self.value(&example.then(by))
    }
}

/// The orientations in a lane as one number, without the first, which the others decide.
fn pack(lane: &[u8], ways: usize) -> usize {
    lane[1..].iter().rev().fold(0, |value, byte| value * ways + usize::from(byte >> 4))
}

fn unpack(mut value: usize, lane: &mut [u8], ways: usize) {
    let mut sum = 0;
    for byte in &mut lane[1..] {
        *byte |= ((value % ways) as u8) << 4;
        sum += value % ways;
        value /= ways;
    }
    lane[0] |= (((ways - sum % ways) % ways) as u8) << 4;
}

/// A feature, with what each step does to each of its values.
pub(super) struct Coordinate {
    pub(super) feature: Feature,
    steps: usize,
    next: Vec<u16>,
}

impl Coordinate {
    pub(super) fn new(feature: Feature, steps: &[GoalStep]) -> Self {
        let effects: Vec<_> = steps.iter().map(|step| step.turn.cubies()).collect();
        let row = |value| effects.iter().map(move |effect| feature.moved(value, effect) as u16);
        Self { feature, steps: steps.len(), next: (0..feature.size()).flat_map(row).collect() }
    }

    /// What `value` becomes after each step.
    pub(super) fn after(&self, value: usize) -> &[u16] {
        &self.next[value * self.steps..][..self.steps]
    }
}
