//! What needs no heap and no operating system. The firmware library compiles these same files.
//!
//! Each of the two libraries supplies the rest as `crate::host`: a `Failure` that any error
//! converts to, a `guard` that turns an outcome into a status, and a way to `solve`.

#[macro_use]
pub(crate) mod pointers;

pub(crate) mod buffer;
pub mod calls;
pub(crate) mod misuse;
pub mod status;
