//! The cheapest ways to put the corners, or the edges, in their places.

use core::cell::Cell;

use puzzle_cube_algebra::sticker_positions::{CORNERS, EDGES};

use super::assignment::Assignment;
use super::costs::{Colouring, Cost, StickerCosts};
use crate::model::is_odd;

/// The colour of each face.
pub(super) type FaceColours = [u8; 6];

/// The corners or the edges.
#[derive(Clone, Copy)]
pub(super) struct Orbit {
    /// The stickers of each place in turn.
    pub(super) stickers: &'static [u8],
    places: usize,
    sides: usize,
}

impl Orbit {
    pub(super) const CORNERS: Self = Self { stickers: CORNERS.as_flattened(), places: 8, sides: 3 };
    pub(super) const EDGES: Self = Self { stickers: EDGES.as_flattened(), places: 12, sides: 2 };
    /// The edges of a 2x2x2.
    pub(super) const EMPTY: Self = Self { stickers: &[], places: 0, sides: 2 };

    /// The stickers of each place.
    pub(super) fn places(self) -> impl Iterator<Item = &'static [u8]> {
        self.stickers.chunks_exact(self.sides)
    }

    /// The colour on each side of each piece in each orientation: 24 rows, as in `stickers`.
    pub(super) fn colours_shown(self, face_colours: FaceColours) -> [[u8; 3]; 24] {
        let mut shown = [[0; 3]; 24];
        for (rows, home) in shown.chunks_exact_mut(self.sides).zip(self.places()) {
            for (orientation, row) in rows.iter_mut().enumerate() {
                for (colour, &sticker) in row.iter_mut().zip(home) {
                    *colour = face_colours[usize::from(sticker / 9)];
                }
                row[..self.sides].rotate_right(orientation);
            }
        }
        shown
    }
}

/// What it costs for the stickers of `place` to show these colours.
pub(super) fn piece_cost(costs: &StickerCosts, place: &[u8], shown: [u8; 3]) -> Cost {
    place.iter().zip(shown).map(|(&sticker, colour)| costs.get(sticker.into(), colour)).sum()
}

/// The piece at each place, and its orientation there.
#[derive(Clone, Copy, Default)]
pub(super) struct Arrangement {
    pub(super) pieces: [u8; 12],
    pub(super) orientations: [u8; 12],
    pub(super) cost: Cost,
}

/// Branch and bound over one orbit. The bound is the cheapest assignment of pieces to places,
/// which ignores twist, flip and parity.
pub(super) struct OrbitSearch<'a> {
    pub(super) orbit: Orbit,
    costs: &'a StickerCosts,
    shown: [[u8; 3]; 24],
    assignment: Assignment,
    nodes_left: &'a Cell<u32>,
}

impl<'a> OrbitSearch<'a> {
    /// Gives up early if it is plain that nothing costs less than `limit`.
    pub(super) fn new(
        orbit: Orbit,
        costs: &'a StickerCosts,
        face_colours: FaceColours,
        limit: Cost,
        nodes_left: &'a Cell<u32>,
    ) -> Option<Self> {
        let shown = orbit.colours_shown(face_colours);
        let (mut table, mut bound) = ([[Cost::MAX; 12]; 12], 0);
        for (row, place) in table.iter_mut().zip(orbit.places()) {
            for (cell, piece) in row.iter_mut().zip(shown.chunks_exact(orbit.sides)) {
                *cell = piece.iter().map(|&shown| piece_cost(costs, place, shown)).min()?;
            }
            bound += row.iter().min()?;
            if bound >= limit {
                return None;
            }
        }
        let assignment = Assignment::solve(orbit.places, |place, piece| table[place][piece]);
        Some(Self { orbit, costs, shown, assignment, nodes_left })
    }

    /// No arrangement costs less.
    pub(super) fn bound(&self) -> Cost {
        self.assignment.total()
    }

    /// The cheapest arrangement, which turning may not be able to reach.
    pub(super) fn cheapest_assembly(&self) -> Arrangement {
        let mut assembly = Arrangement { cost: self.bound(), ..Arrangement::default() };
        for place in 0..self.orbit.places {
            let piece = self.assignment.columns[place];
            let cost = |&orientation: &usize| self.excess(place, piece.into(), orientation);
            assembly.pieces[place] = piece;
            assembly.orientations[place] =
                (0..self.orbit.sides).min_by_key(cost).unwrap_or(0) as u8;
        }
        assembly
    }

    /// The cheapest legal arrangement of this parity that costs less than `limit`.
    pub(super) fn cheapest(&self, odd: bool, limit: Cost) -> Option<Arrangement> {
        let mut best = None;
        self.for_each(odd, limit, &mut |arrangement| best.insert(*arrangement).cost);
        best
    }

    /// Visits the legal arrangements of this parity that cost less than `limit`, while nodes last.
    /// Each visit returns the limit from then on.
    pub(super) fn for_each(
        &self,
        odd: bool,
        mut limit: Cost,
        visit: &mut dyn FnMut(&Arrangement) -> Cost,
    ) {
        let Orbit { places, sides, .. } = self.orbit;
        let mut partial = Arrangement { cost: self.bound(), ..Arrangement::default() };
        self.extend(&mut partial, 0, 0, &mut limit, &mut |whole, limit| {
            let twist: usize = whole.orientations.iter().map(|&each| usize::from(each)).sum();
            let parity_fits = places == 0 || is_odd(whole.pieces.into_iter().take(places)) == odd;
            if twist.is_multiple_of(sides) && parity_fits && whole.cost < *limit {
                *limit = visit(whole);
            }
        });
    }

    /// Gives this orbit's stickers the colours that `arrangement` shows.
    pub(super) fn paint(&self, arrangement: &Arrangement, colouring: &mut Colouring) {
        let rows = arrangement.pieces.iter().zip(arrangement.orientations);
        for (place, (&piece, orientation)) in self.orbit.places().zip(rows) {
            let shown =
                self.shown[usize::from(piece) * self.orbit.sides + usize::from(orientation)];
            for (&sticker, colour) in place.iter().zip(shown) {
                colouring[usize::from(sticker)] = colour;
            }
        }
    }

    fn extend(
        &self,
        partial: &mut Arrangement,
        place: usize,
        used: u16,
        limit: &mut Cost,
        finish: &mut dyn FnMut(&Arrangement, &mut Cost),
    ) {
        let Orbit { places, sides, .. } = self.orbit;
        if place == places {
            return finish(partial, limit);
        }
        let Some(nodes_left) = self.nodes_left.get().checked_sub(1) else { return };
        self.nodes_left.set(nodes_left);
        let (before, assigned) = (partial.cost, usize::from(self.assignment.columns[place]));
        for piece in (assigned..places).chain(0..assigned).filter(|piece| used >> piece & 1 == 0) {
            for orientation in 0..sides {
                partial.cost = before + self.excess(place, piece, orientation);
                if partial.cost < *limit {
                    partial.pieces[place] = piece as u8;
                    partial.orientations[place] = orientation as u8;
                    self.extend(partial, place + 1, used | 1 << piece, limit, finish);
                }
            }
        }
    }

    fn excess(&self, place: usize, piece: usize, orientation: usize) -> Cost {
        let Orbit { stickers, sides, .. } = self.orbit;
        let shown = self.shown[piece * sides + orientation];
        let cost = piece_cost(self.costs, &stickers[place * sides..][..sides], shown);
        self.assignment.excess(place, piece, cost)
    }
}
