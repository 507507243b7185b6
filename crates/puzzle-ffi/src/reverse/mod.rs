//! REVERSE, or pancake sorting.

pub mod compare;
pub mod game;
pub mod solve;
pub mod stack;
