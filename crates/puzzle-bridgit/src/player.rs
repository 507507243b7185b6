use core::error::Error;
use core::fmt;
use core::str::FromStr;

use puzzle_base::{Diagnostic, NameError, Rng, named};

use crate::strategies::{easy, perfect, shannon};
use crate::{Game, Side};

/// A computer player.
///
/// ```
/// use puzzle_base::Rng;
/// use puzzle_bridgit::{Game, Player, Side};
///
/// let (mut game, mut rng) = (Game::default(), Rng::from_seed(1));
/// for player in [Player::Classic, Player::Shannon].into_iter().cycle() {
///     let Ok(cell) = player.choose(&game, &mut rng) else { break };
///     game.play(cell)?;
/// }
/// assert_eq!(game.board().winner(), Some(Side::Down));
/// # Ok::<(), puzzle_bridgit::MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Player {
    /// The pairing strategy, which must start and cannot be beaten. It opens with cell 1 and
    /// answers each move with its [partner](crate::Size::partner), in constant time.
    Classic,
    /// Never gives away a won position, and heads for a short bridge. In a lost position it blocks
    /// a win in one, or else leaves the opponent the fewest winning replies.
    Perfect,
    /// Claude Shannon's machine: it takes the cell with the highest voltage in a resistor network.
    Shannon,
    /// For a child: it takes a win and blocks a loss, but otherwise plays much by chance.
    Easy,
}

impl Player {
    /// Every player.
    pub const ALL: &[Self] = &[Self::Classic, Self::Perfect, Self::Shannon, Self::Easy];

    /// Bounds the work of [`Player::Perfect`] in a lost position. It compares this many moves
    /// divided by the cells of the board, the most promising first: all of them up to size 23.
    pub const LOOKAHEAD: usize = perfect::LOOKAHEAD;

    /// `classic`, `perfect`, `shannon` or `easy`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Perfect => "perfect",
            Self::Shannon => "shannon",
            Self::Easy => "easy",
        }
    }

    /// This player's move for the side to move. Only [`Player::Easy`] draws on `rng`.
    ///
    /// # Errors
    ///
    /// If the game is over, or if [`Player::Classic`] is given a position that is not its own.
    pub fn choose(self, game: &Game, rng: &mut Rng) -> Result<usize, PlayerError> {
        let board = game.board();
        if let Some(winner) = board.winner() {
            return Err(PlayerError::GameOver(winner));
        }
        // An unfinished game has a legal move, so only `Classic` can fail to find one.
        let cell = match self {
            Self::Classic => game.pairing().reply(board),
            Self::Perfect => game.best_move(),
            Self::Shannon => shannon::choose(board),
            Self::Easy => easy::choose(board, rng),
        };
        cell.ok_or(PlayerError::OffStrategy)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Player {
    type Err = NameError;

    fn from_str(word: &str) -> Result<Self, NameError> {
        named(word, Self::ALL, Self::name)
            .ok_or(NameError::new("a player", "classic, perfect, shannon or easy"))
    }
}

/// Why a player has no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlayerError {
    /// This side's bridge is complete.
    GameOver(Side),
    /// The pairing strategy does not lead to this position.
    OffStrategy,
}

impl fmt::Display for PlayerError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver(winner) => write!(f, "the game is over, and {winner} has won"),
            Self::OffStrategy => f.write_str(
                "classic cannot play this position: it must open with cell 1 and answer every move \
                 with its partner; perfect can play any position",
            ),
        }
    }
}

impl Error for PlayerError {}

impl Diagnostic for PlayerError {
    fn kind(&self) -> &'static str {
        match self {
            Self::GameOver(_) => "game_over",
            Self::OffStrategy => "off_strategy",
        }
    }
}
