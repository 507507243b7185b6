//! What the solvers take from the world outside: a clock, threads, randomness and stored tables.

mod deadline;
mod default;
mod error;
mod interface;
mod threads;

pub(crate) use deadline::Deadline;
pub(crate) use default::DefaultHost;
pub use error::HostError;
pub use interface::Host;
pub(crate) use threads::HostThreads;
