//! Pieces, moves and goals.
//!
//! A *point* is a place together with an orientation. Every move permutes the points, so the rest
//! of the crate needs no other arithmetic of orientations.

mod automaton;
mod error;
mod layout;
mod limits;
mod move_list;
mod move_pairs;
mod pattern;
mod permutation;
mod point_set;

pub(crate) use automaton::{Automaton, Transition};
pub use error::DefinitionError;
pub use layout::{Layout, Orbit};
pub use limits::{MAX_COST, MAX_MOVES, MAX_ORBIT_PIECES, MAX_ORIENTATIONS, MAX_POINTS};
pub use move_list::MoveList;
pub use pattern::Pattern;
pub use permutation::Permutation;
pub(crate) use point_set::PointSet;
