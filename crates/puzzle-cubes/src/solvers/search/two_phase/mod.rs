//! Kociemba's two-phase search.
//!
//! Phase 1 orients all pieces and brings the slice edges into their slice. Phase 2 finishes with
//! the turns that preserve this. The search lists the phase-1 solutions by length, and tries a
//! short phase 2 after each.

#[cfg(feature = "internals")]
pub mod benchmark_api;
mod child_list;
mod cube_variants;
mod packed_path;
mod pass;
mod phase1;
mod phase1_node;
mod phase1_pruning;
mod phase2;
mod phase2_pruning;
mod retain;
mod search;

pub(super) use search::{TwoPhaseSearch, lower_bound};
