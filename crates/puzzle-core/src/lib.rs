//! Model, play and solve the Rubik's Cube, REVERSE (pancake sorting) and Bridg-It.
//!
//! Each puzzle is a module, behind a feature of the same name. The default `std` feature adds all
//! that needs an operating system: threads, clocks, the table cache and files.
#![cfg_attr(not(feature = "std"), no_std)]

#[cfg(feature = "alloc")]
extern crate alloc;

#[cfg(feature = "std")]
#[macro_use]
mod control;

#[cfg(feature = "std")]
pub mod batch;
#[cfg(feature = "bridgit")]
pub mod bridgit;
#[cfg(feature = "cube")]
pub mod cube;
#[cfg(feature = "std")]
pub mod files;
#[cfg(feature = "std")]
pub mod input;
#[cfg(feature = "alloc")]
mod json;
#[cfg(feature = "std")]
mod pool;
#[cfg(feature = "reverse")]
pub mod reverse;
#[cfg(all(feature = "alloc", any(feature = "cube", feature = "reverse", feature = "bridgit")))]
pub mod save;
#[cfg(feature = "std")]
pub mod system;
#[cfg(feature = "std")]
pub mod units;

#[cfg(feature = "std")]
pub use control::Control;
#[cfg(feature = "alloc")]
pub use puzzle_base::History;
pub use puzzle_base::{Activity, Budget, Diagnostic, NameError, Progress, Rng, Simd, Workers};
#[cfg(feature = "std")]
pub use units::Threads;
