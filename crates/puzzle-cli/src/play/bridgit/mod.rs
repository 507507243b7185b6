//! Bridg-It: build a bridge before the other side does.

mod board;
mod bout;
mod menus;
mod review;
mod terms;
mod turns;

use clap::Args;
use puzzle_core::bridgit::{Direction, Player, Side, Size};

use super::Start;
use crate::choices::offering;
use crate::exit_status::ExitStatus;
use crate::output;
pub(super) use board::Picture;
pub(super) use bout::Bout;
pub(super) use terms::Terms;
use terms::{Change, First};

#[derive(Debug, Args)]
pub(crate) struct Play {
    /// How many cells the shortest bridge has
    #[arg(long, value_name = "N", default_value_t, conflicts_with = "restore")]
    size: Size,
    /// The way that you build
    #[arg(long, value_parser = offering::<Side>(Side::ALL), default_value_t = Terms::default().side, conflicts_with = "restore")]
    side: Side,
    /// Who starts
    #[arg(long, value_name = "WHO", default_value = "opponent", conflicts_with = "restore")]
    first: First,
    /// classic, perfect, shannon or easy [default: classic, or perfect if you start]
    #[arg(long, value_name = "NAME", value_parser = offering::<Player>(Player::ALL), conflicts_with = "restore")]
    opponent: Option<Player>,
    /// Play against another person
    #[arg(long, conflicts_with_all = ["opponent", "restore"])]
    two_players: bool,
    #[command(flatten)]
    start: Start,
}

impl Play {
    pub(crate) fn run(&self) -> ExitStatus {
        let Self { size, side, first, .. } = *self;
        let computer = (!self.two_players).then(|| self.opponent.unwrap_or(first.usual_opponent()));
        let terms = Terms { size, side, first, computer };
        if !terms.is_playable() {
            return output::usage_error("classic must start; perfect can play second");
        }
        self.start.play(Bout::new(terms, self.start.rng()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Type(Option<char>),
    Point(usize),
    /// Moves the cursor by this many cells.
    Step(Direction, u8),
    /// Takes the cell that is typed or pointed at.
    Enter,
    Take(usize),
    Hint,
    Overlay,
    Numbers,
    Review,
    /// Goes to another mistake of the review.
    Leaf(isize),
    Options,
    Change(Change),
    AskSize,
    /// Starts a game, on the terms that are being chosen or else on the last.
    Start,
    Back,
}
