//! Korf's iterative deepening over the optimal table, in the half-turn metric.
#![allow(clippy::large_stack_arrays, reason = "a search has no heap; it takes about 300 kB")]

mod batched_search;
mod iteration;

pub(super) use iteration::{find_all, lower_bound};
