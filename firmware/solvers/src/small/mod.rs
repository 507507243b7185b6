//! Morwen Thistlethwaite's four phases, with a few kilobytes of tables.
//!
//! Each phase brings the cube into a subgroup where fewer faces need quarter turns. The first
//! solution of each gives some 31 turns in all. So the search goes on through many solutions of
//! each phase, for twelve variants of the cube, and keeps the shortest whole.

mod coordinates;
mod enumerate;
mod lengths;
mod passes;
mod phases;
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
    method::solve::<passes::FourPhase>(cube, request)
}
