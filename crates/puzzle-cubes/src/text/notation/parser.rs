//! The grammar of the notation.
//!
//! ```text
//! sequence = { (letters suffix [timestamp] | group ["*"] suffix) [","] }
//! group    = "(" sequence ")" | "[" rotation "]" | "[" sequence ("," | ":" | "/") sequence "]"
//! ```
//!
//! Directly inside square brackets, a comma is only ever that of a commutator.

use super::error::MovesError;
use super::limits::{MAX_MOVES, MAX_NESTING};
use super::scanner::Scanner;
use crate::model::{Layers, Move, Size};

/// What a text is read into: a list of moves, or only their effect.
pub(super) trait MoveSink: Default {
    fn push(&mut self, step: Move);
    fn append(&mut self, other: &Self, times: usize);
    fn inverse(&self) -> Self;
}

pub(super) fn parse<S: MoveSink>(text: &str, size: Size) -> Result<S, MovesError> {
    Parser::new(text, size).all()
}

/// The place of the first bracket that is followed by an `x` as in `(R U)x6`, if `text` is moves.
pub(super) fn repeat_like_rotation<S: MoveSink>(text: &str) -> Option<usize> {
    let mut parser = Parser::new(text, Size::Three);
    parser.all::<S>().ok().and(parser.repeat_like_rotation)
}

struct Parser<'a> {
    scanner: Scanner<'a>,
    size: Size,
    depth: usize,
    /// The number of moves so far, with repeats written out. It never falls, so it also bounds the
    /// work.
    length: usize,
    repeat_like_rotation: Option<usize>,
}

/// What a comma after a move means.
#[derive(Clone, Copy, PartialEq)]
enum Comma {
    Separator,
    Commutator,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, size: Size) -> Self {
        Self { scanner: Scanner::new(text), size, depth: 0, length: 0, repeat_like_rotation: None }
    }

    fn all<S: MoveSink>(&mut self) -> Result<S, MovesError> {
        let sequence = self.sequence(Comma::Separator)?;
        match self.scanner.peek() {
            Some(symbol) if !self.scanner.at_length_note() => Err(self.scanner.error_for(symbol)),
            _ => Ok(sequence),
        }
    }

    /// Reads up to the first thing that starts no move or group.
    fn sequence<S: MoveSink>(&mut self, comma: Comma) -> Result<S, MovesError> {
        let mut sequence = S::default();
        self.scanner.skip_blanks();
        loop {
            let at = self.scanner.at;
            if let Some(quarter) = self.scanner.letters() {
                self.one_move(quarter, at, &mut sequence)?;
            } else if self.depth == 0 && self.scanner.at_length_note() {
                return Ok(sequence);
            } else if let Some(open) = self.scanner.take_if(|symbol| matches!(symbol, '(' | '[')) {
                self.group(open, at, &mut sequence)?;
            } else {
                return Ok(sequence);
            }
            self.scanner.skip_blanks();
            if comma == Comma::Separator && self.scanner.take(',') {
                self.scanner.skip_blanks();
            }
        }
    }

    fn one_move(
        &mut self,
        quarter: Move,
        at: usize,
        to: &mut impl MoveSink,
    ) -> Result<(), MovesError> {
        if self.size == Size::Two && matches!(quarter.layers(), Layers::Wide | Layers::Slice) {
            return Err(MovesError::NoSuchLayer { at });
        }
        self.add_length(1, at)?;
        if let Some(step) = self.scanner.suffix()?.on(quarter) {
            to.push(step);
        }
        self.scanner.skip_timestamp();
        Ok(())
    }

    /// Reads the rest of the group that `open` began, and its suffix.
    fn group<S: MoveSink>(&mut self, open: char, at: usize, to: &mut S) -> Result<(), MovesError> {
        if self.depth == MAX_NESTING {
            return Err(MovesError::TooDeep { at });
        }
        self.depth += 1;
        let start = self.length;
        let group: S =
            if open == '[' { self.in_square_brackets(at) } else { self.in_round_brackets(at) }?;
        self.depth -= 1;

        if self.scanner.at_repeat_like_rotation() {
            self.repeat_like_rotation.get_or_insert(self.scanner.at - 1);
        }
        self.scanner.skip_times_sign();
        let suffix_at = self.scanner.at;
        let suffix = self.scanner.suffix()?;
        let repeats = (self.length - start).saturating_mul(suffix.count.saturating_sub(1));
        self.add_length(repeats, suffix_at)?;
        to.append(&if suffix.inverted { group.inverse() } else { group }, suffix.count);
        Ok(())
    }

    fn in_round_brackets<S: MoveSink>(&mut self, at: usize) -> Result<S, MovesError> {
        let group = self.sequence(Comma::Separator)?;
        if self.scanner.take(')') { Ok(group) } else { Err(self.unclosed('(', at)) }
    }

    /// Reads `r]` as a rotation, `A: B]` as `A B A'`, `A, B]` as `A B A' B'` and `A / B]` as
    /// `A B A2 B' A`.
    fn in_square_brackets<S: MoveSink>(&mut self, at: usize) -> Result<S, MovesError> {
        let (mut group, start) = (S::default(), self.length);
        if let Some(rotation) = self.scanner.bracketed_rotation() {
            group.push(rotation);
            return self.add_length(1, at).map(|()| group);
        }
        let first: S = self.sequence(Comma::Commutator)?;
        let first_length = self.length - start;
        let separator = match self.scanner.take_if(|symbol| matches!(symbol, ',' | ':' | '/')) {
            Some(separator) => separator,
            None if self.scanner.take(']') => return Err(MovesError::MissingSeparator { at }),
            None => return Err(self.unclosed('[', at)),
        };
        let second: S = self.sequence(Comma::Commutator)?;
        let second_length = self.length - start - first_length;
        let (more_length, rest): (_, &[_]) = match separator {
            ':' => (first_length, &[(&first, -1)]),
            ',' => (first_length + second_length, &[(&first, -1), (&second, -1)]),
            _ => (3 * first_length + second_length, &[(&first, 2), (&second, -1), (&first, 1)]),
        };
        self.add_length(more_length, at)?;
        for &(part, power) in [(&first, 1), (&second, 1)].iter().chain(rest) {
            match usize::try_from(power) {
                Ok(times) => group.append(part, times),
                Err(_) => group.append(&part.inverse(), 1),
            }
        }
        if self.scanner.take(']') { Ok(group) } else { Err(self.unclosed('[', at)) }
    }

    /// Why the bracket at `at` does not close here.
    fn unclosed(&self, open: char, at: usize) -> MovesError {
        let at_end = MovesError::UnclosedBracket { symbol: open, at };
        self.scanner.peek().map_or(at_end, |symbol| self.scanner.error_for(symbol))
    }

    fn add_length(&mut self, more: usize, at: usize) -> Result<(), MovesError> {
        self.length = self.length.saturating_add(more);
        if self.length > MAX_MOVES { Err(MovesError::TooLong { at }) } else { Ok(()) }
    }
}
