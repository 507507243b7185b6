use core::ops::Range;

/// An error that a program can act on as well as print. Every error of the engines is one.
pub trait Diagnostic: core::error::Error {
    /// A stable `snake_case` word for what went wrong.
    fn kind(&self) -> &'static str;

    /// The place of the fault in the text that was given, in characters counted from 0.
    fn span(&self) -> Option<Range<usize>> {
        None
    }
}
