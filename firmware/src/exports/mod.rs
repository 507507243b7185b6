//! The C functions, as `include/puzzles.h` declares and documents them.

mod calls;
mod robot;
mod scan;
