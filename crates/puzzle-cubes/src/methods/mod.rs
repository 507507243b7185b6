//! Solves the cube in stages, as people learn to.

pub mod algs;
pub mod layers;
