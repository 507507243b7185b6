//! Puzzles given as data: reading them, and solving, scrambling and counting.

mod built_in;
mod reading;
mod solving;
