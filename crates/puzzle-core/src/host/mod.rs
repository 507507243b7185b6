//! What the solvers take from the world outside: a clock, threads, randomness and stored tables.

mod deadline;
mod error;
mod interface;
#[cfg(not(feature = "std"))]
mod no_host;
#[cfg(feature = "std")]
mod operating_system;
mod threads;

pub(crate) use deadline::Deadline;
pub use error::HostError;
pub use interface::Host;
#[cfg(not(feature = "std"))]
pub(crate) use no_host::NoHost as DefaultHost;
#[cfg(feature = "std")]
pub(crate) use operating_system::OperatingSystem as DefaultHost;
pub(crate) use threads::HostThreads;
