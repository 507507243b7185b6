//! An inner part of `puzzle-cubes`: the cube group, its coordinates, and the layout and builders of
//! the tables that are compiled in.
//!
//! It is a crate of its own so that `puzzle-cubes` can use it both in its build script and at run
//! time. It promises nothing: use [`Face`], [`Amount`], [`Turn`] and [`Metric`] through
//! `puzzle-core` or `puzzle-cubes`.
#![no_std]
#![allow(missing_debug_implementations, reason = "no user sees the hidden types")]

#[cfg(feature = "alloc")]
extern crate alloc;

#[doc(hidden)]
pub mod bit_set;
mod group;
#[doc(hidden)]
pub mod tables;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod tuning;

pub use group::{Amount, Face, Metric, Turn};
#[doc(hidden)]
pub use group::{AxisTurn, Cubies, Symmetry, TurnBuffer, sticker_positions, write_turns};
