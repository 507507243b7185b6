//! One way to meet a goal, as a test of each piece by itself.

use alloc::vec;
use alloc::vec::Vec;

use crate::model::{Amount, Cube, Cubies, Face, Piece, PieceSet, Turn};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    pub(super) face: Face,
    pub(super) slots: PieceSet,
    pub(super) solved: PieceSet,
    pub(super) orientation: Orientation,
    pub(super) slack: Slack,
}

/// What is asked of the pieces that need not be solved.
#[derive(Clone, Copy, Debug)]
pub(super) enum Orientation {
    /// These have no flip and no twist.
    Pieces(PieceSet),
    /// Every edge can be solved with no quarter turn of this face or of its opposite.
    Edges(Face),
    /// Every piece can be solved with quarter turns of only this face and its opposite.
    Domino(Face),
    /// Every sticker is on its own face or on the opposite one.
    HalfTurns,
}

/// What may be done to a cube that meets the test, and it still meets the goal.
#[derive(Clone, Copy, Debug)]
pub(super) enum Slack {
    None,
    /// The slice behind this face may be turned.
    Centres(Face),
    HalfTurns,
}

impl Placement {
    /// Whether `piece` may be at `place` with `orientation`.
    pub(crate) fn allows(&self, piece: Piece, place: u8, orientation: u8) -> bool {
        if self.solved.contains(PieceSet::only(piece)) {
            return (place, orientation) == (piece.home(), 0);
        }
        let mut axes =
            piece.stickers(place, orientation).map(|it| [it.colour().axis(), it.face().axis()]);
        match self.orientation {
            Orientation::Pieces(pieces) => {
                orientation == 0 || !pieces.contains(PieceSet::only(piece))
            }
            Orientation::Edges(face) => {
                // An edge and a place each have a leading side: the one that comes first in this order.
                let rank = |axis: usize| (axis + 4 - face.axis()) % 3;
                let (Some(one), Some(other)) = (axes.next(), axes.next()) else { return false };
                let leads = |side: usize| rank(one[side]) < rank(other[side]);
                !piece.is_edge() || leads(0) == leads(1)
            }
            Orientation::Domino(face) if piece.faces().any(|own| own.axis() == face.axis()) => {
                axes.any(|axes| axes == [face.axis(); 2])
            }
            Orientation::Domino(_) | Orientation::HalfTurns => axes.all(|[own, on]| own == on),
        }
    }

    /// The goal is met by a cube that passes the test, and then has any one of these done to it.
    pub(crate) fn variants(&self) -> Vec<Cubies> {
        let mut variants = vec![Cubies::SOLVED];
        match self.slack {
            Slack::None => {}
            Slack::Centres(face) => variants.extend(Amount::ALL.map(|amount| {
                let far = Turn::new(face.opposite(), amount.inverse());
                Cubies::of(Turn::new(face, amount)).then(Cubies::of(far))
            })),
            // The edges may be anywhere in their slices already, so only the corners count.
            Slack::HalfTurns => {
                let mut done = 0;
                while let Some(&variant) = variants.get(done) {
                    for face in Face::ALL {
                        let next = variant.then(Cubies::of(Turn::new(face, Amount::Half)));
                        if variants.iter().all(|known| known.corners != next.corners) {
                            variants.push(next);
                        }
                    }
                    done += 1;
                }
            }
        }
        variants
    }

    pub(crate) fn is_met(&self, cube: Cube) -> bool {
        let asks_more = !matches!(self.orientation, Orientation::Pieces(PieceSet::NONE));
        let passes = |cubies: Cubies| {
            PieceSet::solved_in(Cube(cubies)).contains(self.solved)
                && (!self.solved).iter().filter(|_| asks_more).all(|piece| {
                    let (place, orientation) = piece.locate(&cubies);
                    self.allows(piece, place, orientation)
                })
        };
        passes(cube.0)
            || (!matches!(self.slack, Slack::None)
                && self.variants().iter().any(|it| passes(cube.0.then(&it.inverse()))))
    }
}
