//! A stack together with its inverse, which is how the solvers hold one.
//!
//! Each of the two gives the places of the other's values. A flip of the inverse is a flip at the
//! *end* of the solution, so a search can grow its solution from either end. The two are equally
//! far from sorted, so a pair need not know which is which: it keeps the one that was flipped last
//! first.

mod flip;
mod large;
mod pair;
mod small;

pub(crate) use flip::{PairFlip, PairSide, to_stack_flips};
pub(crate) use large::LargeStackPair;
pub(crate) use pair::{PADDING, StackPair};
pub(crate) use small::SmallStackPair;
