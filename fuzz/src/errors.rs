//! What holds for every error, whichever parser gives it.

use puzzle_core::Diagnostic;

/// A message with more characters than this quotes too much.
const LONGEST_MESSAGE: usize = 800;

/// The value, or else nothing once the error has been checked.
pub fn accepted<T>(result: Result<T, impl Diagnostic>, text: &str) -> Option<T> {
    result.inspect_err(|error| check(error, text)).ok()
}

/// An error has a kind, a short message that is safe to print, and a place inside `text`.
pub fn check(error: &impl Diagnostic, text: &str) {
    let kind = error.kind();
    assert!(!kind.is_empty() && kind.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'_')));
    check_printable(&error.to_string());
    if let Some(span) = error.span() {
        assert!(span.start <= span.end && span.end <= text.chars().count(), "{span:?}: {error}");
    }
}

/// A message is one short line, with no control character or change of text direction.
pub fn check_printable(message: &str) {
    assert!((1..=LONGEST_MESSAGE).contains(&message.chars().count()), "{message:?}");
    let is_control = |symbol: char| {
        symbol.is_control() || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    assert!(!message.contains(is_control), "{message:?}");
}
