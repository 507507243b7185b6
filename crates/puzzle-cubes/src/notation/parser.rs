//! The grammar of the notation.
//!
//! ```text
//! sequence = { (letters | group) suffix }
//! group    = "(" sequence ")" | "[" sequence ("," | ":") sequence "]"
//! ```

use super::scanner::Scanner;
use super::{Layers, MAX_MOVES, MAX_NESTING, Move, MovesError};
use crate::Size;

/// What a text is read into: a list of moves, or only their effect.
pub(super) trait Sequence: Default {
    fn push(&mut self, step: Move);
    fn append(&mut self, other: &Self, times: usize);
    fn inverse(&self) -> Self;
}

pub(super) fn parse<S: Sequence>(text: &str, size: Size) -> Result<S, MovesError> {
    let mut parser = Parser { scanner: Scanner::new(text), size, depth: 0, length: 0 };
    let sequence = parser.sequence()?;
    match parser.scanner.peek() {
        Some(symbol) if !parser.scanner.at_length_note() => Err(parser.scanner.complaint(symbol)),
        _ => Ok(sequence),
    }
}

struct Parser<'a> {
    scanner: Scanner<'a>,
    size: Size,
    depth: usize,
    /// The moves so far, written out. It never falls, so it bounds the work as well.
    length: usize,
}

impl Parser<'_> {
    /// Reads up to the first thing that starts no move or group.
    fn sequence<S: Sequence>(&mut self) -> Result<S, MovesError> {
        let mut sequence = S::default();
        loop {
            self.scanner.skip_blanks();
            let at = self.scanner.at;
            if let Some(quarter) = self.scanner.letters() {
                self.step(quarter, at, &mut sequence)?;
            } else if self.depth == 0 && self.scanner.at_length_note() {
                return Ok(sequence);
            } else if let Some(open) = self.scanner.take_if(|symbol| matches!(symbol, '(' | '[')) {
                self.group(open, at, &mut sequence)?;
            } else {
                return Ok(sequence);
            }
        }
    }

    fn step(&mut self, quarter: Move, at: usize, to: &mut impl Sequence) -> Result<(), MovesError> {
        if self.size == Size::Two && matches!(quarter.layers(), Layers::Wide | Layers::Slice) {
            return Err(MovesError::NoSuchLayer { at });
        }
        self.lengthen(1, at)?;
        if let Some(step) = self.scanner.suffix()?.on(quarter) {
            to.push(step);
        }
        Ok(())
    }

    /// Reads the rest of the group that `open` began, and its suffix.
    fn group<S: Sequence>(&mut self, open: char, at: usize, to: &mut S) -> Result<(), MovesError> {
        if self.depth == MAX_NESTING {
            return Err(MovesError::TooDeep { at });
        }
        self.depth += 1;
        let start = self.length;
        let mut group: S = self.sequence()?;
        if open == '[' {
            self.second_half(&mut group, self.length - start, at)?;
        }
        if !self.scanner.take(if open == '[' { ']' } else { ')' }) {
            return Err(self.unclosed(open, at));
        }
        self.depth -= 1;

        let suffix_at = self.scanner.at;
        let suffix = self.scanner.suffix()?;
        let repeats = (self.length - start).saturating_mul(suffix.count.saturating_sub(1));
        self.lengthen(repeats, suffix_at)?;
        to.append(&if suffix.inverted { group.inverse() } else { group }, suffix.count);
        Ok(())
    }

    /// Reads `, B` or `: B`, and makes `A` into `A B A' B'` or `A B A'`.
    fn second_half<S: Sequence>(
        &mut self,
        first: &mut S,
        first_length: usize,
        at: usize,
    ) -> Result<(), MovesError> {
        let separator = match self.scanner.take_if(|symbol| matches!(symbol, ',' | ':')) {
            Some(separator) => separator,
            None if self.scanner.take(']') => return Err(MovesError::MissingSeparator { at }),
            None => return Err(self.unclosed('[', at)),
        };
        let start = self.length;
        let second: S = self.sequence()?;
        let undone = if separator == ',' { self.length - start } else { 0 };
        self.lengthen(first_length + undone, at)?;
        let undo_first = first.inverse();
        first.append(&second, 1);
        first.append(&undo_first, 1);
        if separator == ',' {
            first.append(&second.inverse(), 1);
        }
        Ok(())
    }

    /// Why the bracket at `at` does not close here.
    fn unclosed(&self, open: char, at: usize) -> MovesError {
        let at_end = MovesError::UnclosedBracket { symbol: open, at };
        self.scanner.peek().map_or(at_end, |symbol| self.scanner.complaint(symbol))
    }

    fn lengthen(&mut self, more: usize, at: usize) -> Result<(), MovesError> {
        self.length = self.length.saturating_add(more);
        if self.length > MAX_MOVES { Err(MovesError::TooLong { at }) } else { Ok(()) }
    }
}
