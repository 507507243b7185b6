//! The legal cube that costs least, in any colour scheme.

use core::array;
use core::cell::Cell;

use super::costs::{CENTRES, Colouring, Cost, NAT, StickerCosts};
use super::orbit::{FaceColours, Orbit};
use super::orbit_search::{Arrangement, OrbitSearch};
use super::schemes::{held, schemes};
use crate::model::{Cubies, Size};

/// Bounds one search. Only readings that leave a great many cubes open come near it.
pub(super) const MAX_NODES: u32 = 5_000;

/// A cube that can be solved, in numbered colours. The edges of a 2x2x2 mean nothing.
#[derive(Clone, Copy)]
pub(super) struct LegalCube {
    pub(super) cubies: Cubies,
    pub(super) colouring: Colouring,
    pub(super) cost: Cost,
}

impl LegalCube {
    #[inline(never)]
    pub(super) fn cheapest(costs: &StickerCosts, size: Size) -> Self {
        // A low limit prunes nearly everything. The last is above the cost of any cube.
        for doublings in 0..10 {
            if let Some(cube) = Self::cheapest_below(costs, size, (4 * NAT) << doublings) {
                return cube;
            }
        }
        // Every search ran out of nodes. Any legal cube will do, since it will be doubted.
        let colouring = array::from_fn(|sticker| sticker as u8 / 9);
        Self { cubies: Cubies::SOLVED, colouring, cost: costs.total(&colouring) }
    }

    /// The cheapest cube under new costs, among those whose faces have this one's colours.
    #[inline(never)]
    pub(super) fn improved(self, costs: &StickerCosts, size: Size) -> Self {
        let cost = costs.total(&self.colouring);
        let face_colours = CENTRES.map(|centre| self.colouring[usize::from(centre)]);
        let (mut best, nodes_left) = (None, Cell::new(MAX_NODES));
        let mut search = SchemeSearch::new(costs, size, &nodes_left);
        if search.set_scheme(face_colours, cost) {
            search.improve(&mut best, cost);
        }
        best.unwrap_or(Self { cost, ..self })
    }

    pub(super) fn cheapest_below(costs: &StickerCosts, size: Size, limit: Cost) -> Option<Self> {
        let (mut best, nodes_left) = (None, Cell::new(MAX_NODES));
        for_each_scheme(costs, size, limit, &nodes_left, &mut |search, limit| {
            search.improve(&mut best, limit)
        });
        best
    }
}

/// The corners and the edges of a cube whose faces have known colours.
pub(super) struct SchemeSearch<'a> {
    costs: &'a StickerCosts,
    face_colours: FaceColours,
    centre_cost: Cost,
    pub(super) orbits: [OrbitSearch<'a>; 2],
}

impl<'a> SchemeSearch<'a> {
    /// A search that is ready for [`SchemeSearch::set_scheme`]. One serves every scheme in turn,
    /// which keeps the stack small.
    #[inline(always)]
    fn new(costs: &'a StickerCosts, size: Size, nodes_left: &'a Cell<u32>) -> Self {
        let [corners, edges] = Orbit::both(size);
        let search = |orbit| OrbitSearch::new(orbit, costs, nodes_left);
        Self {
            costs,
            face_colours: [0; 6],
            centre_cost: 0,
            orbits: [search(corners), search(edges)],
        }
    }

    /// Gives the faces these colours, unless no assembly of the pieces costs less than `limit`.
    fn set_scheme(&mut self, face_colours: FaceColours, limit: Cost) -> bool {
        (self.face_colours, self.centre_cost) =
            (face_colours, centre_cost(self.costs, face_colours));
        let ([corners, edges], limit) = (&mut self.orbits, limit - self.centre_cost);
        corners.set_scheme(face_colours, limit)
            && edges.set_scheme(face_colours, limit - corners.bound())
    }

    /// Replaces `best` with any cheapest cube below `limit`, and gives the limit from then on.
    fn improve(&self, best: &mut Option<LegalCube>, mut limit: Cost) -> Cost {
        for odd in [false, true] {
            if let Some(arrangements) = self.cheapest(odd, limit) {
                limit = best.insert(self.cube(&arrangements)).cost;
            }
        }
        limit
    }

    /// No cube costs less.
    pub(super) fn bound(&self) -> Cost {
        self.centre_cost + self.orbits[0].bound() + self.orbits[1].bound()
    }

    /// The cheapest corners and edges of one parity, if the cube costs less than `limit`.
    pub(super) fn cheapest(&self, odd: bool, limit: Cost) -> Option<[Arrangement; 2]> {
        let ([corners, edges], limit) = (&self.orbits, limit - self.centre_cost);
        let corners = corners.cheapest(odd, limit - edges.bound())?;
        Some([corners, edges.cheapest(odd, limit - corners.cost)?])
    }

    /// The cube with these corners and edges.
    pub(super) fn cube(&self, arrangements: &[Arrangement; 2]) -> LegalCube {
        let colouring = array::from_fn(|sticker| self.face_colours[sticker / 9]);
        let [corners, edges] = arrangements;
        let first_eight = |all: [u8; 12]| array::from_fn(|place| all[place]);
        let (pieces, twists) = (first_eight(corners.pieces), first_eight(corners.orientations));
        let cubies = Cubies::new(pieces, twists, edges.pieces, edges.orientations);
        let mut cube = LegalCube { cubies, colouring, cost: self.centre_cost };
        for (orbit, arrangement) in self.orbits.iter().zip(arrangements) {
            orbit.paint(arrangement, &mut cube.colouring);
            cube.cost += arrangement.cost;
        }
        cube
    }
}

/// Visits each way to colour the faces in which a cube may cost less than `limit`.
/// Each visit is given the limit, and returns the limit from then on.
pub(super) fn for_each_scheme(
    costs: &StickerCosts,
    size: Size,
    mut limit: Cost,
    nodes_left: &Cell<u32>,
    visit: &mut dyn FnMut(&SchemeSearch<'_>, Cost) -> Cost,
) {
    // With no centres, every way to hold a scheme gives the same cubes.
    let mut search = SchemeSearch::new(costs, size, nodes_left);
    let grips = if size == Size::Two { 1 } else { 24 };
    for scheme in schemes() {
        if least_centre_cost(costs, scheme) >= limit {
            continue;
        }
        // The pieces are the same however the scheme is held, and so is their bound.
        let mut pieces_bound = 0;
        for face_colours in held(scheme).take(grips) {
            let centre_cost = centre_cost(costs, face_colours);
            if centre_cost + pieces_bound >= limit {
                continue;
            }
            pieces_bound = limit - centre_cost;
            if search.set_scheme(face_colours, limit) {
                pieces_bound = search.bound() - centre_cost;
                limit = visit(&search, limit);
            }
        }
    }
}

/// However `scheme` is held, its centres cost at least this, since opposite colours stay opposite.
fn least_centre_cost(costs: &StickerCosts, scheme: FaceColours) -> Cost {
    let cost = |face: usize, from: usize| costs.get(CENTRES[face].into(), scheme[from]);
    let of_axis = |axis| (0..6).map(|from| cost(axis, from) + cost(axis + 3, (from + 3) % 6)).min();
    (0..3).filter_map(of_axis).sum()
}

fn centre_cost(costs: &StickerCosts, face_colours: FaceColours) -> Cost {
    (0..6).map(|face| costs.get(CENTRES[face].into(), face_colours[face])).sum()
}
