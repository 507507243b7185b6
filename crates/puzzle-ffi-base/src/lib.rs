//! The part of `libpuzzles` that needs no heap and no operating system.
//!
//! `puzzle-ffi` and the firmware library each implement `Library`, and export the functions of
//! `calls` under their C names. Only they should depend on this crate: its items trust the contract
//! that `puzzle-ffi` states for pointers and callbacks, and may change in any release.
#![no_std]
#![allow(unsafe_code, reason = "this crate is part of the C boundary")]

#[doc(hidden)]
pub mod buffer;
#[doc(hidden)]
pub mod calls;
#[doc(hidden)]
pub mod library;
#[doc(hidden)]
pub mod limits;
#[doc(hidden)]
pub mod misuse;
#[doc(hidden)]
pub mod pointers;
#[doc(hidden)]
pub mod robot;
#[doc(hidden)]
pub mod scan;
pub mod status;
