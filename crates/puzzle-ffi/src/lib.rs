//! `libpuzzles`: all of `puzzle-core` for C and C++, as `include/puzzles.h` declares it.
//!
//! The comments here become those of the header. Its generator, `tests/header`, adds to each
//! function what follows from its signature: ownership, thread safety and the statuses of misuse.
//!
//! # Safety
//!
//! Every function has the same contract, which the header states for C:
//!
//! - A pointer is null, or is aligned and valid for the whole call: text up to its terminator, and
//!   an array or a buffer for the length that is passed with it.
//! - A handle came from this library and has not been freed.
//! - Nothing else uses a handle while a function has it by a `*mut` pointer.
//! - A callback returns normally, and may be called with its `user` from any thread.
#![allow(unsafe_code, reason = "this crate is the boundary")]
#![allow(non_camel_case_types, reason = "types have the names that C knows them by")]
#![allow(clippy::missing_safety_doc, reason = "the one contract is stated above")]
#![allow(clippy::similar_names, reason = "parameters such as `size` and `side` are the API")]

#[macro_use]
mod arguments;

// First, since the header declares its types in the order in which functions use them.
pub mod portable;

pub mod bridgit;
pub mod control;
pub mod cube;
mod failure;
pub mod files;
mod full_library;
mod guard;
pub mod last_error;
pub mod lines;
pub mod names;
pub mod reverse;
pub mod rng;
pub mod save;
pub mod text;
pub mod twisty;

pub use puzzle_ffi_base::status::Status;
