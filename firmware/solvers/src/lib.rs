//! Cube solvers for microcontrollers. They need no heap and no atomics, and only a few kilobytes of
//! stack. Their tables are constants, which the build script makes.
//!
//! Each of `medium` and `small` is behind the feature of its name. They differ in how they look
//! for solutions, and share the rules for when to stop.
#![no_std]
#![forbid(unsafe_code)]
#![cfg(any(feature = "medium", feature = "small"))]

/// An array that the build script wrote.
macro_rules! include_table {
    ($name:literal) => {
        include!(concat!(env!("OUT_DIR"), "/", $name, ".rs"))
    };
}

mod error;
mod face_set;
#[cfg(feature = "medium")]
pub mod medium;
mod method;
mod node_budget;
mod path;
mod request;
mod search;
#[cfg(feature = "small")]
pub mod small;
mod variant;

pub use error::SolveError;
pub use path::MAX_LENGTH;
pub use puzzle_cube_algebra::TurnBuffer;
pub use request::Request;
