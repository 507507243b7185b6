//! The cube's pieces, states and moves in the terms of `puzzle-search`.

use alloc::vec::Vec;

use puzzle_search::{Layout, MoveList, Orbit, Pattern, Permutation};

use crate::model::{Cubies, Grip, Move, Piece, PieceSet};

const CORNERS: Orbit = Orbit { pieces: 8, orientations: 3 };
const EDGES: Orbit = Orbit { pieces: 12, orientations: 2 };
/// One piece, which is at the place of the grip, stands for the six centres. The others do not matter.
const GRIPS: Orbit = Orbit { pieces: 24, orientations: 1 };

pub(crate) struct Encoding {
    layout: Layout,
    /// The corners, and then the edges if there are any.
    pieces: Vec<Piece>,
    /// All the grips if pieces are placed in space, and none if they are placed by the centres.
    grips: Vec<Grip>,
}

impl Encoding {
    /// The 2x2x2.
    pub(crate) fn corners() -> Self {
        Self::new(&[CORNERS])
    }

    /// The 3x3x3 as seen from its centres, where a slice move is two face turns.
    pub(crate) fn by_centres() -> Self {
        Self::new(&[CORNERS, EDGES])
    }

    /// The 3x3x3 as seen by the one who holds it, where a slice move moves centres.
    pub(super) fn in_space() -> Self {
        Self::new(&[CORNERS, EDGES, GRIPS])
    }

    fn new(orbits: &[Orbit]) -> Self {
        let edges = PieceSet::EDGES.iter().filter(|_| orbits.contains(&EDGES));
        Self {
            layout: Layout::new(orbits).expect("a cube is within the limits"),
            pieces: PieceSet::CORNERS.iter().chain(edges).collect(),
            grips: if orbits.contains(&GRIPS) { Grip::all().collect() } else { Vec::new() },
        }
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    pub(super) fn is_in_space(&self) -> bool {
        !self.grips.is_empty()
    }

    /// The state or the move `cubies`, which leaves the centres where they are.
    pub(crate) fn permutation(&self, cubies: &Cubies) -> Permutation {
        self.with_grip(cubies, Grip::SAME)
    }

    /// What turning the whole cube does, in space.
    pub(super) fn rotation(&self, grip: Grip) -> Permutation {
        self.with_grip(&grip.0.conjugators()[1], grip)
    }

    pub(super) fn effect(&self, moves: &[Move]) -> Permutation {
        let (mut cubies, mut grip) = (Cubies::SOLVED, Grip::SAME);
        for step in moves {
            for turn in step.turns() {
                cubies = cubies.then(Cubies::of(grip.inverse().0.turn(turn)));
            }
            grip = grip.then(step.grip());
        }
        let turned = self.permutation(&cubies);
        if self.is_in_space() { turned.then(&self.rotation(grip)) } else { turned }
    }

    fn with_grip(&self, cubies: &Cubies, grip: Grip) -> Permutation {
        let source = |place: usize| match place {
            0..8 => (cubies.corner(place).into(), cubies.twist(place).into()),
            8..20 => (8 + usize::from(cubies.edge(place - 8)), cubies.flip(place - 8).into()),
            _ if grip == Grip::SAME => (place, 0),
            _ => {
                let before = self.grips[place - 20].then(grip.inverse());
                (20 + self.grips.iter().take_while(|&&other| other != before).count(), 0)
            }
        };
        self.layout.permutation(source).expect("cubies are a permutation")
    }

    pub(crate) fn move_list(&self, moves: Vec<(Permutation, u32)>) -> MoveList {
        MoveList::new(&self.layout, moves).expect("a set of moves has their inverses")
    }

    /// The pattern that `allows` some pieces at some places and orientations, in some grips.
    pub(super) fn pattern(
        &self,
        allows: impl Fn(Piece, u8, u8) -> bool,
        allows_grip: impl Fn(Grip) -> bool,
    ) -> Pattern {
        self.layout.pattern(|piece, place, orientation| match self.pieces.get(piece) {
            Some(&own) => allows(own, self.pieces[place].home(), orientation as u8),
            None => piece > 20 || allows_grip(self.grips[place - 20]),
        })
    }

    /// The solved cube, held as it was.
    pub(crate) fn solved(&self) -> Pattern {
        let is_home = |piece: Piece, place, orientation| (place, orientation) == (piece.home(), 0);
        self.pattern(is_home, |grip| grip == Grip::SAME)
    }
}
