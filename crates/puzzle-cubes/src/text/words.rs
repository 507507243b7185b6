//! Splits a short text, and keeps the place of each part for an error.

/// The parts of `text`, each with the character that it starts at, if `text` starts at `start`.
pub(crate) fn split(
    text: &str,
    mut start: usize,
    is_separator: impl Fn(char) -> bool,
) -> impl Iterator<Item = (&str, usize)> {
    text.split(is_separator).map(move |part| {
        let own = start;
        start += part.chars().count() + 1;
        (part, own)
    })
}

/// Those between white space and `separators` that are not empty.
pub(crate) fn words<'a>(
    text: &'a str,
    start: usize,
    separators: &'a str,
) -> impl Iterator<Item = (&'a str, usize)> {
    let is_separator = |symbol: char| symbol.is_whitespace() || separators.contains(symbol);
    split(text, start, is_separator).filter(|(word, _)| !word.is_empty())
}
