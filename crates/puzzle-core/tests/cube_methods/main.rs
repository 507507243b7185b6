//! The beginner's method, CFOP and the lesson, checked on stickers as a person would see them.
#![cfg(all(feature = "cube", feature = "std"))]

mod beginner;
mod cfop;
mod colours;
mod held_cube;
mod instructions;
mod lesson;
