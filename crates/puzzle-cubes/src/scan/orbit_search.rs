//! The cheapest ways to put the corners, or the edges, in their places.

use core::cell::Cell;

use super::assignment::Assignment;
use super::costs::{Colouring, Cost, StickerCosts};
use super::orbit::{FaceColours, Orbit, PieceColours, PlaceCosts};
use crate::model::is_odd;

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
    orbit: Orbit,
    costs: &'a StickerCosts,
    shown: PieceColours,
    assignment: Assignment,
    /// For each place, a bit for each piece that can be there within the scheme's limit.
    candidates: [u16; 12],
    nodes_left: &'a Cell<u32>,
}

impl<'a> OrbitSearch<'a> {
    /// A search that is ready for [`OrbitSearch::set_scheme`].
    pub(super) fn new(orbit: Orbit, costs: &'a StickerCosts, nodes_left: &'a Cell<u32>) -> Self {
        Self {
            orbit,
            costs,
            shown: [[0; 3]; 24],
            assignment: Assignment::default(),
            candidates: [0; 12],
            nodes_left,
        }
    }

    /// Takes the pieces of this scheme, unless no assembly of them costs less than `limit`.
    #[inline(never)]
    pub(super) fn set_scheme(&mut self, face_colours: FaceColours, limit: Cost) -> bool {
        let Self { orbit, costs, shown, assignment, candidates, .. } = self;
        *shown = orbit.piece_colours(face_colours);
        let (mut table, mut bound) = ([[Cost::MAX; 12]; 12], 0);
        for (place, row) in table.iter_mut().enumerate().take(orbit.places) {
            let here = PlaceCosts::new(costs, orbit.place(place));
            for (piece, cell) in row.iter_mut().enumerate().take(orbit.places) {
                *cell = here.least(&shown[piece * orbit.sides..][..orbit.sides]);
            }
            bound += row.iter().copied().fold(Cost::MAX, Cost::min);
            if bound >= limit {
                return false;
            }
        }
        *assignment = Assignment::solve(orbit.places, |place, piece| table[place][piece]);
        let slack = limit - assignment.total();
        for (place, (pieces, row)) in
            candidates.iter_mut().zip(&table).enumerate().take(orbit.places)
        {
            let fits = |piece: usize| assignment.excess(place, piece, row[piece]) < slack;
            *pieces =
                (0..orbit.places).fold(0, |bits, piece| bits | u16::from(fits(piece)) << piece);
        }
        slack > 0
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
            let here = PlaceCosts::new(self.costs, self.orbit.place(place));
            let cost = |&orientation: &usize| here.of(self.colours(piece.into(), orientation));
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
        for place in 0..self.orbit.places {
            let (piece, orientation) = (arrangement.pieces[place], arrangement.orientations[place]);
            let shown = self.colours(piece.into(), orientation.into());
            for (&sticker, colour) in self.orbit.place(place).iter().zip(shown) {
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
        let here = PlaceCosts::new(self.costs, self.orbit.place(place));
        // The assigned piece comes first, since it is the likeliest to lead to a low limit.
        let mut untried = !used & self.candidates[place];
        while untried != 0 {
            let piece = if untried >> assigned & 1 == 1 {
                assigned
            } else {
                untried.trailing_zeros() as usize
            };
            untried &= !(1 << piece);
            for orientation in 0..sides {
                let cost = here.of(self.colours(piece, orientation));
                partial.cost = before + self.assignment.excess(place, piece, cost);
                if partial.cost < *limit {
                    partial.pieces[place] = piece as u8;
                    partial.orientations[place] = orientation as u8;
                    self.extend(partial, place + 1, used | 1 << piece, limit, finish);
                }
            }
        }
    }

    fn colours(&self, piece: usize, orientation: usize) -> [u8; 3] {
        self.shown[piece * self.orbit.sides + orientation]
    }
}
