//! Fills the move tables and the compact tables. The builders of larger tables share these parts.

mod bloom_filter;
pub mod breadth_first;
pub mod compact;
pub mod move_tables;
pub mod phase_moves;
pub mod runner;
pub mod symmetry_classes;
