//! What the player can do.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::play) enum Action {
    Digit(Option<char>),
    PointAt(usize),
    MovePointer(isize),
    /// Reverses as many as are typed or pointed at.
    Confirm,
    Flip(usize),
    Hint,
    AskSize,
    Deal(usize),
    Retry,
}
