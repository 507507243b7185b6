//! The legal cube that costs least, in any colour scheme.

use core::array;
use core::cell::Cell;

use super::costs::{Colouring, Cost, NAT, StickerCosts};
use super::orbit::{Arrangement, FaceColours, Orbit, OrbitSearch};
use crate::model::{Cubies, Face, Grip, Size};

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
    pub(super) fn cheapest(costs: &StickerCosts, size: Size) -> Self {
        // A low limit prunes nearly everything. The last is above the cost of any cube.
        let mut limit = 4 * NAT;
        loop {
            if let Some(cube) = Self::cheapest_below(costs, size, limit) {
                return cube;
            }
            limit = limit.saturating_mul(2);
        }
    }

    /// The cheapest cube under new costs, which is found sooner by having this one to beat.
    pub(super) fn improved(self, costs: &StickerCosts, size: Size) -> Self {
        let cost = (0..54).map(|sticker| costs.get(sticker, self.colouring[sticker])).sum();
        Self::cheapest_below(costs, size, cost).unwrap_or(Self { cost, ..self })
    }

    pub(super) fn cheapest_below(costs: &StickerCosts, size: Size, limit: Cost) -> Option<Self> {
        let (mut best, nodes_left) = (None, Cell::new(MAX_NODES));
        for_each_scheme(costs, size, limit, &nodes_left, &mut |search, mut limit| {
            for odd in [false, true] {
                if let Some(arrangements) = search.cheapest(odd, limit) {
                    limit = best.insert(search.cube(&arrangements)).cost;
                }
            }
            limit
        });
        best
    }
}

/// The corners and the edges of a cube whose faces have known colours.
pub(super) struct SchemeSearch<'a> {
    face_colours: FaceColours,
    centre_cost: Cost,
    pub(super) orbits: [OrbitSearch<'a>; 2],
}

impl SchemeSearch<'_> {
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

/// The corners and the edges of a cube of this size.
pub(super) fn orbits(size: Size) -> [Orbit; 2] {
    [Orbit::CORNERS, if size == Size::Two { Orbit::EMPTY } else { Orbit::EDGES }]
}

/// The 30 ways to colour the faces, of which none is another held differently.
pub(super) fn schemes() -> impl Iterator<Item = FaceColours> {
    // Colour 0 is on top, and the lowest of the four at the sides is in front.
    (0..30).map(|index| {
        let mut colours = [0, 1, 2, 3, 4, 5];
        colours[1..=1 + index / 6].rotate_right(1);
        colours.swap(3, 3 + index % 3);
        colours.swap(4, 4 + index / 3 % 2);
        let [top, bottom, front, right, back, left] = colours;
        [top, right, front, bottom, left, back]
    })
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
    let grips = Grip::all().take(if size == Size::Two { 1 } else { 24 });
    let [corners, edges] = orbits(size);
    for scheme in schemes() {
        // The pieces are the same however the scheme is held, and so is their bound.
        let mut pieces_bound = 0;
        for grip in grips.clone() {
            let face_colours = Face::ALL.map(|face| scheme[grip.face(face) as usize]);
            let centre_cost = (0..6).map(|face| costs.get(face * 9 + 4, face_colours[face])).sum();
            if centre_cost + pieces_bound >= limit {
                continue;
            }
            let search = |orbit| OrbitSearch::new(orbit, costs, face_colours, limit, nodes_left);
            let Some(orbits) = search(corners).and_then(|first| Some([first, search(edges)?]))
            else {
                break;
            };
            let search = SchemeSearch { face_colours, centre_cost, orbits };
            pieces_bound = search.bound() - centre_cost;
            if search.bound() < limit {
                limit = visit(&search, limit);
            }
        }
    }
}
