//! `puzzles bridgit play`.

use clap::{Args, ValueEnum};
use puzzle_core::bridgit::matches::{FirstPlayer, MatchSettings};
use puzzle_core::bridgit::{Player, Side, Size};

use super::state::BridgitScreen;
use crate::choices::with_choices;
use crate::exit_status::ExitStatus;
use crate::output;
use crate::play::launch::LaunchArgs;

#[derive(Clone, Copy, Debug, ValueEnum)]
enum FirstArg {
    #[value(alias = "me", alias = "player", alias = "human")]
    You,
    #[value(alias = "computer")]
    Opponent,
}

#[derive(Debug, Args)]
pub(crate) struct PlayArgs {
    /// How many cells the shortest bridge has
    #[arg(long, value_name = "N", default_value_t, conflicts_with = "restore")]
    size: Size,
    /// The way that you build
    #[arg(long, value_parser = with_choices::<Side>(Side::ALL), default_value_t = MatchSettings::default().side, conflicts_with = "restore")]
    side: Side,
    /// Who starts
    #[arg(long, value_name = "WHO", default_value = "opponent", conflicts_with = "restore")]
    first: FirstArg,
    /// classic, perfect, shannon or easy [default: classic, or perfect if you start]
    #[arg(long, value_name = "NAME", value_parser = with_choices::<Player>(Player::ALL), conflicts_with = "restore")]
    opponent: Option<Player>,
    /// Play against another person
    #[arg(long, conflicts_with_all = ["opponent", "restore"])]
    two_players: bool,
    #[command(flatten)]
    launch: LaunchArgs,
}

impl PlayArgs {
    pub(crate) fn run(&self) -> ExitStatus {
        let Self { size, side, .. } = *self;
        let first = match self.first {
            FirstArg::You => FirstPlayer::You,
            FirstArg::Opponent => FirstPlayer::Opponent,
        };
        let computer =
            (!self.two_players).then(|| self.opponent.unwrap_or(first.default_opponent()));
        let settings = MatchSettings { size, side, first, computer };
        if !settings.is_playable() {
            return output::usage_error("classic must start; perfect can play second");
        }
        self.launch.play(BridgitScreen::new(settings, self.launch.rng()))
    }
}
