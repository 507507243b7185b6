//! The words of the notation: letters, counts, primes, and what lies between moves.

use super::{Layers, MAX_MOVES, Move, MovesError};
use crate::text::is_blank;
use crate::{Amount, Face, Turn};

/// The apostrophe, and all that keyboards and word processors put in its place.
const PRIMES: [char; 16] =
    ['\'', '’', '‘', '‛', '′', '‵', '`', '´', 'ʼ', 'ʻ', 'ʹ', 'ˈ', 'ˊ', 'ˋ', '＇', 'ꞌ'];

/// What solvers write after the number in a closing `(19f)`.
const UNITS: [&str; 9] = ["moves", "htm", "ftm", "qtm", "stm", "f", "h", "q", "s"];

/// A place in a text.
#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    rest: &'a str,
    /// How many characters came before `rest`.
    pub(super) at: usize,
    /// Whether the last of those is a letter.
    in_word: bool,
}

/// The count and the prime after a move or a bracket.
#[derive(Clone, Copy)]
pub(super) struct Suffix {
    pub(super) count: usize,
    pub(super) inverted: bool,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text, at: 0, in_word: false }
    }

    pub(super) fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    /// Takes the next character, if it is wanted.
    pub(super) fn take_if(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let symbol = self.peek().filter(|&symbol| wanted(symbol))?;
        self.rest = &self.rest[symbol.len_utf8()..];
        self.at += 1;
        self.in_word = symbol.is_ascii_alphabetic();
        Some(symbol)
    }

    pub(super) fn take(&mut self, wanted: char) -> bool {
        self.take_if(|symbol| symbol == wanted).is_some()
    }

    /// Takes all that is wanted, and says whether there was any.
    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        let start = self.at;
        while self.take_if(&wanted).is_some() {}
        self.at > start
    }

    /// Skips spaces and comments.
    pub(super) fn skip_blanks(&mut self) {
        self.take_while(is_blank);
        while self.rest.starts_with("//") {
            self.take_while(|symbol| !matches!(symbol, '\n' | '\r' | '\u{2028}'));
            self.take_while(is_blank);
        }
    }

    /// Takes the letters of a move, and gives its clockwise quarter turn.
    pub(super) fn letters(&mut self) -> Option<Move> {
        // Otherwise a title such as "Drills" or "Series" would pass for a scramble.
        let is_prose = |&letter: &char| self.in_word && matches!(letter, 'm' | 'e' | 's');
        let letter = self.peek().filter(|letter| !is_prose(letter))?;
        let (mut layers, face) = match letter.to_ascii_uppercase() {
            'M' => (Layers::Slice, Face::L),
            'E' => (Layers::Slice, Face::D),
            'S' => (Layers::Slice, Face::F),
            'X' => (Layers::Whole, Face::R),
            'Y' => (Layers::Whole, Face::U),
            'Z' => (Layers::Whole, Face::F),
            _ if letter.is_ascii_lowercase() => (Layers::Wide, Face::from_letter(letter)?),
            _ => (Layers::Face, Face::from_letter(letter)?),
        };
        self.take(letter);
        if layers == Layers::Face && self.take('w') {
            layers = Layers::Wide;
        }
        Some(Move::new(layers, Turn::new(face, Amount::Clockwise)))
    }

    /// Takes a count and a prime, in either order, or as much of them as is there.
    pub(super) fn suffix(&mut self) -> Result<Suffix, MovesError> {
        let prime_first = self.prime();
        let count = self.count()?;
        Ok(Suffix { count, inverted: prime_first || self.prime() })
    }

    fn prime(&mut self) -> bool {
        self.take_if(|symbol| symbol == 'i' || PRIMES.contains(&symbol)).is_some()
    }

    fn count(&mut self) -> Result<usize, MovesError> {
        if self.take('²') {
            return Ok(2);
        }
        let (digits, at) = (self.rest, self.at);
        if !self.take_while(|symbol| symbol.is_ascii_digit()) {
            return Ok(1);
        }
        let count = digits[..self.at - at].parse().ok();
        count.filter(|&count| count <= MAX_MOVES).ok_or(MovesError::TooLong { at })
    }

    /// Whether all that is left is a solver's note of the length: `(19f)` or `(18f*, 24q)`.
    pub(super) fn at_length_note(mut self) -> bool {
        let mut more = self.take('(');
        while more && self.length() {
            more = self.take(',');
            if !more && self.take(')') {
                self.skip_blanks();
                return self.rest.is_empty();
            }
        }
        false
    }

    fn length(&mut self) -> bool {
        self.take_while(is_blank);
        let has_number = self.take_while(|symbol| symbol.is_ascii_digit());
        self.take_while(is_blank);
        let (word, at) = (self.rest, self.at);
        self.take_while(|symbol| symbol.is_ascii_alphabetic());
        let word = &word[..self.at - at];
        self.take('*');
        // A capital F or S alone is a move, as in a mistyped (2F).
        let is_unit = |&unit| word == unit || word.len() > 1 && word.eq_ignore_ascii_case(unit);
        has_number && UNITS.iter().any(is_unit)
    }

    /// What is wrong with the next character, which starts no move or group.
    pub(super) fn complaint(&self, symbol: char) -> MovesError {
        let at = self.at;
        match symbol {
            '0'..='9' | '²' => MovesError::StrayCount { at },
            ',' | ':' => MovesError::StraySeparator { symbol, at },
            ')' | ']' => MovesError::UnopenedBracket { symbol, at },
            _ if PRIMES.contains(&symbol) => MovesError::StrayPrime { at },
            _ => MovesError::UnknownMove { symbol, at },
        }
    }
}

impl Suffix {
    /// What it makes of a clockwise quarter turn: nothing, as in `R4`, or one move.
    pub(super) fn on(self, quarter: Move) -> Option<Move> {
        quarter.with_quarters(self.count * if self.inverted { 3 } else { 1 })
    }
}

/// The move that is all of `text`.
pub(crate) fn single_move(text: &str) -> Option<Move> {
    let mut scanner = Scanner::new(text.trim());
    let quarter = scanner.letters()?;
    scanner.suffix().ok()?.on(quarter).filter(|_| scanner.rest.is_empty())
}
