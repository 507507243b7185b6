use core::error::Error;
use core::fmt;
use core::ops::RangeInclusive;
use core::str::FromStr;

use puzzle_base::Diagnostic;

/// The size of a board: how many cells the shortest bridge has. The default is 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "usize", into = "usize"))]
pub struct Size(u8);

impl Size {
    /// The smallest size.
    pub const MIN: usize = 2;
    /// The largest size.
    pub const MAX: usize = 100;

    /// This size.
    ///
    /// # Errors
    ///
    /// If it is under [`Size::MIN`] or over [`Size::MAX`].
    pub const fn new(size: usize) -> Result<Self, SizeError> {
        match size {
            Self::MIN..=Self::MAX => Ok(Self(size as u8)),
            _ => Err(SizeError),
        }
    }

    /// The number itself.
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// How many cells the board has: N² + (N−1)².
    pub const fn cell_count(self) -> usize {
        self.get().pow(2) + (self.get() - 1).pow(2)
    }

    /// The numbers of all the cells.
    pub const fn cells(self) -> RangeInclusive<usize> {
        1..=self.cell_count()
    }
}

impl Default for Size {
    fn default() -> Self {
        Self(5)
    }
}

impl TryFrom<usize> for Size {
    type Error = SizeError;

    fn try_from(size: usize) -> Result<Self, SizeError> {
        Self::new(size)
    }
}

impl From<Size> for usize {
    fn from(size: Size) -> Self {
        size.get()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        Self::new(text.trim().parse().map_err(|_| SizeError)?)
    }
}

/// A size that no board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SizeError;

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the size of a board must be a whole number from {} to {}", Size::MIN, Size::MAX)
    }
}

impl Error for SizeError {}

impl Diagnostic for SizeError {
    fn kind(&self) -> &'static str {
        "bad_size"
    }
}
