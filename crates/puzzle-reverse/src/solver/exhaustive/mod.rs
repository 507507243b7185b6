//! The exhaustive search: one iteration of iterative deepening, which finds a solution of a given
//! length or proves that there is none.
//!
//! The *slack* of a node is how many more flips are left than gaps, which is the
//! [waste](crate::lower_bound) that it can still afford. With none, only joins can lead to a
//! solution, and most nodes have none.

mod batch;
mod bits;
mod depth_first;
mod expander;
mod fixed_length;
mod gap_removing_flips;
mod open_list;
mod packed_node;
mod suffix;
mod transposition_table;
mod wasted_flips;

pub(super) use fixed_length::{FixedLengthSearch, ProofStatus};
pub(super) use suffix::SuffixSearch;
