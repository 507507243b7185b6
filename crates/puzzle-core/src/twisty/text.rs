//! Definitions and states in whichever form they are written.

use alloc::string::String;

use puzzle_twisty::internal;

use super::{Puzzle, ReadError, State, kpuzzle};

/// The JSON in `text`, if that is what it starts as.
fn as_json(text: &str) -> Option<&str> {
    Some(text.trim_start_matches('\u{feff}')).filter(|text| text.trim_start().starts_with('{'))
}

/// Reads the name of a built-in puzzle, the `KPuzzle` JSON of cubing.js, or a `.tws` file of twsearch.
///
/// # Errors
///
/// With the place of the first fault.
pub fn parse(text: &str) -> Result<Puzzle, ReadError> {
    match (as_json(text), Puzzle::built_in(text)) {
        (Some(json), _) => kpuzzle::read_definition(json),
        (None, Some(puzzle)) => Ok(puzzle),
        (None, None) if text.trim().is_empty() => {
            Err(ReadError::definition("the definition is empty"))
        }
        (None, None) if text.split_whitespace().nth(1).is_none() => {
            Err(ReadError::definition(format_args!(
                "{} is neither a definition nor a built-in puzzle: {}",
                ReadError::quote(text),
                super::BUILT_IN.join(" or ")
            )))
        }
        (None, None) => Puzzle::from_tws(text),
    }
}

/// Reads moves that are made on the solved state, a pattern of cubing.js, or one state of twsearch.
///
/// # Errors
///
/// If `text` is none of these, is blank, or has several states.
pub fn parse_state(puzzle: &Puzzle, text: &str) -> Result<State, ReadError> {
    if text.trim().is_empty() {
        return Err(ReadError::in_moves(
            "empty_input",
            "the state is empty: give moves or a pattern",
            0..0,
        ));
    } else if !is_states(text) {
        return puzzle.state_after(text);
    }
    let (mut first, mut count) = (None, 0);
    read_states(puzzle, text, &mut |_, _, state| {
        first.get_or_insert(state);
        count += 1;
    })?;
    first
        .filter(|_| count == 1)
        .ok_or_else(|| ReadError::state(format_args!("there are {count} states, and not one")))
}

/// Whether `text` starts as a pattern of cubing.js or a `.scr` file of twsearch does.
pub fn is_states(text: &str) -> bool {
    as_json(text).is_some() || internal::is_states(text)
}

/// Gives `each` the line, the name and the state of all in such a text.
///
/// # Errors
///
/// With the place of the first fault.
pub fn read_states(
    puzzle: &Puzzle,
    text: &str,
    each: &mut dyn FnMut(usize, String, State),
) -> Result<(), ReadError> {
    match as_json(text) {
        Some(json) => {
            kpuzzle::read_pattern(puzzle, json).map(|state| each(1, String::new(), state))
        }
        None => internal::read_states(puzzle, text, each),
    }
}
