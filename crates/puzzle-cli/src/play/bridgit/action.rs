//! What the player can do.

use puzzle_core::bridgit::Direction;

use super::settings::SettingChange;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::play) enum Action {
    Digit(Option<char>),
    PointAt(usize),
    /// Moves the cursor by this many cells.
    MoveCursor(Direction, u8),
    /// Takes the cell that is typed or pointed at.
    Confirm,
    Take(usize),
    Hint,
    ToggleWinningCells,
    ToggleNumbers,
    Review,
    /// Moves the review by this many mistakes.
    MoveReview(isize),
    EditSettings,
    Change(SettingChange),
    AskSize,
    /// Starts a game, with the settings that are being edited or else with the last.
    Start,
    Back,
}
