//! The Rubik's Cube and the Pocket Cube.
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

mod algebra;
mod cube;

#[cfg(feature = "alloc")]
pub mod goals;
#[cfg(feature = "alloc")]
pub mod layers;
pub mod pocket;

pub use algebra::{Amount, Face, Metric, Turn};
pub use cube::Cube;
