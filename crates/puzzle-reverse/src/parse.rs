//! Stacks as people type them.

use alloc::vec::Vec;
use core::ops::Range;
use core::str::FromStr;

use crate::{MAX_DIGITS, MAX_SIZE, Stack, StackError};

pub(crate) struct Word<'a> {
    pub(crate) text: &'a str,
    pub(crate) span: Range<usize>,
}

/// Reads distinct integers between spaces, commas, semicolons or brackets, and ranks them.
///
/// One word alone, such as `4132`, is read as a number for each digit.
impl FromStr for Stack {
    type Err = StackError;

    fn from_str(text: &str) -> Result<Self, StackError> {
        let (numbers, words) = numbers(text)?;
        Self::ranked(&numbers, |index| Some(words[index].span.clone()))
    }
}

/// The integers in `text`, and the word of each.
pub(crate) fn numbers(text: &str) -> Result<(Vec<i128>, Vec<Word<'_>>), StackError> {
    let mut words: Vec<_> = words(text).take(MAX_SIZE + 1).collect();
    if let [word] = &words[..]
        && word.text.bytes().all(|byte| byte.is_ascii_digit())
    {
        words = digits(word)?;
    }
    Ok(((1..).zip(&words).map(number).collect::<Result<_, _>>()?, words))
}

fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    let separates = |symbol: char| symbol.is_whitespace() || ",;[](){}".contains(symbol);
    let mut start = 0;
    text.split(separates).filter_map(move |text| {
        let span = start..start + text.chars().count();
        start = span.end + 1;
        (!text.is_empty()).then_some(Word { text, span })
    })
}

fn digits<'a>(word: &Word<'a>) -> Result<Vec<Word<'a>>, StackError> {
    if word.text.len() > MAX_DIGITS {
        return Err(StackError::RunTogether { word: word.text.into(), span: word.span.clone() });
    }
    let digit = |(index, start)| Word { text: &word.text[index..=index], span: start..start + 1 };
    Ok(word.span.clone().enumerate().map(digit).collect())
}

fn number((place, word): (usize, &Word<'_>)) -> Result<i128, StackError> {
    word.text.parse().map_err(|_| StackError::Unreadable {
        word: word.text.into(),
        place,
        span: word.span.clone(),
    })
}
