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
    /// Layer by layer from the bottom, in face turns of the cube as it is held.
    Layers,
    /// The method that tutorials teach, with what to look for at each step.
    Beginner,
    /// The speedcubers' method: cross, first two layers, OLL and PLL.
    Cfop,
}

impl Method {
    /// All the methods.
    pub const ALL: &[Self] = &[Self::Short, Self::Layers, Self::Beginner, Self::Cfop];

    /// `short`, `layers`, `beginner` or `cfop`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Short => "short",
            Self::Layers => "layers",
            Self::Beginner => "beginner",
            Self::Cfop => "cfop",
        }
    }

    /// Whether it starts from a colour, turns the cube in the hand, and names pieces by colour.
    pub(in crate::cube) const fn uses_colours(self) -> bool {
        matches!(self, Self::Beginner | Self::Cfop)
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
        named(name, Self::ALL, Self::name)
            .ok_or(NameError::new("a method", "short, layers, beginner or cfop"))
    }
}
