use core::fmt;

/// A flip, and why to make it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hint {
    pub(crate) flip: usize,
    pub(crate) reason: Reason,
}

impl Hint {
    /// How many numbers to reverse.
    pub fn flip(self) -> usize {
        self.flip
    }

    /// Why.
    pub fn reason(self) -> Reason {
        self.reason
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "reverse {} to {}", self.flip, self.reason)
    }
}

/// What a flip is for. It prints as a phrase, such as "put 4 next to 5".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It brings the largest misplaced number to the front.
    Fetch {
        /// That number.
        number: u16,
    },
    /// It sends the front number to its final place.
    Place {
        /// That number.
        number: u16,
    },
    /// It makes two runs into one.
    Join {
        /// The front number.
        number: u16,
        /// The number that it lands beside.
        neighbour: u16,
    },
    /// It splits no run, and the next flip can join two.
    Prepare {
        /// The number that comes to the front.
        number: u16,
        /// The number that it can then be put beside.
        neighbour: u16,
    },
    /// It turns the front run round, as no join is within two flips.
    Turn {
        /// The front number.
        first: u16,
        /// The other end of its run.
        last: u16,
    },
}

impl Reason {
    /// A stable `snake_case` name for the rule.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fetch { .. } => "fetch",
            Self::Place { .. } => "place",
            Self::Join { .. } => "join",
            Self::Prepare { .. } => "prepare",
            Self::Turn { .. } => "turn",
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fetch { number } => {
                write!(f, "bring {number}, the largest misplaced number, to the front")
            }
            Self::Place { number } => write!(f, "put {number} in its place"),
            Self::Join { number, neighbour } => write!(f, "put {number} next to {neighbour}"),
            Self::Prepare { number, neighbour } => {
                write!(f, "bring {number} to the front, ready to go next to {neighbour}")
            }
            Self::Turn { first, last } => {
                write!(f, "turn round the run from {first} to {last}, as no join is in sight")
            }
        }
    }
}
