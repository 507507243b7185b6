//! The group that the moves make: what is in it, and some moves that make each member.

mod chain;
mod membership;
mod reach;
mod words;

pub(crate) use chain::Chain;
pub use membership::generates_any;
pub(crate) use reach::{Chains, Reach};
