//! Takes a lesson up again from a game, which is all that a save keeps of it.

use alloc::vec::Vec;

use super::{Feedback, Lesson};
use crate::cube::{Game, Options, SolveError, Turn};

/// At most this many turns are played again, which takes up to about half a second.
const MAX_REPLAYED: usize = 500;

impl Lesson {
    /// A lesson on the cube of `game`, in its colours. If its turns have followed the method, the
    /// lesson goes on where they stopped, even inside a sequence, and can take them back.
    ///
    /// # Errors
    ///
    /// As for [`Lesson::new`].
    #[doc(hidden)]
    pub fn from_game(game: &Game, options: &Options) -> Result<Self, SolveError> {
        let options = options.clone().scheme(game.scheme());
        let played = game.history().played();
        let played = &played[played.len().saturating_sub(MAX_REPLAYED)..];
        let start = game.cube().apply(played.iter().rev().copied().map(Turn::inverse));
        let (afresh, mut replayed) =
            (Self::new(game.cube(), &options)?, Self::new(start, &options)?);
        let feedback: Vec<_> = played.iter().map(|&turn| replayed.play(turn)).collect();
        // Turns that were not following a plan are a scramble, and no slip to be taken back.
        let last = feedback.into_iter().rfind(|&it| it != Feedback::Slip);
        if last == Some(Feedback::Replanned) || replayed.stage() < afresh.stage() {
            return Ok(afresh);
        }
        for rotation in replayed.rotations_to_plan() {
            replayed.play(rotation);
        }
        Ok(replayed)
    }
}
