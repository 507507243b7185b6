//! What turns and symmetries do to each coordinate. None of it depends on the metric.

use super::coordinates::{FLIPS, RANKS, SLICE_RANKS, SLICES, TWISTS};
use super::memory::{LeUint, table_struct};
use crate::group::Symmetry;

pub const SYMMETRIES: usize = Symmetry::UD_PRESERVING;
pub const SLICE_CLASSES: usize = 45;
pub const RANK_CLASSES: usize = 2768;
/// The cosets of corner orders. Two orders share one if half turns alone lead from one to the
/// other.
pub const CORNER_COSETS: usize = 420;

/// A phase-1 move table has a column for each face turn, and a last one for no turn.
pub const PHASE1_COLUMNS: usize = 19;
/// Likewise for phase 2, whose columns are these face turns.
pub const PHASE2_COLUMNS: usize = PHASE2_TURNS.len() + 1;
pub const PHASE2_TURNS: [usize; 10] = [0, 1, 2, 4, 7, 9, 10, 11, 13, 16];

/// A coordinate as its class, and the symmetry that maps it to the representative of that class.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SymCoordinate {
    pub class: usize,
    pub symmetry: usize,
}

impl SymCoordinate {
    #[inline(always)]
    pub fn unpack(packed: usize) -> Self {
        Self { class: packed / SYMMETRIES, symmetry: packed % SYMMETRIES }
    }

    #[inline(always)]
    pub fn pack(self) -> usize {
        self.class * SYMMETRIES + self.symmetry
    }
}

/// The coordinates that phase 1 brings to 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Phase1Coordinates {
    pub twist: u16,
    pub flip: u16,
    pub slice: u16,
}

/// [`Phase1Coordinates`] in a frame where the slice is the representative of its class.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReducedCoordinates {
    pub twist: u16,
    pub flip: u16,
    pub slice_class: u16,
}

/// The coordinates that phase 2 solves. The corners and edges are ranks, as packed
/// [`SymCoordinate`]s.
#[derive(Clone, Copy, Debug, Default)]
pub struct Phase2Coordinates {
    pub corners: u16,
    pub edges: u16,
    pub slice: u16,
}

impl Phase2Coordinates {
    #[inline(always)]
    pub fn is_solved(self) -> bool {
        usize::from(self.corners | self.edges) < SYMMETRIES && self.slice == 0
    }
}

table_struct! {
    /// The orders of eight pieces, by class. Entries are packed [`SymCoordinate`] ranks.
    pub struct PermutationClasses {
        pub of_rank: [LeUint<2>; RANKS],
        pub moves: [[LeUint<2>; PHASE2_COLUMNS]; RANK_CLASSES],
        pub inverses: [LeUint<2>; RANK_CLASSES],
    }
}

table_struct! {
    /// Where a turn takes the representative of a slice class.
    pub struct SliceClassMove {
        /// The new slice, as a packed [`SymCoordinate`].
        pub slice: LeUint<2>,
        /// The entry of `flip_offsets` for that slice and its symmetry.
        pub flip_offset: LeUint<2>,
    }
}

table_struct! {
    /// `_moves` tables are indexed by value and turn, and `_images` tables by value and symmetry.
    pub struct MoveTables {
        /// `[a][b]` is symmetry `a` and then `b`.
        pub products: [[u8; SYMMETRIES]; SYMMETRIES],
        /// `[a][b]` is the inverse of symmetry `a` and then `b`.
        pub quotients: [[u8; SYMMETRIES]; SYMMETRIES],

        pub twist_moves: [[LeUint<2>; PHASE1_COLUMNS]; TWISTS],
        pub flip_moves: [[LeUint<2>; PHASE1_COLUMNS]; FLIPS],
        pub slice_moves: [[LeUint<2>; PHASE1_COLUMNS]; SLICES],
        pub twist_images: [[LeUint<2>; SYMMETRIES]; TWISTS],
        /// The image of a flip is this, exclusive-or the entry of `flip_offsets` for its slice.
        pub flip_images: [[LeUint<2>; SYMMETRIES]; FLIPS],
        pub flip_offsets: [[LeUint<2>; SYMMETRIES]; SLICES],
        pub slice_images: [[LeUint<2>; SYMMETRIES]; SLICES],
        pub slice_classes: [LeUint<2>; SLICES],
        pub slice_representatives: [LeUint<2>; SLICE_CLASSES],
        pub slice_class_moves: [[SliceClassMove; PHASE1_COLUMNS]; SLICE_CLASSES],

        pub corners: PermutationClasses,
        pub edges: PermutationClasses,
        /// The rank, and the coset, of each image of a corner class's representative.
        pub corner_ranks: [[LeUint<2>; SYMMETRIES]; RANK_CLASSES],
        pub corner_cosets: [[LeUint<2>; SYMMETRIES]; RANK_CLASSES],
        pub column_images: [[u8; SYMMETRIES]; PHASE2_COLUMNS],
        pub slice_rank_moves: [[u8; PHASE2_COLUMNS]; SLICE_RANKS],
        pub slice_rank_images: [[u8; SYMMETRIES]; SLICE_RANKS],
        pub slice_rank_inverses: [u8; SLICE_RANKS],
    }
}

/// Phase 1.
impl MoveTables {
    /// `from` after the face turn of `column`.
    #[inline(always)]
    pub fn turn_phase1(&self, from: Phase1Coordinates, column: u8) -> Phase1Coordinates {
        let column = usize::from(column);
        Phase1Coordinates {
            twist: self.twist_moves[usize::from(from.twist)][column].get() as u16,
            flip: self.flip_moves[usize::from(from.flip)][column].get() as u16,
            slice: self.slice_moves[usize::from(from.slice)][column].get() as u16,
        }
    }

    #[inline(always)]
    pub fn slice_class(&self, of: Phase1Coordinates) -> SymCoordinate {
        SymCoordinate::unpack(self.slice_classes[usize::from(of.slice)].get())
    }

    #[inline(always)]
    pub fn twist_image(&self, of: Phase1Coordinates, symmetry: usize) -> usize {
        self.twist_images[usize::from(of.twist)][symmetry % SYMMETRIES].get()
    }

    #[inline(always)]
    pub fn flip_image(&self, of: Phase1Coordinates, symmetry: usize) -> usize {
        self.flip_images[usize::from(of.flip)][symmetry].get()
            ^ self.flip_offsets[usize::from(of.slice)][symmetry].get()
    }

    /// The image of `of` under `slice.symmetry`, which must map its slice to the representative of
    /// `slice.class`.
    #[inline(always)]
    pub fn reduce(&self, of: Phase1Coordinates, slice: SymCoordinate) -> ReducedCoordinates {
        ReducedCoordinates {
            twist: self.twist_image(of, slice.symmetry) as u16,
            flip: self.flip_image(of, slice.symmetry) as u16,
            slice_class: slice.class as u16,
        }
    }

    /// The plain coordinates of `of`, in the same frame.
    #[inline(always)]
    pub fn unreduce(&self, of: ReducedCoordinates) -> Phase1Coordinates {
        let slice = self.slice_representatives[usize::from(of.slice_class)].get() as u16;
        Phase1Coordinates { twist: of.twist, flip: of.flip, slice }
    }

    /// `from` after the face turn of `column`, and the symmetry from its frame to the new one.
    #[inline(always)]
    pub fn turn_reduced(
        &self,
        from: ReducedCoordinates,
        column: u8,
    ) -> (ReducedCoordinates, usize) {
        let column = usize::from(column);
        let twist = self.twist_moves[usize::from(from.twist)][column].get();
        let flip = self.flip_moves[usize::from(from.flip) % FLIPS][column].get();
        let to = self.slice_class_moves[usize::from(from.slice_class)][column];
        let SymCoordinate { class, symmetry } = SymCoordinate::unpack(to.slice.get());
        let turned = ReducedCoordinates {
            twist: self.twist_images[twist][symmetry].get() as u16,
            flip: (self.flip_images[flip % FLIPS][symmetry].get() ^ to.flip_offset.get()) as u16,
            slice_class: class as u16,
        };
        (turned, symmetry)
    }
}

/// Phase 2.
impl MoveTables {
    /// The coordinates of a state with these ranks of corners, edges and slice edges.
    #[inline(always)]
    pub fn phase2_coordinates(&self, [corners, edges, slice]: [usize; 3]) -> Phase2Coordinates {
        Phase2Coordinates {
            corners: self.corners.of_rank[corners].get() as u16,
            edges: self.edges.of_rank[edges].get() as u16,
            slice: slice as u16,
        }
    }

    /// `from` after the face turn of `column`.
    #[inline(always)]
    pub fn turn_phase2(&self, from: Phase2Coordinates, column: u8) -> Phase2Coordinates {
        let images = &self.column_images[usize::from(column)];
        let turned = |classes: &PermutationClasses, packed: u16| {
            let SymCoordinate { class, symmetry } = SymCoordinate::unpack(packed.into());
            self.compose_symmetry(symmetry, classes.moves[class][usize::from(images[symmetry])])
        };
        Phase2Coordinates {
            corners: turned(&self.corners, from.corners),
            edges: turned(&self.edges, from.edges),
            slice: self.slice_rank_moves[usize::from(from.slice)][usize::from(column)].into(),
        }
    }

    /// The coordinates of the inverse state.
    #[inline(always)]
    pub fn invert_phase2(&self, from: Phase2Coordinates) -> Phase2Coordinates {
        let inverted = |classes: &PermutationClasses, packed: u16| {
            let SymCoordinate { class, symmetry } = SymCoordinate::unpack(packed.into());
            self.compose_symmetry(symmetry, classes.inverses[class])
        };
        Phase2Coordinates {
            corners: inverted(&self.corners, from.corners),
            edges: inverted(&self.edges, from.edges),
            slice: self.slice_rank_inverses[usize::from(from.slice)].into(),
        }
    }

    /// The edge class of `of`, and the entry of `images` for its corners in that class's frame.
    #[inline(always)]
    pub fn edge_table_index(
        &self,
        of: Phase2Coordinates,
        images: &[[LeUint<2>; SYMMETRIES]; RANK_CLASSES],
    ) -> (usize, usize) {
        let [corners, edges] =
            [of.corners, of.edges].map(|packed| SymCoordinate::unpack(packed.into()));
        let frame = self.quotients[corners.symmetry][edges.symmetry];
        (edges.class, images[corners.class][usize::from(frame) % SYMMETRIES].get())
    }

    /// The corner class of `of`, and its slice rank in that class's frame.
    #[inline(always)]
    pub fn corner_table_index(&self, of: Phase2Coordinates) -> (usize, usize) {
        let SymCoordinate { class, symmetry } = SymCoordinate::unpack(of.corners.into());
        (class, self.slice_rank_images[usize::from(of.slice)][symmetry].into())
    }

    /// Maps a packed rank that was looked up in the frame of `symmetry` back to the cube's frame.
    #[inline(always)]
    fn compose_symmetry(&self, symmetry: usize, found: LeUint<2>) -> u16 {
        let found = SymCoordinate::unpack(found.get());
        SymCoordinate { symmetry: self.products[symmetry][found.symmetry].into(), ..found }.pack()
            as u16
    }
}
