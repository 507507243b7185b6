//! Lists the layouts that make a cube of one scan, by placing its pictures a face at a time.

use core::cell::Cell;

use super::candidates::{Candidates, NO_CUBE, SOME_MIRRORED, SPREAD};
use super::costs::{CENTRES, Cost, NAT, StickerCosts};
use super::layout::Layout;
use super::legal_cube::LegalCube;
use super::orbit::{FaceColours, Orbit, PieceColours, PlaceCosts};
use super::orbit_search::OrbitSearch;
use super::picture::Picture;
use super::schemes::{held, schemes};
use crate::model::{Face, Size};

/// How much the limit on cost rises from one pass to the next.
const STEP: usize = 4 * NAT as usize;

/// Bounds the search of a scan that rules out little. A node is one picture placed.
const MAX_NODES: u32 = 4_000_000;

/// What the two checks of a whole layout count for, in nodes.
const ASSIGNMENT_NODES: u32 = 10;
const CUBE_NODES: u32 = 400;

/// How far each face is along `Face::ALL` from the first. In this order each finishes pieces.
const FACE_STEPS: [usize; 6] = [0, 1, 2, 4, 5, 3];

/// The cheapest layouts that start with `first`.
pub(super) fn candidates(costs: &StickerCosts, size: Size, first: Picture) -> Candidates {
    let mut search = LayoutSearch {
        costs,
        size,
        placed: StickerCosts::UNKNOWN,
        layout: Layout([first; 6]),
        scheme: FaceColours::default(),
        shown: [[[0; 3]; 24]; 2],
        found: Candidates::default(),
        nodes_left: MAX_NODES,
    };
    search.place(0, first);
    // A low limit prunes nearly everything. It falls once a layout is found.
    let mut searched = 0;
    for limit in (SPREAD + NAT..=NO_CUBE).step_by(STEP) {
        search.found.limit = limit.min(search.found.best() + SPREAD);
        for scheme in schemes() {
            search.scheme = scheme;
            search.shown = Orbit::both(size).map(|orbit| orbit.piece_colours(scheme));
            search.extend(1, 1, 0, 0);
        }
        if search.nodes_left == 0 {
            search.found.limit = search.found.limit.min(searched);
        }
        if search.found.limit < limit {
            break;
        }
        searched = limit;
    }
    search.found
}

struct LayoutSearch<'a> {
    /// In the camera's order.
    costs: &'a StickerCosts,
    size: Size,
    /// The same costs at their stickers, for the pictures that have been placed.
    placed: StickerCosts,
    layout: Layout,
    /// The scheme that is being tried, and what its corners and edges can show.
    scheme: FaceColours,
    shown: [PieceColours; 2],
    found: Candidates,
    nodes_left: u32,
}

impl LayoutSearch<'_> {
    /// Fills the faces from `depth` on. `pieces` is what the finished pieces cost at least.
    fn extend(&mut self, depth: usize, used: u8, pieces: Cost, prior: Cost) {
        let first = self.layout.0[0];
        let face_at = |step: &usize| (first.face as usize + step) % 6;
        let Some(face) = FACE_STEPS.get(depth).map(face_at) else { return self.finish(prior) };
        let filled = FACE_STEPS[..=depth].iter().fold(0, |faces, step| faces | 1 << face_at(step));
        let places = Orbit::both(self.size).map(|orbit| finished_by(face, filled, orbit));
        for index in (1..6).filter(|index| used >> index & 1 == 0) {
            self.place(index, Picture::upright(Face::ALL[face]));
            let centres = self.centres(filled);
            for (turns, flipped) in (0..8).map(|way| (way % 4, way >= 4)) {
                let prior = if flipped { SOME_MIRRORED } else { prior };
                let limit = self.found.limit - centres - prior;
                if pieces >= limit || !self.spend(1) {
                    break;
                }
                let mirrored = first.mirrored != flipped;
                self.place(index, Picture { face: Face::ALL[face], turns, mirrored });
                if let Some(pieces) = self.add_pieces(pieces, places, limit) {
                    self.extend(depth + 1, used | 1 << index, pieces, prior);
                }
            }
        }
    }

    fn place(&mut self, index: usize, picture: Picture) {
        self.layout.0[index] = picture;
        for position in 0..9 {
            self.placed.0[picture.sticker(position)] = self.costs.0[index * 9 + position];
        }
    }

    /// The least cost of the centres of the faces that have bits in `filled`.
    fn centres(&self, filled: u8) -> Cost {
        let faces = (0..6).filter(|face| filled >> face & 1 == 1);
        let cost = |colours: FaceColours| {
            faces.clone().map(|face| self.placed.get(CENTRES[face].into(), colours[face])).sum()
        };
        held(self.scheme)
            .take(if self.size == Size::Two { 0 } else { 24 })
            .map(cost)
            .min()
            .unwrap_or(0)
    }

    /// `cost` and the least costs of the places that have bits in `places`, if that is below `limit`.
    fn add_pieces(&self, mut cost: Cost, places: [u16; 2], limit: Cost) -> Option<Cost> {
        for (index, orbit) in Orbit::both(self.size).into_iter().enumerate() {
            for place in (0..orbit.places).filter(|place| places[index] >> place & 1 == 1) {
                cost += PlaceCosts::new(&self.placed, orbit.place(place)).least(&self.shown[index]);
                if cost >= limit {
                    return None;
                }
            }
        }
        Some(cost)
    }

    fn finish(&mut self, prior: Cost) {
        let limit = self.found.limit - prior;
        if !self.found.contains(self.layout)
            && self.spend(ASSIGNMENT_NODES)
            && self.has_each_piece(limit)
            && self.spend(CUBE_NODES)
            && let Some(cube) = LegalCube::cheapest_below(&self.placed, self.size, limit)
        {
            self.found.add(self.layout, cube.cost + prior);
        }
    }

    /// Whether the scheme's pieces can all be there once, for less than `limit`.
    fn has_each_piece(&self, limit: Cost) -> bool {
        let no_nodes = Cell::new(0);
        let search = |orbit| OrbitSearch::new(orbit, &self.placed, self.scheme, limit, &no_nodes);
        let bounds = Orbit::both(self.size).into_iter().map(|orbit| Some(search(orbit)?.bound()));
        bounds.sum::<Option<Cost>>().is_some_and(|bound| bound < limit)
    }

    /// Whether there were this many nodes left.
    fn spend(&mut self, nodes: u32) -> bool {
        self.nodes_left = self.nodes_left.saturating_sub(nodes);
        self.nodes_left > 0
    }
}

/// A bit for each place on `face` whose faces all have bits in `filled`.
fn finished_by(face: usize, filled: u8, orbit: Orbit) -> u16 {
    (0..orbit.places).fold(0, |places, place| {
        let faces = orbit.place(place).iter().fold(0, |faces, sticker| faces | 1 << (sticker / 9));
        places | u16::from(faces & !filled == 0 && faces >> face & 1 == 1) << place
    })
}
