//! What the puzzle engines share.
//!
//! An engine touches no file, clock, thread or global. All that it may use comes in as an argument:
//! a [`Budget`] for a search, and an [`Rng`] for chance. Most programs want the `puzzle-core` crate,
//! which fills these in from the operating system.
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

mod budget;
mod diagnostic;
#[cfg(feature = "alloc")]
mod history;
mod meter;
mod names;
mod progress;
mod rng;
mod simd;
mod vector;
mod workers;

pub use budget::Budget;
pub use diagnostic::Diagnostic;
#[cfg(feature = "alloc")]
pub use history::History;
pub use meter::{Gauge, Halt, Meter};
#[doc(hidden)]
pub use names::is_terminal_control;
pub use names::{NameError, named};
pub use progress::{Activity, Progress};
pub use rng::Rng;
pub use simd::Simd;
#[doc(hidden)]
pub use vector::{U8x32, prefetch};
pub use workers::{Tasks, Workers};
