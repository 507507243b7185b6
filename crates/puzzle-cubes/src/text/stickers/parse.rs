//! From text to stickers.

use core::str::FromStr;

use super::cubie_string;
use super::error::StickerError;
use super::face_colours::NumberedStickers;
use super::order::Order;
use super::sticker_string::Stickers;
use crate::model::Size;
use crate::text::comments::{is_blank, without_comments};

/// What people put between stickers, rows or faces, where these are not among the six symbols.
const SEPARATORS: [char; 6] = [',', ';', '.', '-', '|', '/'];

impl Stickers {
    /// Reads one symbol for each sticker, with any spaces, line breaks, punctuation or comments
    /// between them. It also reads a cubie string, such as `UF UR UB …`.
    ///
    /// Upper and lower case are the same symbol, unless that alone would leave fewer than six.
    /// [`FromStr`] takes the size from the number of symbols.
    ///
    /// # Errors
    /// If there are too few or too many symbols for `size`.
    pub fn parse(text: &str, size: Size) -> Result<Self, StickerError> {
        Self::parse_in_order(text, Some(size), Order::STANDARD)
    }

    /// As [`Stickers::parse`], for stickers that are written in `order`. With no `size`, their
    /// number tells it. A cubie string has an order of its own.
    ///
    /// # Errors
    /// If there are too few or too many symbols for the size.
    pub fn parse_in_order(
        text: &str,
        size: Option<Size>,
        order: Order,
    ) -> Result<Self, StickerError> {
        Self::read(text, size, order, |one, other| one.to_lowercase().eq(other.to_lowercase()))
    }

    /// As [`FromStr`], but only a letter of ASCII is the same symbol in both cases. A program that
    /// reads all its stickers so does not link Unicode's table of cases, which has 12 kB.
    ///
    /// # Errors
    /// If there are too few or too many symbols.
    #[doc(hidden)]
    pub fn parse_with_ascii_case(text: &str) -> Result<Self, StickerError> {
        Self::read(text, None, Order::STANDARD, |one, other| one.eq_ignore_ascii_case(&other))
    }

    // Not inlined, so that its copies of the stickers leave the stack before they are checked.
    #[inline(never)]
    fn read(
        text: &str,
        size: Option<Size>,
        order: Order,
        is_same_letter: fn(char, char) -> bool,
    ) -> Result<Self, StickerError> {
        let filled = |symbols: &mut dyn Iterator<Item = char>, order| {
            Self::filled(symbols, size, order, is_same_letter)
        };
        // Any character may be a colour, so first try the text exactly as it is written.
        let as_written = filled(&mut Self::symbols_in(text), order);
        if as_written.as_ref().is_ok_and(|stickers| !NumberedStickers::has_strays(stickers)) {
            return as_written;
        }
        if let Some(read) = cubie_string::read(text) {
            return read
                .and_then(|all| filled(&mut all.symbols().iter().copied(), Order::STANDARD));
        }
        let mut symbols = without_comments(text).filter(|&symbol| !is_blank(symbol));
        let mut unpunctuated = symbols.clone().filter(|symbol| !SEPARATORS.contains(symbol));
        filled(&mut unpunctuated, order)
            .or_else(|error| filled(&mut symbols, order).or(as_written).map_err(|_| error))
    }

    /// The symbols in `text`, however many there are: all its characters but the blank ones.
    pub fn symbols_in(text: &str) -> impl Iterator<Item = char> + Clone {
        text.chars().filter(|&symbol| !is_blank(symbol))
    }

    /// The symbol on each sticker, as they are written in `order`.
    pub fn in_order(&self, order: Order) -> impl Iterator<Item = char> + Clone {
        (0..self.size.stickers())
            .map(move |position| self.symbols[order.index(self.size, position)])
    }

    fn filled(
        symbols: &mut dyn Iterator<Item = char>,
        size: Option<Size>,
        order: Order,
        is_same_letter: fn(char, char) -> bool,
    ) -> Result<Self, StickerError> {
        let mut written = [Self::UNKNOWN; 54];
        let found =
            written.iter_mut().zip(&mut *symbols).map(|(slot, symbol)| *slot = symbol).count()
                + symbols.count();
        let fits = |own: &Size| own.stickers() == found && size.is_none_or(|size| size == *own);
        let size = Size::ALL
            .iter()
            .copied()
            .find(fits)
            .ok_or(StickerError::WrongLength { found, size })?;
        let mut stickers = Self::unknown(size);
        for (position, &symbol) in written[..found].iter().enumerate() {
            let index =
                if order == Order::STANDARD { position } else { order.index(size, position) };
            stickers.symbols[index] = symbol;
        }
        stickers.unify_case(is_same_letter);
        Ok(stickers)
    }

    /// Spells each letter as it was first spelt, unless the symbols are six as they stand.
    fn unify_case(&mut self, is_same_letter: fn(char, char) -> bool) {
        if NumberedStickers::has_six_symbols(self) {
            return;
        }
        for index in 1..self.size.stickers() {
            let symbol = self.symbols[index];
            let same = |&&first: &&char| is_same_letter(first, symbol);
            self.symbols[index] = *self.symbols[..index].iter().find(same).unwrap_or(&symbol);
        }
    }
}

impl FromStr for Stickers {
    type Err = StickerError;

    fn from_str(text: &str) -> Result<Self, StickerError> {
        Self::parse_in_order(text, None, Order::STANDARD)
    }
}
