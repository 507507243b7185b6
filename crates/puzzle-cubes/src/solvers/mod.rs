//! The searches for short solutions, with their tables and vector code.

pub mod common;
#[cfg(feature = "alloc")]
pub mod general;
#[cfg(feature = "alloc")]
pub mod goals;
#[cfg(feature = "alloc")]
pub(crate) mod pocket;
#[cfg(feature = "alloc")]
pub(crate) mod robot;
pub mod search;
mod simd;
#[cfg_attr(not(feature = "alloc"), allow(dead_code, reason = "parts serve only to build tables"))]
mod tables;
