//! A save that is accepted is written back as itself, and its whole history can be played.

use puzzle_core::save::Save;

use crate::errors::accepted;

/// Reads `bytes` as a saved game.
pub fn check(bytes: &[u8]) {
    let text = &*String::from_utf8_lossy(bytes);
    let Some(mut save) = accepted(text.parse::<Save>(), text) else { return };
    let written = save.to_string();
    assert_eq!(written.parse().as_ref(), Ok(&save));

    // The three games share no trait, only the names of their methods.
    macro_rules! replay_history {
        ($game:expr, $start:ident, $now:ident) => {{
            let (played, undone) = ($game.history().played().len(), $game.history().undone().len());
            (0..undone).for_each(|_| assert!($game.redo().is_some()));
            (0..played + undone).for_each(|_| assert!($game.undo().is_some()));
            assert_eq!($game.$now(), $game.$start());
            (0..played).for_each(|_| assert!($game.redo().is_some()));
        }};
    }
    match &mut save {
        Save::Cube(game) => replay_history!(game, start, cube),
        Save::Reverse(game) => replay_history!(game, start, stack),
        Save::Bridgit(bridgit) => replay_history!(bridgit.game, start, board),
        _ => {}
    }
    assert_eq!(save.to_string(), written);
}
