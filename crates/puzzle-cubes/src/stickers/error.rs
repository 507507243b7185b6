use puzzle_base::Diagnostic;

use super::StickerSet;
use super::wording::{Counts, Expected, Flaw, Others, Piece, Spot, Symbols};
use crate::{Face, Imbalance, Size};

/// Why some stickers are not a cube. [`StickerError::stickers`] says which to look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StickerError {
    /// Too few or too many stickers.
    #[error("found {found} stickers, but {}", Expected(*size))]
    #[non_exhaustive]
    WrongLength {
        /// How many there are.
        found: usize,
        /// The size that was asked for, if one was.
        size: Option<Size>,
    },
    /// A number in an array that is no face's.
    #[error("the sticker at index {index} is {value}, but the faces are 0 to 5")]
    #[non_exhaustive]
    OutOfRange {
        /// Its place in the array.
        index: usize,
        /// The number.
        value: u8,
    },
    /// More than six symbols.
    #[error("{spot} is {symbol:?}, which is not one of the six colours {}", Symbols(key))]
    #[non_exhaustive]
    StraySymbol {
        /// The first that is not among the six commonest.
        symbol: char,
        /// All that are not.
        stickers: StickerSet,
        #[doc(hidden)]
        spot: Spot,
        #[doc(hidden)]
        key: [char; 6],
    },
    /// Two centres of one colour.
    #[error(
        "the {} and {} centres are both {symbol:?}, but the six centres must all differ",
        faces[0].name(),
        faces[1].name()
    )]
    #[non_exhaustive]
    RepeatedCentres {
        /// The colour.
        symbol: char,
        /// The first two faces that have it.
        faces: [Face; 2],
        /// The centres that have it.
        stickers: StickerSet,
    },
    /// Too many stickers of one colour, and so too few of another.
    #[error("{counts}")]
    #[non_exhaustive]
    WrongCount {
        /// Those of the surplus colours that spoil a piece, or else all of them.
        stickers: StickerSet,
        #[doc(hidden)]
        counts: Counts,
    },
    /// A corner or an edge that no cube has.
    #[error("{piece} cannot exist: {flaw}{}", Others(*others))]
    #[non_exhaustive]
    ImpossiblePiece {
        /// Those of every such piece.
        stickers: StickerSet,
        #[doc(hidden)]
        piece: Piece,
        #[doc(hidden)]
        flaw: Flaw,
        #[doc(hidden)]
        others: usize,
    },
    /// The same corner or edge at two places.
    #[error("{} and {} are the same piece, and a cube has only one", pieces[0], pieces[1])]
    #[non_exhaustive]
    RepeatedPiece {
        /// Those of every such piece.
        stickers: StickerSet,
        #[doc(hidden)]
        pieces: [Piece; 2],
    },
    /// The pieces are all there, but no turning puts them so.
    #[error("{0}")]
    Unreachable(Imbalance),
    /// Several cubes fit the known stickers.
    #[error("more than one cube fits: fill in some of the {} unknown stickers", stickers.len())]
    #[non_exhaustive]
    Ambiguous {
        /// The unknown stickers.
        stickers: StickerSet,
    },
    /// No cube fits the known stickers, though each piece could exist.
    #[error("no cube fits, whatever the unknown stickers are: a known sticker or a piece is wrong")]
    #[non_exhaustive]
    NothingFits {
        /// The unknown stickers.
        stickers: StickerSet,
    },
    /// A cubie string with a word missing, extra or of the wrong length.
    #[error(
        "a cubie string has 12 edges of two letters and then 8 corners of three, but this one goes \
         wrong at word {}",
        word + 1
    )]
    #[non_exhaustive]
    BadCubieString {
        /// The first word that is wrong or missing, counted from 0.
        word: usize,
    },
}

impl StickerError {
    /// The stickers to mark. There are none for a wrong length, a twist, a flip or a swap.
    pub fn stickers(&self) -> StickerSet {
        match *self {
            Self::WrongLength { .. } | Self::BadCubieString { .. } | Self::Unreachable(_) => {
                StickerSet::EMPTY
            }
            Self::OutOfRange { index, .. } => StickerSet::from_iter([index]),
            Self::StraySymbol { stickers, .. }
            | Self::RepeatedCentres { stickers, .. }
            | Self::WrongCount { stickers, .. }
            | Self::ImpossiblePiece { stickers, .. }
            | Self::RepeatedPiece { stickers, .. }
            | Self::Ambiguous { stickers }
            | Self::NothingFits { stickers } => stickers,
        }
    }
}

impl Diagnostic for StickerError {
    fn kind(&self) -> &'static str {
        match self {
            Self::WrongLength { .. } | Self::BadCubieString { .. } => "wrong_length",
            Self::OutOfRange { .. } => "out_of_range",
            Self::StraySymbol { .. } => "stray_symbol",
            Self::RepeatedCentres { .. } => "repeated_centres",
            Self::WrongCount { .. } => "wrong_count",
            Self::ImpossiblePiece { .. } => "impossible_piece",
            Self::RepeatedPiece { .. } => "repeated_piece",
            Self::Unreachable(imbalance) => imbalance.kind(),
            Self::Ambiguous { .. } => "ambiguous_stickers",
            Self::NothingFits { .. } => "nothing_fits",
        }
    }
}
