//! The tables. To stay small, a move table has only one turn of each face, which a search repeats.
//! A table of distances has four bits an entry, and counts in the turns of its phase.

use super::coordinates::{ORBIT_PAIRS, ORBITS};

/// Where a quarter turn takes a set of edge places: its low six bits, and its high six.
pub(super) static EDGE_SET_MOVES: [[[u16; 64]; 2]; 6] = include_table!("edge_set_moves");
/// The places whose edges a quarter turn flips.
pub(super) static TURN_FLIPS: [u16; 6] = include_table!("turn_flips");
/// What the twists of the upper corners, and of the lower, add to those after a quarter turn.
pub(super) static TWIST_MOVES: [[[u16; 81]; 2]; 6] = include_table!("layer_twist_moves");
/// The two parts of the corner coset after the least turn that phase 3 allows.
pub(super) static TETRAD_MOVES: [[u8; 70]; 6] = include_table!("tetrad_moves");
pub(super) static DIFFERENCE_MOVES: [[u8; 420]; 6] = include_table!("difference_moves");
/// The order of each orbit after a half turn.
pub(super) static ORDER_MOVES: [[[u8; 24]; ORBITS]; 6] = include_table!("order_moves");

/// By the first eleven places, from which the last follows.
pub(super) static FLIP_DISTANCES: [u8; 2048 / 2] = include_table!("flip_distances");
pub(super) static EQUATOR_DISTANCES: [u8; 2048 / 2] = include_table!("equator_distances");
pub(super) static TWIST_DISTANCES: [u8; 2187_usize.div_ceil(2)] = include_table!("twist_distances");
pub(super) static COSET_DISTANCES: [u8; 420 / 2] = include_table!("coset_distances");
pub(super) static STANDING_DISTANCES: [u8; 256 / 2] = include_table!("standing_distances");
pub(super) static ORDER_DISTANCES: [[u8; 24 * 24 / 2]; ORBIT_PAIRS.len()] =
    include_table!("order_distances");
