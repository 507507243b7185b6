//! The cubes, their pieces, and the moves that change them. Every state here is valid.

mod cube;
mod grip;
mod imbalance;
#[cfg(feature = "alloc")]
mod move_sequence;
#[cfg(feature = "alloc")]
mod piece_set;
mod pieces;
mod pocket_cube;
mod single_move;
mod size;

pub use puzzle_cube_algebra::{Amount, Face, Metric, Turn};
pub(crate) use puzzle_cube_algebra::{AxisTurn, Cubies, Symmetry};

pub use cube::Cube;
pub use grip::Grip;
pub use imbalance::Imbalance;
pub(crate) use imbalance::is_odd;
#[cfg(feature = "alloc")]
pub use move_sequence::Moves;
#[cfg(feature = "alloc")]
pub(crate) use piece_set::Piece;
#[cfg(feature = "alloc")]
pub use piece_set::PieceSet;
pub use pieces::{Pieces, PiecesError};
pub(crate) use pocket_cube::FIXED_CORNER;
pub use pocket_cube::PocketCube;
pub use single_move::{Layers, Move};
pub use size::Size;
