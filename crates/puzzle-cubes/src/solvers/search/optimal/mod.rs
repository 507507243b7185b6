//! Korf's iterative deepening over the optimal table, in half turns or quarter turns.
#![allow(clippy::large_stack_arrays, reason = "a search has no heap; it takes about 300 kB")]

mod batched_search;
mod child_list;
mod iteration;
mod path;

pub(super) use iteration::{MAX_LENGTH, find_all, lower_bound};
