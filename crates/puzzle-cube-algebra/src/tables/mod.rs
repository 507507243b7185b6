//! The small tables of two-phase search: what an entry means, where it lies, and how it is made.
//!
//! A *class* is a set of coordinate values that the 16 symmetries of the U-D axis map to each
//! other, and its *representative* is the least of them. A table has rows only for representatives,
//! so a look-up first maps the whole state by a symmetry. The state is then *in the frame* of that
//! symmetry, and each mapped value is an *image*.

pub mod bloom_filter;
#[cfg(feature = "alloc")]
pub mod build;
pub mod compact;
pub mod coordinates;
pub mod memory;
pub mod move_tables;
pub mod phase1_entry;
pub mod phase_moves;
