//! What to do about a file that exists, for every call that writes one.

use puzzle_core::files::IfExists;

/// What to do when the file to be written is there already.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(i32)]
pub enum puzzles_if_exists {
    /// Fail with `PUZZLES_FILE_EXISTS`.
    Refuse = 0,
    /// Replace it, all at once.
    Replace = 1,
}

impl From<puzzles_if_exists> for IfExists {
    fn from(if_exists: puzzles_if_exists) -> Self {
        match if_exists {
            puzzles_if_exists::Refuse => Self::Refuse,
            puzzles_if_exists::Replace => Self::Replace,
        }
    }
}
