use core::fmt;
use core::str::FromStr;

use puzzle_base::Rng;

use crate::algebra::Cubies;
use crate::notation::Effect;
use crate::pieces::Imbalance;
use crate::stickers::layout;
use crate::{Grip, Move, MovesError, Pieces, PiecesError, Size, StickerError, Stickers, Turn};

/// A state of the Rubik's Cube that can be reached by turning, seen from its centres.
///
/// It is also an element of the cube group: the effect of the moves that make it. It prints as its
/// 54 stickers, whose centres are always `URFDLB`.
///
/// ```
/// use puzzle_cubes::Cube;
///
/// let cube = Cube::from_moves("R U")?;
/// assert_eq!(cube.order(), 105);
/// assert!(cube.then(cube.inverse()).is_solved());
/// assert_eq!(Cube::from_stickers(&cube.to_string()), Ok(cube));
/// # Ok::<(), puzzle_cubes::MovesError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cube(pub(crate) Cubies);

impl Cube {
    /// The solved cube.
    pub const SOLVED: Self = Self(Cubies::SOLVED);

    /// The cube with these 54 stickers, written as [`Stickers::parse`] takes them.
    ///
    /// # Errors
    /// If no cube fits the stickers, or if several fit the unknown ones.
    pub fn from_stickers(text: &str) -> Result<Self, StickerError> {
        match layout::read_text(text) {
            Some(cubies) => Ok(Self(cubies)),
            None => Self::try_from(&Stickers::parse(text, Size::Three)?),
        }
    }

    /// The solved cube after the moves in `text`. It needs no heap.
    ///
    /// # Errors
    /// If the text is not notation, or is past one of its limits.
    pub fn from_moves(text: &str) -> Result<Self, MovesError> {
        Self::SOLVED.apply_text(text)
    }

    /// The cube with these pieces.
    ///
    /// # Errors
    /// If a number is out of range, a piece is repeated, or turning cannot reach the state.
    pub fn from_pieces(pieces: &Pieces) -> Result<Self, PiecesError> {
        pieces.check().map(Self)
    }

    /// The cube with these stickers, numbered from 0 to 5. The centres say which is which.
    ///
    /// It is fastest when the numbers are those of [`Cube::to_array`].
    ///
    /// # Errors
    /// If a number is above 5, or no cube has these stickers.
    pub fn from_array(faces: &[u8; 54]) -> Result<Self, StickerError> {
        match layout::read(faces) {
            Some(cubies) => Ok(Self(cubies)),
            None => Self::try_from(&Stickers::from_numbers(faces)?),
        }
    }

    /// A uniformly random cube. A seed gives the same cubes on every platform.
    pub fn random(rng: &mut Rng) -> Self {
        let mut pieces = Self::SOLVED.pieces();
        rng.shuffle(&mut pieces.corners);
        rng.shuffle(&mut pieces.edges);
        pieces.twists[1..].fill_with(|| rng.below(3) as u8);
        pieces.flips[1..].fill_with(|| rng.below(2) as u8);
        Self(Imbalance::mended(pieces.cubies()))
    }

    /// Which piece is at each place, and how it is turned there.
    pub fn pieces(self) -> Pieces {
        Pieces::of(&self.0)
    }

    /// Its stickers, as the letters `URFDLB`.
    pub fn stickers(self) -> Stickers {
        Stickers::of(&self.0, Size::Three, Stickers::FACE_LETTERS)
    }

    /// Its stickers, with the faces U R F D L B as 0 to 5.
    pub fn to_array(self) -> [u8; 54] {
        layout::write(&self.0)
    }

    /// This cube after one face turn.
    #[must_use]
    #[inline]
    pub fn turn(self, turn: Turn) -> Self {
        Self(self.0.then(Cubies::of(turn)))
    }

    /// This cube after `moves`, which are [`Move`]s or [`Turn`]s, as it is held at their end.
    #[must_use]
    pub fn apply(self, moves: impl IntoIterator<Item: Into<Move>>) -> Self {
        moves
            .into_iter()
            .map(Into::into)
            .fold(self, |cube, step: Move| step.turns().fold(cube, Self::turn).regrip(step.grip()))
    }

    /// This cube after the moves in `text`, as it is held at their end. It needs no heap.
    ///
    /// # Errors
    /// If the text is not notation, or is past one of its limits.
    pub fn apply_text(self, text: &str) -> Result<Self, MovesError> {
        Ok(Effect::parse(text, Size::Three)?.on(self))
    }

    /// The same cube, held another way.
    #[must_use]
    #[inline]
    pub fn regrip(self, grip: Grip) -> Self {
        if grip == Grip::SAME { self } else { Self(grip.0.cubies(&self.0)) }
    }

    /// This cube after the face turns that make `next`: the product in the cube group.
    #[must_use]
    #[inline]
    pub fn then(self, next: Self) -> Self {
        Self(self.0.then(&next.0))
    }

    /// The cube that this one's solution makes from the solved cube.
    #[must_use]
    pub fn inverse(self) -> Self {
        Self(self.0.inverse())
    }

    /// How many times its face turns must be made to come back to solved: from 1 to 1,260.
    pub fn order(self) -> usize {
        let (mut power, mut order) = (self, 1);
        while !power.is_solved() {
            (power, order) = (power.then(self), order + 1);
        }
        order
    }

    /// Whether each face has one colour.
    pub fn is_solved(self) -> bool {
        self == Self::SOLVED
    }
}

impl Default for Cube {
    fn default() -> Self {
        Self::SOLVED
    }
}

impl TryFrom<&Stickers> for Cube {
    type Error = StickerError;

    fn try_from(stickers: &Stickers) -> Result<Self, StickerError> {
        stickers.cubies(Size::Three).map(Self)
    }
}

/// Reads stickers, as [`Cube::from_stickers`] does.
impl FromStr for Cube {
    type Err = StickerError;

    fn from_str(text: &str) -> Result<Self, StickerError> {
        Self::from_stickers(text)
    }
}

impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.stickers().fmt(f)
    }
}

impl fmt::Debug for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cube({self})")
    }
}
