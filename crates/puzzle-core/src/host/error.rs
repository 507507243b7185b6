use core::fmt;

use crate::Diagnostic;

/// An option needs something that the [`Host`](crate::Host) does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HostError {
    /// There is a time limit, but no clock.
    NoClock,
    /// There is no seed, and no randomness.
    NoRandomness,
}

impl fmt::Display for HostError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoClock => {
                "a time limit needs a clock: give a host that has one, or limit the nodes"
            }
            Self::NoRandomness => {
                "a scramble needs randomness: give a host that has some, or a seed"
            }
        })
    }
}

impl core::error::Error for HostError {}

impl Diagnostic for HostError {
    fn kind(&self) -> &'static str {
        match self {
            Self::NoClock => "no_clock",
            Self::NoRandomness => "no_randomness",
        }
    }
}
