//! Bridg-It.

pub(crate) mod arguments;
#[cfg(feature = "bridgit")]
mod board;
#[cfg(feature = "bridgit")]
mod game;
#[cfg(feature = "bridgit")]
mod settings;
