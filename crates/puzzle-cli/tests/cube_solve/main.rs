//! `puzzles cube solve`, `cube scramble` and `tables`, run as a user runs them.

mod algorithms;
mod methods;
mod pipes;
mod robots;
#[cfg(unix)]
mod signals;
mod solve;
mod support;
mod tables;
