use core::error::Error;
use core::fmt;

use super::setup::centre_index;
use super::{
    AnyCube, Face, Grip, Layers, Moves, MovesError, Order, Scheme, Size, StickerError, Stickers,
    stickers_or_scramble,
};
use crate::Diagnostic;

/// A cube together with how it was written: its colours, and its scramble if it has one.
///
/// A [`Cube`](super::Cube) forgets both, and any cube converts into an `Input` that has neither. A
/// solver uses them in two ways:
///
/// - The answer of its search is never longer than undoing the scramble.
/// - If the cube and [its target](super::Options::to) have the same colours, the answer makes the
///   one look like the other, however each is held.
///
/// ```
/// use puzzle_core::cube::{self, Input, Options, Size};
///
/// let turned = Input::from_moves("R U y".parse()?, Size::Three);
/// let solution = cube::solve("R U".parse::<Input>()?, &Options::new().to(turned))?;
/// assert_eq!(solution.length(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Input {
    cube: AnyCube,
    /// The symbols of the faces U R F D L B.
    key: Option<[char; 6]>,
    scramble: Option<Moves>,
}

/// Why a text is no cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputError {
    /// It has nothing but spaces, dots and comments.
    Empty,
    /// It looks like stickers, but they are not a cube's.
    Stickers(StickerError),
    /// It does not look like stickers, and is not moves.
    Moves(MovesError),
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("the cube is empty: give its stickers or a scramble"),
            Self::Stickers(error) => error.fmt(f),
            Self::Moves(error) => error.fmt(f),
        }
    }
}

impl Error for InputError {}

impl From<StickerError> for InputError {
    fn from(error: StickerError) -> Self {
        Self::Stickers(error)
    }
}

impl From<MovesError> for InputError {
    fn from(error: MovesError) -> Self {
        Self::Moves(error)
    }
}

impl Diagnostic for InputError {
    fn kind(&self) -> &'static str {
        match self {
            Self::Empty => "empty_input",
            Self::Stickers(error) => error.kind(),
            Self::Moves(error) => error.kind(),
        }
    }

    fn span(&self) -> Option<core::ops::Range<usize>> {
        if let Self::Moves(error) = self { error.span() } else { None }
    }
}

impl Input {
    /// Reads stickers in `order`, a cubie string or a scramble, whichever `text` looks like.
    ///
    /// With no `size`, stickers tell theirs, and a scramble is for the 3x3x3.
    ///
    /// # Errors
    ///
    /// If `text` is none of these. Stickers with a slip are never taken for a scramble.
    pub fn parse(text: &str, size: Option<Size>, order: Order) -> Result<Self, InputError> {
        if Self::is_stickers(text, size) {
            return Ok(Self::from_stickers(&Self::stickers_in(text, size, order)?)?);
        }
        if Self::is_blank(text) {
            return Err(InputError::Empty);
        }
        let size = size.unwrap_or_default();
        Ok(Self::from_moves(Moves::parse(text, size)?, size))
    }

    /// The cube with these stickers, whose symbols are its colours.
    ///
    /// # Errors
    ///
    /// If no cube fits the stickers, or if several fit the unknown ones.
    pub fn from_stickers(stickers: &Stickers) -> Result<Self, StickerError> {
        let (cube, key) = match stickers.size() {
            Size::Three if stickers.showing(Stickers::UNKNOWN).is_empty() => {
                let centre = |face| stickers.symbols()[centre_index(face)];
                (stickers.try_into()?, Face::ALL.map(centre))
            }
            _ => (stickers.try_into()?, stickers.checked()?.key()),
        };
        Ok(Self { cube, key: Some(key), scramble: None })
    }

    /// The solved cube of `size` after `moves`. Its colours are the letters `URFDLB` of the faces
    /// that they started on.
    pub fn from_moves(moves: Moves, size: Size) -> Self {
        let solved = AnyCube::solved(size);
        let back = grip_after(solved, &moves).inverse();
        let key = Face::ALL.map(|face| back.face(face).letter());
        Self { cube: solved.apply(&moves), key: Some(key), scramble: Some(moves) }
    }

    /// The state.
    pub fn cube(&self) -> AnyCube {
        self.cube
    }

    /// The scramble, if it was given as one.
    pub fn scramble(&self) -> Option<&Moves> {
        self.scramble.as_ref()
    }

    /// How the scramble moved the colours that name the faces.
    #[doc(hidden)]
    pub fn grip(&self) -> Grip {
        self.scramble()
            .map_or(Grip::SAME, |moves| grip_after(AnyCube::solved(self.cube.size()), moves))
    }

    /// Whether [`Input::parse`] takes `text` for stickers.
    #[doc(hidden)]
    pub fn is_stickers(text: &str, size: Option<Size>) -> bool {
        stickers_or_scramble::is_stickers(text, size)
    }

    /// Whether `text` has nothing to read. An empty variable in a script must not pass for a solved
    /// cube.
    #[doc(hidden)]
    pub fn is_blank(text: &str) -> bool {
        puzzle_cubes::without_comments(text).all(|symbol| symbol == '.' || symbol.is_whitespace())
    }

    /// The unchecked stickers that [`Input::parse`] reads in `text`.
    ///
    /// # Errors
    ///
    /// If they are too few or too many for `size`, or else for the nearest size.
    #[doc(hidden)]
    pub fn stickers_in(
        text: &str,
        size: Option<Size>,
        order: Order,
    ) -> Result<Stickers, StickerError> {
        Stickers::parse_in_order(text, size, order).or_else(|_| {
            Stickers::parse_in_order(
                text,
                size.or_else(|| Some(stickers_or_scramble::size_of(text))),
                order,
            )
        })
    }

    /// The symbols of the faces U R F D L B.
    pub(super) fn key(&self) -> Option<[char; 6]> {
        self.key
    }

    /// Its colours, if its symbols are colours or face letters. The letters are of the usual cube.
    pub(super) fn scheme(&self) -> Option<Scheme> {
        let Some(key) = self.key else { return Some(Scheme::default()) };
        let [top, right, front, bottom, left, back] =
            key.map(|symbol| Face::from_letter(symbol).map(|face| Scheme::default().colour(face)));
        Scheme::from_key(key).or_else(|| Scheme::new([top?, right?, front?, bottom?, left?, back?]))
    }

    /// The face whose centre would be at `face` if only rotations moved centres.
    pub(super) fn face_before_slices(&self, face: Face) -> Face {
        let rotations =
            self.scramble().into_iter().flatten().filter(|it| it.layers() == Layers::Whole);
        let letter = rotations.collect::<Moves>().grip().inverse().face(face).letter();
        let key =
            self.key.filter(|key| key.iter().all(|&symbol| Face::from_letter(symbol).is_some()));
        let place = key.and_then(|key| key.iter().position(|it| it.eq_ignore_ascii_case(&letter)));
        place.map_or(face, |place| Face::ALL[place])
    }

    /// Whether `other` has the same six colours, in any places.
    pub(super) fn has_colours_of(&self, other: &Self) -> bool {
        let sorted = |key: [char; 6]| {
            let mut key = key.map(|symbol| symbol.to_ascii_lowercase());
            key.sort_unstable();
            key
        };
        self.key.is_some() && self.key.map(sorted) == other.key.map(sorted)
    }

    /// The rotation that carries this cube's colours to where `other` has them, if there is one.
    pub(super) fn grip_of(&self, other: &Self) -> Option<Grip> {
        let (own, others) = (self.key?, other.key?);
        let find = |same: fn(char, char) -> bool| {
            let carries =
                |grip: Grip, face: Face| same(own[face as usize], others[grip.face(face) as usize]);
            Grip::all().find(|&grip| Face::ALL.into_iter().all(|face| carries(grip, face)))
        };
        find(|one, other| one == other)
            .or_else(|| find(|one, other| one.to_lowercase().eq(other.to_lowercase())))
    }
}

fn grip_after(cube: AnyCube, moves: &Moves) -> Grip {
    match cube {
        AnyCube::Rubik(_) => moves.grip(),
        AnyCube::Pocket(cube) => cube.grip_after(moves),
    }
}

impl<C: Into<AnyCube>> From<C> for Input {
    fn from(cube: C) -> Self {
        Self { cube: cube.into(), key: None, scramble: None }
    }
}

/// Reads stickers in the standard order, a cubie string, or a scramble of the 3x3x3.
impl core::str::FromStr for Input {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::parse(text, None, Order::STANDARD)
    }
}
