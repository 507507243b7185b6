use core::fmt;
use core::str::FromStr;

use puzzle_base::{NameError, named};

/// The kind of solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Few moves, found by search.
    #[default]
    Short,
    /// The beginner's method, in stages that a person can follow.
    Layers,
}

impl Method {
    /// All the methods.
    pub const ALL: &[Self] = &[Self::Short, Self::Layers];

    /// `short` or `layers`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Short => "short",
            Self::Layers => "layers",
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Method {
    type Err = NameError;

    fn from_str(name: &str) -> Result<Self, NameError> {
        named(name, Self::ALL, Self::name).ok_or(NameError::new("a method", "short or layers"))
    }
}
