//! What the name of a move or of an orbit may be.

use crate::error::ReadError;
use crate::limits::MAX_NAME_CHARS;

/// Checks `name`, which is that of `owner`. Messages and results print names as they are.
pub(crate) fn check_name(name: &str, owner: &str) -> Result<(), ReadError> {
    let changes_direction = |it| matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) {
        Err(ReadError::definition(format_args!(
            "the name of {owner} must have from 1 to {MAX_NAME_CHARS} characters"
        )))
    } else if name.contains(char::is_control) || name.contains(changes_direction) {
        let quoted = ReadError::quote(name);
        Err(ReadError::definition(format_args!("the name {quoted} has a control character")))
    } else {
        Ok(())
    }
}
