use puzzle_base::Diagnostic;

/// A word that names no side, direction or player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {what} must be {choices}")]
pub struct NameError {
    pub(crate) what: &'static str,
    pub(crate) choices: &'static str,
}

impl NameError {
    /// The one of `all` that `word` names, in any case, or else this error.
    pub(crate) fn unless_among<T: Copy>(
        self,
        all: &[T],
        name: fn(T) -> &'static str,
        word: &str,
    ) -> Result<T, Self> {
        all.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(word.trim())).ok_or(self)
    }
}

impl Diagnostic for NameError {
    fn kind(&self) -> &'static str {
        "unknown_name"
    }
}
