//! Fills the move tables and the compact tables. The builders of larger tables share these parts.

mod bloom_filter;
pub mod breadth_first;
pub mod compact;
pub mod move_tables;
pub mod runner;
pub mod step_table;
pub mod symmetry_classes;
