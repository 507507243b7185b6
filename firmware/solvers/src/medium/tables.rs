//! The tables, in the terms of [`puzzle_cube_algebra::tables`]. A *packed* value is a class and a
//! symmetry, as `SymCoordinate` packs them.
#![allow(clippy::unreadable_literal, reason = "the build script writes them")]

use puzzle_cube_algebra::tables::compact::COSET_ROW;
use puzzle_cube_algebra::tables::coordinates::{FLIPS, RANKS, SLICE_RANKS, SLICES, TWISTS};
use puzzle_cube_algebra::tables::move_tables::{
    CORNER_COSETS, PHASE1_COLUMNS, PHASE2_COLUMNS, PHASE2_TURNS, RANK_CLASSES, SYMMETRIES,
};

use super::layout::{FILTER_WORDS, SLICE_ROW, TWIST_CLASSES};

type BySymmetry<T> = [T; SYMMETRIES];
type ByPhase1Column<T> = [T; PHASE1_COLUMNS];
type ByPhase2Column<T> = [T; PHASE2_TURNS.len()];

/// `[a][b]` is symmetry `a` and then `b`.
pub(super) static PRODUCTS: BySymmetry<BySymmetry<u8>> = include_table!("products");
/// `[a][b]` is the inverse of symmetry `a` and then `b`.
pub(super) static QUOTIENTS: BySymmetry<BySymmetry<u8>> = include_table!("quotients");
/// What each symmetry makes of each set of faces.
pub(super) static FACE_SET_IMAGES: BySymmetry<[u8; 64]> = include_table!("face_set_images");
/// The turn that a symmetry maps to each turn.
pub(super) static TURN_PREIMAGES: BySymmetry<[u8; 18]> = include_table!("turn_preimages");

/// Each twist, packed.
pub(super) static TWISTS_PACKED: [u16; TWISTS] = include_table!("twists_packed");
/// Where a turn takes the representative of a twist class, packed.
pub(super) static TWIST_MOVES: [ByPhase1Column<u16>; TWIST_CLASSES] = include_table!("twist_moves");
pub(super) static SLICE_MOVES: [ByPhase1Column<u16>; SLICES] = include_table!("slice_moves");
/// The image of a slice, and the edges that the symmetry flips when the slice is there.
pub(super) static SLICE_IMAGES: [BySymmetry<[u16; 2]>; SLICES] = include_table!("slice_images");
/// What a turn and then a symmetry make of a flip. That is linear, so it is the exclusive-or of an
/// entry for the low six bits and one, from 64 on, for the high five.
pub(super) static FLIP_MOVES: [ByPhase1Column<BySymmetry<u16>>; 64 + 32] =
    include_table!("flip_moves");
/// Four bits of distance for each twist class with each slice.
pub(super) static TWIST_SLICE_DISTANCES: [u8; TWIST_CLASSES * SLICE_ROW / 2] =
    include_table!("twist_slice_distances");
/// A Bloom filter of the states that are near the end of phase 1.
pub(super) static FILTER: [u32; FILTER_WORDS] = include_table!("filter");
/// For each twist class, a bit for each flip that some state of the filter has with it. The first
/// set is for the flip that F and B change, and the second for the one that R and L would.
pub(super) static NEAR_FLIPS: [[[u8; FLIPS / 8]; 2]; TWIST_CLASSES] = include_table!("near_flips");
/// The exclusive-or of those two flips, for each slice.
pub(super) static FLIP_DIFFERENCES: [u16; SLICES] = include_table!("flip_differences");

/// Four bits for each rank of the edges: the symmetry that maps it to its representative.
pub(super) static RANK_SYMMETRIES: [u8; RANKS / 2] = include_table!("rank_symmetries");
/// The representative of each class, in ascending order.
pub(super) static REPRESENTATIVES: [u16; RANK_CLASSES] = include_table!("representatives");
/// The symmetry that reorders the corners as each one does the edges. Corners have the same classes
/// as edges, so with this they share those two tables.
pub(super) static CORNER_SYMMETRIES: BySymmetry<u8> = include_table!("corner_symmetries");
/// Where a turn takes the representative of a class, packed.
pub(super) static CORNER_MOVES: [ByPhase2Column<u16>; RANK_CLASSES] =
    include_table!("corner_moves");
pub(super) static EDGE_MOVES: [ByPhase2Column<u16>; RANK_CLASSES] = include_table!("edge_moves");
/// The inverse of the representative of a class, packed.
pub(super) static CORNER_INVERSES: [u16; RANK_CLASSES] = include_table!("corner_inverses");
pub(super) static EDGE_INVERSES: [u16; RANK_CLASSES] = include_table!("edge_inverses");
pub(super) static COLUMN_IMAGES: BySymmetry<ByPhase2Column<u8>> = include_table!("column_images");
/// What a turn and then a symmetry make of a slice rank.
pub(super) static SLICE_RANK_MOVES: [[BySymmetry<u8>; PHASE2_COLUMNS]; SLICE_RANKS] =
    include_table!("slice_rank_moves");
/// The coset of the representative of each corner class.
pub(super) static COSETS: [u16; RANK_CLASSES] = include_table!("cosets");
pub(super) static COSET_IMAGES: [BySymmetry<u16>; CORNER_COSETS] = include_table!("coset_images");
/// Four bits of distance for each corner class with each slice rank.
pub(super) static CORNER_DISTANCES: [u8; RANK_CLASSES * SLICE_RANKS / 2] =
    include_table!("corner_distances");
/// Likewise for each edge class.
pub(super) static EDGE_DISTANCES: [u8; RANK_CLASSES * SLICE_RANKS / 2] =
    include_table!("edge_distances");
/// Two bits for each edge class with each corner coset: an index of `EDGE_BOUNDS`.
pub(super) static EDGE_BOUND_INDICES: [u8; RANK_CLASSES * COSET_ROW / 4] =
    include_table!("edge_bound_indices");
