/// What a key or a click asks for. `A` is the game's own kind of action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MenuCommand<A> {
    Game(A),
    /// An action that ends the game in progress, and so asks first if that is not saved.
    Discarding(A),
    Undo,
    Redo,
    Save,
    Restore,
    Rules,
    Quit,
    /// The answers to a dialog.
    Accept,
    Decline,
}

impl<A> From<A> for MenuCommand<A> {
    fn from(action: A) -> Self {
        Self::Game(action)
    }
}
