use core::fmt;

/// A face of the cube, in the order of the sticker string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Face {
    /// Up.
    U,
    /// Right.
    R,
    /// Front.
    F,
    /// Down.
    D,
    /// Left.
    L,
    /// Back.
    B,
}

impl Face {
    /// The six faces, in the order of the sticker string.
    pub const ALL: [Self; 6] = [Self::U, Self::R, Self::F, Self::D, Self::L, Self::B];

    /// The face across the cube from this one.
    #[must_use]
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 3) % 6]
    }

    /// Its letter in the notation.
    #[inline]
    pub const fn letter(self) -> char {
        b"URFDLB"[self as usize] as char
    }

    /// The face with this letter, in either case.
    #[inline]
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|face| face.letter() == letter.to_ascii_uppercase())
    }

    /// Its name in words: `top`, `right`, `front`, `bottom`, `left` or `back`.
    #[inline]
    pub const fn name(self) -> &'static str {
        ["top", "right", "front", "bottom", "left", "back"][self as usize]
    }

    /// 0 for U and D, 1 for R and L, 2 for F and B.
    #[doc(hidden)]
    #[inline]
    pub const fn axis(self) -> usize {
        self as usize % 3
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// How far a layer turns, as seen when looking straight at its face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Amount {
    /// A quarter turn clockwise.
    Clockwise = 1,
    /// A half turn.
    Half = 2,
    /// A quarter turn counterclockwise.
    Counterclockwise = 3,
}

impl Amount {
    /// The three amounts, by their number of clockwise quarter turns.
    pub const ALL: [Self; 3] = [Self::Clockwise, Self::Half, Self::Counterclockwise];

    /// What this many clockwise quarter turns come to, unless they come to nothing.
    #[inline]
    pub const fn from_quarters(quarters: u8) -> Option<Self> {
        match quarters % 4 {
            0 => None,
            rest => Some(Self::ALL[rest as usize - 1]),
        }
    }

    /// The amount that undoes this one.
    #[must_use]
    #[inline]
    pub const fn inverse(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    /// What follows the letter in the notation.
    #[doc(hidden)]
    #[inline]
    pub const fn suffix(self) -> &'static str {
        ["", "2", "'"][self as usize - 1]
    }
}

/// A turn of one face, such as `R'`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Turn {
    /// The face that turns.
    pub face: Face,
    /// How far it turns.
    pub amount: Amount,
}

impl Turn {
    /// The eighteen turns, in the order `U U2 U' R R2 R' …`.
    pub const ALL: [Self; 18] = {
        let mut all = [Self::new(Face::U, Amount::Clockwise); 18];
        let mut index = 0;
        while index < all.len() {
            all[index] = Self::new(Face::ALL[index / 3], Amount::ALL[index % 3]);
            index += 1;
        }
        all
    };

    /// The turn of `face` by `amount`.
    #[inline]
    pub const fn new(face: Face, amount: Amount) -> Self {
        Self { face, amount }
    }

    /// The turn that undoes this one.
    #[must_use]
    #[inline]
    pub const fn inverse(self) -> Self {
        Self::new(self.face, self.amount.inverse())
    }

    /// Its place in [`Turn::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self.face as usize * 3 + self.amount as usize - 1
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.face, self.amount.suffix())
    }
}
