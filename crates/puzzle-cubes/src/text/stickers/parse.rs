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
        // Any character may be a colour, so first try the text exactly as it is written.
        let as_written = Self::filled(Self::symbols_in(text), size, order);
        if as_written.as_ref().is_ok_and(|stickers| !NumberedStickers::has_strays(stickers)) {
            return as_written;
        }
        if let Some(read) = cubie_string::read(text) {
            return read.and_then(|all| {
                Self::filled(all.symbols().iter().copied(), size, Order::STANDARD)
            });
        }
        let symbols = without_comments(text).filter(|&symbol| !is_blank(symbol));
        let unpunctuated = symbols.clone().filter(|symbol| !SEPARATORS.contains(symbol));
        Self::filled(unpunctuated, size, order)
            .or_else(|error| Self::filled(symbols, size, order).or(as_written).map_err(|_| error))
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
        symbols: impl Iterator<Item = char> + Clone,
        size: Option<Size>,
        order: Order,
    ) -> Result<Self, StickerError> {
        let found = symbols.clone().count();
        let fits = |own: &Size| own.stickers() == found && size.is_none_or(|size| size == *own);
        let size = Size::ALL
            .iter()
            .copied()
            .find(fits)
            .ok_or(StickerError::WrongLength { found, size })?;
        let mut stickers = Self::unknown(size);
        for (position, symbol) in symbols.enumerate() {
            let index =
                if order == Order::STANDARD { position } else { order.index(size, position) };
            stickers.symbols[index] = symbol;
        }
        stickers.unify_case();
        Ok(stickers)
    }

    /// Spells each letter as it was first spelt, unless the symbols are six as they stand.
    fn unify_case(&mut self) {
        if NumberedStickers::has_six_symbols(self) {
            return;
        }
        for index in 1..self.size.stickers() {
            let symbol = self.symbols[index];
            let same = |first: &&char| first.to_lowercase().eq(symbol.to_lowercase());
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
