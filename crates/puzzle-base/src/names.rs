use crate::Diagnostic;

/// A word that is not the name of what was asked for, such as a face, a strategy or a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not {what}: use {choices}")]
pub struct NameError {
    what: &'static str,
    choices: &'static str,
}

#[doc(hidden)]
impl NameError {
    pub const fn new(what: &'static str, choices: &'static str) -> Self {
        Self { what, choices }
    }
}

impl Diagnostic for NameError {
    fn kind(&self) -> &'static str {
        "unknown_name"
    }
}

/// The one of `all` with this name, in either case.
pub fn named<T: Copy>(text: &str, all: &[T], name: impl Fn(T) -> &'static str) -> Option<T> {
    all.iter().copied().find(|&each| name(each).eq_ignore_ascii_case(text.trim()))
}
