use puzzle_cube_algebra::tables::compact::COSET_ROW;
use puzzle_cube_algebra::tables::coordinates::{SLICE_RANKS, rank};
use puzzle_cube_algebra::tables::memory::nibble;
use puzzle_cube_algebra::tables::move_tables::{
    PHASE2_COLUMNS, PHASE2_TURNS, SYMMETRIES, SymCoordinate,
};
use puzzle_cube_algebra::{Cubies, Symmetry, Turn};

use super::layout::EDGE_BOUNDS;
use super::tables::{
    COLUMN_IMAGES, CORNER_DISTANCES, CORNER_INVERSES, CORNER_MOVES, CORNER_SYMMETRIES,
    COSET_IMAGES, COSETS, EDGE_BOUND_INDICES, EDGE_DISTANCES, EDGE_INVERSES, EDGE_MOVES,
    FACE_SET_IMAGES, PRODUCTS, QUOTIENTS, RANK_SYMMETRIES, REPRESENTATIVES, SLICE_RANK_MOVES,
    TURN_PREIMAGES,
};
use crate::face_set::FaceSet;

/// The turn of each column.
static TURNS: [Turn; PHASE2_TURNS.len()] = {
    let (mut turns, mut column) = ([Turn::ALL[0]; PHASE2_TURNS.len()], 0);
    while column < turns.len() {
        turns[column] = Turn::ALL[PHASE2_TURNS[column]];
        column += 1;
    }
    turns
};
const NO_TURN: usize = PHASE2_COLUMNS - 1;

/// The coordinates of phase 2, in a frame where the corners are the representative of their class.
#[derive(Clone, Copy)]
pub(super) struct Phase2Node {
    corner_class: u16,
    edge_class: u16,
    /// The symmetry from that frame to the one of the edges' representative.
    edge_symmetry: u8,
    slice: u8,
    /// The symmetry from the cube to that frame.
    frame: u8,
}

impl Phase2Node {
    pub(super) fn new(cubies: &Cubies) -> Self {
        let [corners, edges] = [&cubies.corners, &cubies.edges].map(classify);
        let frame = CORNER_SYMMETRIES[corners.symmetry];
        Self {
            corner_class: corners.class as u16,
            edge_class: edges.class as u16,
            edge_symmetry: QUOTIENTS[index(frame)][edges.symmetry],
            slice: SLICE_RANK_MOVES[rank(&cubies.edges[8..12])][NO_TURN][index(frame)],
            frame,
        }
    }

    /// This node after the turn of `column`, which is in its frame.
    #[inline(always)]
    pub(super) fn child(self, column: usize) -> Self {
        let corners = unpack(CORNER_MOVES[usize::from(self.corner_class)][column]);
        let edge_column = COLUMN_IMAGES[index(self.edge_symmetry)][column];
        let edges = unpack(EDGE_MOVES[usize::from(self.edge_class)][usize::from(edge_column)]);
        let to_edges = PRODUCTS[index(self.edge_symmetry)][edges.symmetry];
        Self {
            corner_class: corners.class as u16,
            edge_class: edges.class as u16,
            edge_symmetry: QUOTIENTS[corners.symmetry][index(to_edges)],
            slice: SLICE_RANK_MOVES[usize::from(self.slice)][column][corners.symmetry],
            frame: PRODUCTS[index(self.frame)][corners.symmetry],
        }
    }

    /// The turn of `column`, as a turn of the cube.
    #[inline]
    pub(super) fn turn(self, column: usize) -> Turn {
        Turn::ALL[usize::from(TURN_PREIMAGES[index(self.frame)][PHASE2_TURNS[column]])]
    }

    pub(super) fn is_solved(self) -> bool {
        self.corner_class == 0 && self.edge_class == 0 && self.slice == 0
    }

    /// False only if solved is farther than `distance`.
    #[inline(always)]
    pub(super) fn may_be_within(self, distance: usize) -> bool {
        let corner_class = usize::from(self.corner_class);
        let corner_slice = corner_class * SLICE_RANKS + usize::from(self.slice);
        usize::from(nibble(&CORNER_DISTANCES, corner_slice)) <= distance
            && edge_bound(corner_class, self.edge_class.into(), self.edge_symmetry) <= distance
            && self.edge_slice_bound() <= distance
    }

    #[inline(always)]
    fn edge_slice_bound(self) -> usize {
        let slice = SLICE_RANK_MOVES[usize::from(self.slice)][NO_TURN][index(self.edge_symmetry)];
        nibble(&EDGE_DISTANCES, usize::from(self.edge_class) * SLICE_RANKS + usize::from(slice))
            .into()
    }

    /// The same by the inverse state, which is as far from solved but has another coset.
    #[inline]
    pub(super) fn inverse_may_be_within(self, distance: usize) -> bool {
        let corners = unpack(CORNER_INVERSES[usize::from(self.corner_class)]);
        let edges = unpack(EDGE_INVERSES[usize::from(self.edge_class)]);
        let to_edges = PRODUCTS[index(self.edge_symmetry)][edges.symmetry];
        let edge_symmetry = QUOTIENTS[corners.symmetry][index(to_edges)];
        edge_bound(corners.class, edges.class, edge_symmetry) <= distance
    }

    /// A bit for each column that turns one of the cube's `faces` and may lead within `distance`.
    #[inline(never)]
    pub(super) fn columns_within(self, faces: FaceSet, distance: usize) -> u32 {
        let faces = FaceSet(FACE_SET_IMAGES[index(self.frame)][usize::from(faces.0) % 64]);
        let mut columns = 0;
        for (column, turn) in TURNS.iter().enumerate() {
            if faces.contains(turn.face) && self.child(column).may_be_within(distance) {
                columns |= 1 << column;
            }
        }
        columns
    }
}

/// The class of the first eight `pieces`, taken as edges. A table of classes would be 55 kB more.
#[inline(never)]
fn classify(pieces: &[u8; 16]) -> SymCoordinate {
    let symmetry = nibble(&RANK_SYMMETRIES, rank(&pieces[..8])).into();
    let [before, after] = Symmetry::from_index(symmetry).conjugators();
    let image: [u8; 8] = core::array::from_fn(|place| {
        before.edge(usize::from(pieces[usize::from(after.edge(place))] % 8))
    });
    let representative = rank(&image) as u16;
    SymCoordinate {
        class: REPRESENTATIVES.partition_point(|&other| other < representative),
        symmetry,
    }
}

#[inline(always)]
fn edge_bound(corner_class: usize, edge_class: usize, edge_symmetry: u8) -> usize {
    let coset = COSET_IMAGES[usize::from(COSETS[corner_class])][index(edge_symmetry)];
    let entry = edge_class * COSET_ROW + usize::from(coset);
    EDGE_BOUNDS[usize::from(EDGE_BOUND_INDICES[entry / 4] >> (entry % 4 * 2)) % 4].into()
}

/// A symmetry as an index that needs no bounds check.
#[inline(always)]
fn index(symmetry: u8) -> usize {
    usize::from(symmetry) % SYMMETRIES
}

#[inline(always)]
fn unpack(packed: u16) -> SymCoordinate {
    SymCoordinate::unpack(packed.into())
}
