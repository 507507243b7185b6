//! Burnt pancakes: a flip also turns each pancake over, and all must end the right way up.
//!
//! A gap is a pair of neighbours, the plate included, that is not `k` followed by `k + 1`, signs and
//! all. A flip removes at most one, so a solution is as long as the gaps and its *waste*.

mod beam;
mod exact;
mod pancakes;
mod solve;
mod stack;

pub use stack::BurntStack;
