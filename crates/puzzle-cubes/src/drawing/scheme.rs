use core::fmt::{self, Write as _};
use core::str::FromStr;

use puzzle_base::NameError;

use super::colour::Colour;
use crate::model::{Face, Grip};

/// The colour of each face. It prints as the letters of the faces U R F D L B: `WRGYOB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scheme([Colour; 6]);

impl Scheme {
    /// The default: white on top, green in front and red on the right.
    pub const WHITE_GREEN: Self = {
        use Colour::{Blue, Green, Orange, Red, White, Yellow};
        Self([White, Red, Green, Yellow, Orange, Blue])
    };

    /// White on top, red in front and blue on the right.
    pub const WHITE_RED: Self = {
        use Colour::{Blue, Green, Orange, Red, White, Yellow};
        Self([White, Blue, Red, Yellow, Green, Orange])
    };

    /// The scheme with these colours on the faces U R F D L B, if they all differ.
    pub fn new(colours: [Colour; 6]) -> Option<Self> {
        (1..6).all(|face| !colours[..face].contains(&colours[face])).then_some(Self(colours))
    }

    /// The scheme that six symbols spell, if each is a different [colour's](Colour::from_symbol).
    pub fn from_key(key: [char; 6]) -> Option<Self> {
        let [top, right, front, bottom, left, back] = key.map(Colour::from_symbol);
        Self::new([top?, right?, front?, bottom?, left?, back?])
    }

    /// The letters of the colours of the faces U R F D L B.
    pub fn key(self) -> [char; 6] {
        self.0.map(Colour::letter)
    }

    /// The colour of `face`.
    pub const fn colour(self, face: Face) -> Colour {
        self.0[face as usize]
    }

    /// The colours of the same cube, held another way.
    #[must_use]
    pub fn regrip(self, grip: Grip) -> Self {
        let back = grip.inverse();
        Self(Face::ALL.map(|face| self.colour(back.face(face))))
    }

    fn from_top_and_front(text: &str) -> Option<Self> {
        let (top, front) = text.split_once('-')?;
        let home = |name: &str| name.parse().ok().map(|colour: Colour| Face::ALL[colour as usize]);
        Some(Self::WHITE_GREEN.regrip(Grip::holding(home(top)?, home(front)?)?))
    }

    fn from_letters(text: &str) -> Option<Self> {
        let mut letters = text.trim().chars();
        let key = [(); 6].map(|()| letters.next().unwrap_or_default());
        Self::from_key(key).filter(|_| letters.next().is_none())
    }
}

impl Default for Scheme {
    fn default() -> Self {
        Self::WHITE_GREEN
    }
}

impl fmt::Display for Scheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.key().into_iter().try_for_each(|letter| f.write_char(letter))
    }
}

/// Reads the top and front of the usual cube, as in `white-red`, or six letters, as in `WBRYGO`.
impl FromStr for Scheme {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        const CHOICES: &str = "the top and front colours, as in white-green, or six different \
            colour letters for the faces U R F D L B, as in WRGYOB";
        (Self::from_top_and_front(text).or_else(|| Self::from_letters(text)))
            .ok_or(NameError::new("a colour scheme", CHOICES))
    }
}
