//! Two-phase search with a megabyte of tables.
//!
//! Phase 1 brings the cube into the subgroup of `U D R2 L2 F2 B2`, and phase 2 solves it there. The
//! solutions of phase 1 are tried by length, on three axes, on the cube and its inverse, and with
//! pre-moves.

mod layout;
mod passes;
mod phase1;
mod phase1_node;
mod phase2;
mod phase2_node;
mod tables;
#[cfg(test)]
mod tests;

use puzzle_cubes::Cube;

use crate::{Request, SolveError, TurnBuffer, method};

/// Solves `cube`.
///
/// # Errors
///
/// If no solution was found within the maximum length, or before the search was stopped.
pub fn solve(cube: Cube, request: &Request<'_>) -> Result<TurnBuffer, SolveError> {
    method::solve::<passes::TwoPhase>(cube, request)
}
