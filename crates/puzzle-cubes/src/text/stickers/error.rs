use core::error::Error;
use core::fmt;

use puzzle_base::Diagnostic;

use super::message_parts::{
    ColourCounts, ExpectedCount, ExtraFaultCount, PieceFault, ShownPiece, StickerName, SymbolList,
};
use super::set::StickerSet;
use crate::model::{Face, Imbalance, Size};

/// Why some stickers are not a cube. [`StickerError::stickers`] says which to look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StickerError {
    /// Too few or too many stickers.
    #[non_exhaustive]
    WrongLength {
        /// How many there are.
        found: usize,
        /// The size that was asked for, if one was.
        size: Option<Size>,
    },
    /// A number in an array that is no face's.
    #[non_exhaustive]
    OutOfRange {
        /// Its place in the array.
        index: usize,
        /// The number.
        value: u8,
    },
    /// More than six symbols.
    #[non_exhaustive]
    StraySymbol {
        /// The first that is not among the six commonest.
        symbol: char,
        /// All that are not.
        stickers: StickerSet,
        #[doc(hidden)]
        spot: StickerName,
        #[doc(hidden)]
        key: [char; 6],
    },
    /// Two centres of one colour.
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
    #[non_exhaustive]
    WrongCount {
        /// Those of the surplus colours that are on a faulty piece, or else all of them.
        stickers: StickerSet,
        #[doc(hidden)]
        counts: ColourCounts,
    },
    /// A corner or an edge that no cube has.
    #[non_exhaustive]
    ImpossiblePiece {
        /// Those of every such piece.
        stickers: StickerSet,
        #[doc(hidden)]
        piece: ShownPiece,
        #[doc(hidden)]
        flaw: PieceFault,
        #[doc(hidden)]
        others: usize,
    },
    /// The same corner or edge at two places.
    #[non_exhaustive]
    RepeatedPiece {
        /// Those of every such piece.
        stickers: StickerSet,
        #[doc(hidden)]
        pieces: [ShownPiece; 2],
    },
    /// The pieces are all there, but no turning puts them so.
    Unreachable(Imbalance),
    /// Several cubes fit the known stickers.
    #[non_exhaustive]
    Ambiguous {
        /// The unknown stickers.
        stickers: StickerSet,
    },
    /// No cube fits the known stickers, though each piece could exist.
    #[non_exhaustive]
    NothingFits {
        /// The unknown stickers.
        stickers: StickerSet,
    },
    /// A cubie string with a word missing, extra or of the wrong length.
    #[non_exhaustive]
    BadCubieString {
        /// The first word that is wrong or missing, counted from 0.
        word: usize,
    },
}

impl fmt::Display for StickerError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongLength { found, size } => {
                write!(f, "found {found} stickers, but {}", ExpectedCount(*size))
            }
            Self::OutOfRange { index, value } => {
                write!(f, "the sticker at index {index} is {value}, but the faces are 0 to 5")
            }
            Self::StraySymbol { symbol, spot, key, .. } => write!(
                f,
                "{spot} is {symbol:?}, which is not one of the six colours {}",
                SymbolList(key)
            ),
            Self::RepeatedCentres { symbol, faces, .. } => write!(
                f,
                "the {} and {} centres are both {symbol:?}, but the six centres must all differ",
                faces[0].name(),
                faces[1].name()
            ),
            Self::WrongCount { counts, .. } => write!(f, "{counts}"),
            Self::ImpossiblePiece { piece, flaw, others, .. } => {
                write!(f, "{piece} cannot exist: {flaw}{}", ExtraFaultCount(*others))
            }
            Self::RepeatedPiece { pieces, .. } => write!(
                f,
                "{} and {} are the same piece, and a cube has only one",
                pieces[0], pieces[1]
            ),
            Self::Unreachable(imbalance) => write!(f, "{imbalance}"),
            Self::Ambiguous { stickers } => write!(
                f,
                "more than one cube fits: fill in some of the {} unknown stickers",
                stickers.len()
            ),
            Self::NothingFits { .. } => f.write_str(
                "no cube fits, whatever the unknown stickers are: a known sticker or a piece is \
                 wrong",
            ),
            Self::BadCubieString { word } => write!(
                f,
                "a cubie string has 12 edges of two letters and then 8 corners of three, but this \
                 one goes wrong at word {}",
                word + 1
            ),
        }
    }
}

impl Error for StickerError {}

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
