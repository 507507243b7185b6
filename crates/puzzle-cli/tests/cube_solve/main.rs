//! `puzzles cube solve`, `cube scramble` and `tables`, run as a user runs them.

mod algorithms;
mod pipes;
#[cfg(unix)]
mod signals;
mod solve;
mod support;
mod tables;
