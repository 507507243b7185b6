//! REVERSE. A stack crosses as its text.

pub(crate) mod arguments;
#[cfg(feature = "reverse")]
mod game;
#[cfg(feature = "reverse")]
mod solve;
#[cfg(feature = "reverse")]
mod stack;
