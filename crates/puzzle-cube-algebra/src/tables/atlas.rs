//! What turns and symmetries do to each coordinate. None of it depends on the metric.

use super::coordinates::{FLIPS, RANKS, SLICE_RANKS, SLICES, TWISTS};
use super::memory::{Le, table_struct};
use crate::group::Symmetry;

pub const SYMMETRIES: usize = Symmetry::UPRIGHT;
pub const SLICE_CLASSES: usize = 45;
pub const RANK_CLASSES: usize = 2768;
/// The corner orders, where two count as one if half turns make up the difference.
pub const CORNER_COSETS: usize = 420;

/// A phase-1 move table has a column for each face turn, and a last one for no turn.
pub const PHASE1_COLUMNS: usize = 19;
/// Likewise for phase 2, whose columns are these face turns.
pub const PHASE2_COLUMNS: usize = PHASE2_TURNS.len() + 1;
pub const PHASE2_TURNS: [usize; 10] = [0, 1, 2, 4, 7, 9, 10, 11, 13, 16];

/// A coordinate as its class, and the symmetry that carries it to the first of that class.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Classed {
    pub class: usize,
    pub symmetry: usize,
}

impl Classed {
    #[inline(always)]
    pub fn unpack(packed: usize) -> Self {
        Self { class: packed / SYMMETRIES, symmetry: packed % SYMMETRIES }
    }

    #[inline(always)]
    pub fn pack(self) -> usize {
        self.class * SYMMETRIES + self.symmetry
    }
}

/// All that phase 1 sees of a state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orientation {
    pub twist: u16,
    pub flip: u16,
    pub slice: u16,
}

/// All that is left of a state in phase 2. The corners and edges are packed [`Classed`] ranks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Arrangement {
    pub corners: u16,
    pub edges: u16,
    pub slice: u8,
}

impl Arrangement {
    #[inline(always)]
    pub fn is_solved(self) -> bool {
        usize::from(self.corners | self.edges) < SYMMETRIES && self.slice == 0
    }
}

table_struct! {
    /// The orders of eight pieces, by class. Entries are packed [`Classed`] ranks.
    pub struct RankClasses {
        pub of_rank: [Le<2>; RANKS],
        pub moves: [[Le<2>; PHASE2_COLUMNS]; RANK_CLASSES],
        pub inverses: [Le<2>; RANK_CLASSES],
    }
}

table_struct! {
    pub struct Atlas {
        /// `[a][b]` is symmetry `a` and then `b`.
        pub products: [[u8; SYMMETRIES]; SYMMETRIES],
        /// `[a][b]` is the inverse of symmetry `a` and then `b`.
        pub quotients: [[u8; SYMMETRIES]; SYMMETRIES],

        pub twist_moves: [[Le<2>; PHASE1_COLUMNS]; TWISTS],
        pub flip_moves: [[Le<2>; PHASE1_COLUMNS]; FLIPS],
        pub slice_moves: [[Le<2>; PHASE1_COLUMNS]; SLICES],
        pub twist_images: [[Le<2>; SYMMETRIES]; TWISTS],
        /// The image of a flip is this, exclusive-or the entry of `flip_offsets` for its slice.
        pub flip_images: [[Le<2>; SYMMETRIES]; FLIPS],
        pub flip_offsets: [[Le<2>; SYMMETRIES]; SLICES],
        pub slice_images: [[Le<2>; SYMMETRIES]; SLICES],
        pub slice_classes: [Le<2>; SLICES],
        pub first_slices: [Le<2>; SLICE_CLASSES],

        pub corners: RankClasses,
        pub edges: RankClasses,
        /// The rank, and the coset, of each image of the first corner order of a class.
        pub corner_ranks: [[Le<2>; SYMMETRIES]; RANK_CLASSES],
        pub corner_cosets: [[Le<2>; SYMMETRIES]; RANK_CLASSES],
        pub column_images: [[u8; SYMMETRIES]; PHASE2_COLUMNS],
        pub slice_rank_moves: [[u8; PHASE2_COLUMNS]; SLICE_RANKS],
        pub slice_rank_images: [[u8; SYMMETRIES]; SLICE_RANKS],
        pub slice_rank_inverses: [u8; SLICE_RANKS],
    }
}

/// Phase 1.
impl Atlas {
    #[inline(always)]
    pub fn turned(&self, from: Orientation, column: u8) -> Orientation {
        let column = usize::from(column);
        Orientation {
            twist: self.twist_moves[usize::from(from.twist)][column].get() as u16,
            flip: self.flip_moves[usize::from(from.flip)][column].get() as u16,
            slice: self.slice_moves[usize::from(from.slice)][column].get() as u16,
        }
    }

    #[inline(always)]
    pub fn slice_class(&self, of: Orientation) -> Classed {
        Classed::unpack(self.slice_classes[usize::from(of.slice)].get())
    }

    #[inline(always)]
    pub fn twist_image(&self, of: Orientation, symmetry: usize) -> usize {
        self.twist_images[usize::from(of.twist)][symmetry % SYMMETRIES].get()
    }

    #[inline(always)]
    pub fn flip_image(&self, of: Orientation, symmetry: usize) -> usize {
        self.flip_images[usize::from(of.flip)][symmetry].get()
            ^ self.flip_offsets[usize::from(of.slice)][symmetry].get()
    }
}

/// Phase 2.
impl Atlas {
    /// The arrangement with these ranks of corners, edges and slice edges.
    #[inline(always)]
    pub fn arrangement(&self, [corners, edges, slice]: [usize; 3]) -> Arrangement {
        Arrangement {
            corners: self.corners.of_rank[corners].get() as u16,
            edges: self.edges.of_rank[edges].get() as u16,
            slice: slice as u8,
        }
    }

    #[inline(always)]
    pub fn rearranged(&self, from: Arrangement, column: u8) -> Arrangement {
        let images = &self.column_images[usize::from(column)];
        let turned = |classes: &RankClasses, packed: u16| {
            let Classed { class, symmetry } = Classed::unpack(packed.into());
            self.behind(symmetry, classes.moves[class][usize::from(images[symmetry])])
        };
        Arrangement {
            corners: turned(&self.corners, from.corners),
            edges: turned(&self.edges, from.edges),
            slice: self.slice_rank_moves[usize::from(from.slice)][usize::from(column)],
        }
    }

    #[inline(always)]
    pub fn inverted(&self, from: Arrangement) -> Arrangement {
        let inverted = |classes: &RankClasses, packed: u16| {
            let Classed { class, symmetry } = Classed::unpack(packed.into());
            self.behind(symmetry, classes.inverses[class])
        };
        Arrangement {
            corners: inverted(&self.corners, from.corners),
            edges: inverted(&self.edges, from.edges),
            slice: self.slice_rank_inverses[usize::from(from.slice)],
        }
    }

    /// The edge class of `of`, and the entry of `images` for its corners in that class's frame.
    #[inline(always)]
    pub fn by_edges(
        &self,
        of: Arrangement,
        images: &[[Le<2>; SYMMETRIES]; RANK_CLASSES],
    ) -> (usize, usize) {
        let [corners, edges] = [of.corners, of.edges].map(|packed| Classed::unpack(packed.into()));
        let frame = self.quotients[corners.symmetry][edges.symmetry];
        (edges.class, images[corners.class][usize::from(frame) % SYMMETRIES].get())
    }

    /// The corner class of `of`, and its slice rank in that class's frame.
    #[inline(always)]
    pub fn by_corners(&self, of: Arrangement) -> (usize, usize) {
        let Classed { class, symmetry } = Classed::unpack(of.corners.into());
        (class, self.slice_rank_images[usize::from(of.slice)][symmetry].into())
    }

    /// A classed rank that was found in the frame of `symmetry`, back in the cube's own frame.
    #[inline(always)]
    fn behind(&self, symmetry: usize, found: Le<2>) -> u16 {
        let found = Classed::unpack(found.get());
        Classed { symmetry: self.products[symmetry][found.symmetry].into(), ..found }.pack() as u16
    }
}
