//! The cubes, their pieces, and the moves that change them. Every state here is valid.

#[cfg(feature = "alloc")]
mod costs;
mod cube;
mod grip;
mod imbalance;
#[cfg(feature = "alloc")]
mod move_sequence;
#[cfg(feature = "alloc")]
mod move_set;
#[cfg(feature = "alloc")]
mod piece_set;
mod pieces;
mod pocket_cube;
mod single_move;
mod size;

pub use puzzle_cube_algebra::{Amount, Face, Metric, Turn};
pub(crate) use puzzle_cube_algebra::{AxisTurn, Cubies, Symmetry};

#[cfg(feature = "alloc")]
pub use costs::Costs;
pub use cube::Cube;
pub use grip::Grip;
pub use imbalance::Imbalance;
pub(crate) use imbalance::is_odd;
#[cfg(feature = "alloc")]
pub use move_sequence::Moves;
#[cfg(feature = "alloc")]
pub use move_set::MoveSet;
#[cfg(feature = "alloc")]
pub use piece_set::PieceSet;
#[cfg(feature = "alloc")]
pub(crate) use piece_set::{Piece, Sticker};
pub use pieces::{Pieces, PiecesError};
pub(crate) use pocket_cube::FIXED_CORNER;
pub use pocket_cube::PocketCube;
pub use single_move::{Layers, Move};
pub use size::Size;
