//! Lists the layouts that make a cube of one scan, by placing its pictures a face at a time.

use core::cell::Cell;

use super::costs::{Cost, NAT, StickerCosts};
use super::doubts::MARGIN;
use super::layout::Layout;
use super::legal_cube::{LegalCube, orbits, schemes};
use super::orbit::{FaceColours, Orbit, OrbitSearch, piece_cost};
use super::picture::Picture;
use crate::model::{Face, Size};

pub(super) const MAX_CANDIDATES: usize = 24;

/// A scan that costs this much in a layout is no cube in it.
pub(super) const NO_CUBE: Cost = 56 * NAT;

/// Bounds the search of a scan that rules out little. A node is one picture placed.
const MAX_NODES: u32 = 4_000_000;

/// What the two checks of a whole layout count for, in nodes.
const ASSIGNMENT_NODES: u32 = 10;
const CUBE_NODES: u32 = 400;

/// How far each face is along `Face::ALL` from the first. In this order each finishes pieces.
const FACE_STEPS: [usize; 6] = [0, 1, 2, 4, 5, 3];

/// The cheapest layouts of one scan, and their costs.
pub(super) struct Candidates {
    pub(super) list: [Option<(Layout, Cost)>; MAX_CANDIDATES],
    /// Every layout that costs less is in the list.
    pub(super) limit: Cost,
}

impl Candidates {
    pub(super) fn of(costs: &StickerCosts, size: Size, first: Picture) -> Self {
        let mut search = LayoutSearch {
            costs,
            size,
            placed: StickerCosts::UNKNOWN,
            layout: Layout([first; 6]),
            scheme: FaceColours::default(),
            shown: [[[0; 3]; 24]; 2],
            found: Self { list: [None; MAX_CANDIDATES], limit: 0 },
            nodes_left: MAX_NODES,
        };
        search.place(0, first);
        // A low limit prunes nearly everything. It falls once a layout is found.
        for limit in [2 * MARGIN + NAT, 4 * MARGIN, NO_CUBE] {
            search.found.limit = limit;
            for scheme in schemes() {
                search.scheme = scheme;
                search.shown = orbits(size).map(|orbit| orbit.colours_shown(scheme));
                search.extend(1, 1, 0);
            }
            if search.found.limit < limit {
                break;
            }
        }
        search.found
    }

    fn add(&mut self, layout: Layout, cost: Cost) {
        self.limit = self.limit.min(cost + 2 * MARGIN);
        let cost_of = |slot: &Option<(Layout, Cost)>| slot.map_or(Cost::MAX, |(_, cost)| cost);
        if let Some(worst) = self.list.iter_mut().max_by_key(|slot| cost_of(slot)) {
            self.limit = self.limit.min(cost_of(worst).max(cost));
            if cost < cost_of(worst) {
                *worst = Some((layout, cost));
            }
        }
    }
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
    shown: [[[u8; 3]; 24]; 2],
    found: Candidates,
    nodes_left: u32,
}

impl LayoutSearch<'_> {
    /// Fills the faces from `depth` on. `bound` is what the finished pieces cost at least.
    fn extend(&mut self, depth: usize, used: u8, bound: Cost) {
        let first = self.layout.0[0];
        let face_at = |step: &usize| (first.face as usize + step) % 6;
        if bound >= self.found.limit {
            return;
        }
        let Some(face) = FACE_STEPS.get(depth).map(face_at) else { return self.finish() };
        let filled = FACE_STEPS[..=depth].iter().fold(0, |faces, step| faces | 1 << face_at(step));
        for mirrored in [first.mirrored, !first.mirrored] {
            for index in (1..6).filter(|index| used >> index & 1 == 0) {
                for turns in 0..4 {
                    if !self.spend(1) {
                        return;
                    }
                    self.place(index, Picture { face: Face::ALL[face], turns, mirrored });
                    self.extend(
                        depth + 1,
                        used | 1 << index,
                        bound + self.new_pieces(face, filled),
                    );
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

    /// The least cost of the pieces on `face` whose other faces have bits in `filled`.
    fn new_pieces(&self, face: usize, filled: u8) -> Cost {
        let faces =
            |place: &[u8]| place.iter().fold(0, |faces, sticker| faces | 1 << (sticker / 9));
        let is_new = |place: &&[u8]| faces(place) & !filled == 0 && faces(place) >> face & 1 == 1;
        let orbit_cost = |(orbit, shown): (Orbit, &[[u8; 3]; 24])| -> Cost {
            let least =
                |place| shown.iter().map(|&each| piece_cost(&self.placed, place, each)).min();
            orbit.places().filter(is_new).filter_map(least).sum()
        };
        orbits(self.size).into_iter().zip(&self.shown).map(orbit_cost).sum()
    }

    fn finish(&mut self) {
        let is_known = self.found.list.iter().flatten().any(|&(known, _)| known == self.layout);
        if !is_known
            && self.spend(ASSIGNMENT_NODES)
            && self.has_each_piece()
            && self.spend(CUBE_NODES)
            && let Some(cube) = LegalCube::cheapest_below(&self.placed, self.size, self.found.limit)
        {
            self.found.add(self.layout, cube.cost);
        }
    }

    /// Whether the scheme's pieces can all be there once, within the limit.
    fn has_each_piece(&self) -> bool {
        let (limit, no_nodes) = (self.found.limit, Cell::new(0));
        let search = |orbit| OrbitSearch::new(orbit, &self.placed, self.scheme, limit, &no_nodes);
        let bounds = orbits(self.size).into_iter().map(|orbit| Some(search(orbit)?.bound()));
        bounds.sum::<Option<Cost>>().is_some_and(|bound| bound < limit)
    }

    /// Whether there were this many nodes left. If not, the list may lack any layout.
    fn spend(&mut self, nodes: u32) -> bool {
        self.nodes_left = self.nodes_left.saturating_sub(nodes);
        if self.nodes_left == 0 {
            self.found.limit = 0;
        }
        self.nodes_left > 0
    }
}
