//! What differs between the full C library and the firmware library.

use core::fmt::Display;

use puzzle_core::cube::{AnyCube, MovesError, StickerError, Stickers};

use crate::limits::{BadFace, Limits};
use crate::misuse::Misuse;
use crate::status::Status;

/// How one build of the C library reports failures and solves a cube.
pub trait Library {
    /// What it keeps of an error.
    type Failure: From<Misuse> + From<StickerError> + From<MovesError> + From<BadFace>;

    /// Runs the body of an exported function, and turns its outcome into a status.
    fn guard(body: impl FnOnce() -> Result<(), Self::Failure>) -> Status;

    /// The stickers that `text` gives.
    fn read_stickers(text: &str) -> Result<Stickers, StickerError> {
        text.parse()
    }

    /// The moves that solve `cube`.
    fn solve(cube: AnyCube, limits: Limits) -> Result<impl Display, Self::Failure>;
}
