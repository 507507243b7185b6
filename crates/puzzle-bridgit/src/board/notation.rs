//! The text forms of a position and of a list of moves.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;
use core::str::FromStr;

use super::{Board, PositionError};
use crate::Side;

/// Stands for a list with nothing in it.
const EMPTY_LIST: &str = "-";
/// The most characters of the user's text that a message quotes.
const MAX_QUOTED: usize = 20;

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "size={}", self.size)?;
        for side in Side::ALL {
            let mut cells = self.cells_of(side);
            match cells.next() {
                Some(first) => write!(f, " {side}={first}")?,
                None => write!(f, " {side}={EMPTY_LIST}")?,
            }
            cells.try_for_each(|cell| write!(f, ",{cell}"))?;
        }
        write!(f, " to_move={}", self.to_move)
    }
}

impl FromStr for Board {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let mut words = Words::new(text);
        words.expect("size=", "\"size=\"")?;
        let word = words.next_word();
        let size = word.text.parse().map_err(|_| PositionError::Size { span: word.span })?;
        let mut board = Self::new(size, Side::default());
        words.expect("down=", "\"down=\"")?;
        for (side, next_field, expected) in [
            (Side::Down, "across=", "a cell number or \"across=\""),
            (Side::Across, "to_move=", "a cell number or \"to_move=\""),
        ] {
            words.skip(EMPTY_LIST);
            while !words.skip(next_field) {
                let word = words.next_word();
                let claimed = board.claim(word.parse(expected)?, side);
                let span = Some(word.span);
                claimed.map_err(|error| PositionError::Cell { side, error, span })?;
            }
        }
        board.to_move = words.next_word().parse("down or across")?;
        words.expect("", "the end")?;
        Ok(board)
    }
}

impl Board {
    /// Plays a written list of moves, and gives them.
    pub(crate) fn play_text(&mut self, text: &str) -> Result<Vec<usize>, PositionError> {
        let mut moves = Vec::new();
        let mut words = Words::new(text);
        if words.skip(EMPTY_LIST) && words.skip("") {
            return Ok(moves);
        }
        words = Words::new(text);
        while !words.skip("") {
            let word = words.next_word();
            let cell = word.parse("a cell number")?;
            moves.push(cell);
            let (number, span) = (moves.len(), Some(word.span));
            self.play(cell).map_err(|error| PositionError::Move { number, error, span })?;
        }
        Ok(moves)
    }
}

/// A number, a name, or a field's name with its `=`. The end of the text is an empty word.
struct Word<'a> {
    text: &'a str,
    span: Range<usize>,
}

impl Word<'_> {
    fn parse<T: FromStr>(&self, expected: &'static str) -> Result<T, PositionError> {
        self.text.parse().map_err(|_| self.syntax_error(expected))
    }

    fn syntax_error(&self, expected: &'static str) -> PositionError {
        let excerpt: String = self.text.chars().take(MAX_QUOTED).collect();
        let found = match self.span.len() {
            0 => "the end".into(),
            1..=MAX_QUOTED => format!("{excerpt:?}"),
            _ => format!("{excerpt:?}…"),
        };
        PositionError::Syntax { expected, found, span: self.span.clone() }
    }
}

#[derive(Clone)]
struct Words<'a> {
    rest: &'a str,
    /// How many characters lie before `rest`.
    position: usize,
}

impl<'a> Words<'a> {
    fn new(text: &'a str) -> Self {
        Self { rest: text, position: 0 }
    }

    fn next_word(&mut self) -> Word<'a> {
        // With brackets, so that a list printed by a program can be pasted.
        let is_separator =
            |symbol: char| symbol.is_whitespace() || ",;[]()\u{feff}".contains(symbol);
        self.advance(self.rest.find(|symbol| !is_separator(symbol)).unwrap_or(self.rest.len()));
        let start = self.position;
        let end = self.rest.find(|symbol| is_separator(symbol) || symbol == '=');
        let length = end.map(|end| end + usize::from(self.rest[end..].starts_with('=')));
        let text = self.advance(length.unwrap_or(self.rest.len()));
        Word { text, span: start..self.position }
    }

    /// Consumes the next word if it is `wanted`.
    fn skip(&mut self, wanted: &str) -> bool {
        let mut ahead = self.clone();
        let is_wanted = ahead.next_word().text.eq_ignore_ascii_case(wanted);
        if is_wanted {
            *self = ahead;
        }
        is_wanted
    }

    fn expect(&mut self, wanted: &str, expected: &'static str) -> Result<(), PositionError> {
        if self.skip(wanted) { Ok(()) } else { Err(self.next_word().syntax_error(expected)) }
    }

    fn advance(&mut self, bytes: usize) -> &'a str {
        let (passed, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        self.position += passed.chars().count();
        passed
    }
}
