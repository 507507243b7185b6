//! What the name of a move or of an orbit may be.

use puzzle_base::is_terminal_control;

use crate::error::ReadError;
use crate::limits::MAX_NAME_CHARS;

/// Checks `name`, which is that of `owner`. Messages and results print names as they are.
pub(crate) fn check_name(name: &str, owner: &str) -> Result<(), ReadError> {
    if !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) {
        Err(ReadError::definition(format_args!(
            "the name of {owner} must have from 1 to {MAX_NAME_CHARS} characters"
        )))
    } else if name.contains(is_terminal_control) {
        let quoted = ReadError::quote(name);
        Err(ReadError::definition(format_args!("the name {quoted} has a control character")))
    } else {
        Ok(())
    }
}
