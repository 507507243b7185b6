//! How each computer player chooses its move.

pub(crate) mod classic;
mod contracted_graph;
pub(crate) mod easy;
pub(crate) mod perfect;
pub(crate) mod shannon;
mod shortest_paths;
