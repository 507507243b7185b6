use core::fmt;
use core::str::FromStr;

use puzzle_base::Rng;

use crate::algebra::Cubies;
use crate::notation::Effect;
use crate::stickers::layout::FIXED_CORNER;
use crate::{Cube, Grip, Move, MovesError, Size, StickerError, Stickers, Turn};

/// A state of the Pocket Cube as it is held, seen from its down-back-left corner.
///
/// That corner names the colours, so it is always solved, and turning L is like turning R and
/// holding the cube another way. It prints as its 24 stickers.
///
/// ```
/// use puzzle_cubes::pocket::PocketCube;
///
/// assert!(PocketCube::from_moves("R L'")?.is_solved());
/// assert_eq!(PocketCube::from_moves("U")?.to_string(), "UUUUBBRRRRFFDDDDFFLLLLBB");
/// # Ok::<(), puzzle_cubes::MovesError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PocketCube(
    /// The edges are solved, and the down-back-left corner is home and untwisted.
    pub(crate) Cubies,
);

impl PocketCube {
    /// The solved cube.
    pub const SOLVED: Self = Self(Cubies::SOLVED);

    /// The cube with these 24 stickers, written as [`Stickers::parse`] takes them.
    ///
    /// # Errors
    /// If no cube fits the stickers, or if several fit the unknown ones.
    pub fn from_stickers(text: &str) -> Result<Self, StickerError> {
        Self::try_from(&Stickers::parse(text, Size::Two)?)
    }

    /// The solved cube after the moves in `text`. It needs no heap.
    ///
    /// # Errors
    /// If the text is not notation, is past one of its limits, or has a wide or slice move.
    pub fn from_moves(text: &str) -> Result<Self, MovesError> {
        Self::SOLVED.apply_text(text)
    }

    /// A uniformly random cube. A seed gives the same cubes on every platform.
    pub fn random(rng: &mut Rng) -> Self {
        Self::from(Cube::random(rng))
    }

    /// Its stickers, as the letters `URFDLB`.
    pub fn stickers(self) -> Stickers {
        Stickers::of(&self.0, Size::Two, Stickers::FACE_LETTERS)
    }

    /// This cube after one face turn.
    #[must_use]
    pub fn turn(self, turn: Turn) -> Self {
        Self::from_corners(&self.0.then(Cubies::of(turn)))
    }

    /// This cube after `moves`, which are [`Move`]s or [`Turn`]s, as it is held at their end.
    ///
    /// A wide or slice move does what it does to the corners of a 3x3x3.
    #[must_use]
    pub fn apply(self, moves: impl IntoIterator<Item: Into<Move>>) -> Self {
        Self::from(Cube(self.0).apply(moves))
    }

    /// This cube after the moves in `text`, as it is held at their end. It needs no heap.
    ///
    /// # Errors
    /// If the text is not notation, is past one of its limits, or has a wide or slice move.
    pub fn apply_text(self, text: &str) -> Result<Self, MovesError> {
        Ok(Self::from(Effect::parse(text, Size::Two)?.on(Cube(self.0))))
    }

    /// How the colours are renamed by `moves`, for a scheme to follow the stickers of a real cube.
    pub fn grip_after(self, moves: impl IntoIterator<Item: Into<Move>>) -> Grip {
        let mut grip = Grip::SAME;
        let moves = moves.into_iter().map(Into::into);
        let cube = Cube(self.0).apply(moves.inspect(|step: &Move| grip = grip.then(step.grip())));
        grip.then(renaming(&cube.0))
    }

    /// This cube after the turns of U, R and F that make `next`: the product in its group.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        Self(self.0.then(&next.0))
    }

    /// The cube that this one's solution in U, R and F makes from the solved cube.
    #[must_use]
    pub fn inverse(self) -> Self {
        Self(self.0.inverse())
    }

    /// How many times its turns of U, R and F must be made to come back to solved.
    pub fn order(self) -> usize {
        Cube(self.0).order()
    }

    /// Whether each face has one colour.
    pub fn is_solved(self) -> bool {
        self == Self::SOLVED
    }

    /// The cube that is solved by whatever turns make this one look like `target`, held in any way.
    ///
    /// `target` has on each face `grip.face(face)` the colour that this cube has on `face`.
    #[doc(hidden)]
    #[must_use]
    pub fn relative_to(self, target: Self, grip: Grip) -> Self {
        Self::from_corners(&recoloured(&target.0, grip.inverse()).inverse().then(&self.0))
    }

    /// The corners of any state, with their colours renamed by the down-back-left one.
    pub(crate) fn from_corners(cubies: &Cubies) -> Self {
        let corners = recoloured(cubies, renaming(cubies)).corners;
        Self(Cubies { corners, ..Cubies::SOLVED })
    }
}

/// The renaming of colours that makes the down-back-left corner solved.
fn renaming(cubies: &Cubies) -> Grip {
    let solves = |&grip: &Grip| {
        recoloured(cubies, grip).corners[FIXED_CORNER] == Cubies::SOLVED.corners[FIXED_CORNER]
    };
    // The 24 rotations take a corner to each of its 8 places in each of its 3 twists.
    Grip::all().find(solves).unwrap_or(Grip::SAME)
}

/// The state with each sticker of a `face` called `grip.face(face)`, and left where it is.
fn recoloured(cubies: &Cubies, grip: Grip) -> Cubies {
    grip.0.sandwich()[0].then(cubies)
}

impl Default for PocketCube {
    fn default() -> Self {
        Self::SOLVED
    }
}

/// The corners of a 3x3x3.
impl From<Cube> for PocketCube {
    fn from(cube: Cube) -> Self {
        Self::from_corners(&cube.0)
    }
}

impl TryFrom<&Stickers> for PocketCube {
    type Error = StickerError;

    fn try_from(stickers: &Stickers) -> Result<Self, StickerError> {
        stickers.cubies(Size::Two).map(Self)
    }
}

/// Reads stickers, as [`PocketCube::from_stickers`] does.
impl FromStr for PocketCube {
    type Err = StickerError;

    fn from_str(text: &str) -> Result<Self, StickerError> {
        Self::from_stickers(text)
    }
}

impl fmt::Display for PocketCube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.stickers().fmt(f)
    }
}

impl fmt::Debug for PocketCube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PocketCube({self})")
    }
}
