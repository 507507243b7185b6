//! How a person plays a match, in the terminal and in the browser alike.

use super::{Board, Game, Player, Side, Size};
use crate::save::Opponent;

/// Who makes the first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstPlayer {
    /// The person whose side is [`MatchSettings::side`].
    You,
    /// The computer, or the second person.
    Opponent,
}

impl FirstPlayer {
    /// The computer player for a person who has not chosen one.
    pub fn default_opponent(self) -> Player {
        if self == Self::You { Player::Perfect } else { Player::Classic }
    }
}

/// The board's size, the sides and the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchSettings {
    /// The board's size.
    pub size: Size,
    /// The person's side.
    pub side: Side,
    /// Who starts.
    pub first: FirstPlayer,
    /// None if two people play.
    pub computer: Option<Player>,
}

impl Default for MatchSettings {
    fn default() -> Self {
        let first = FirstPlayer::Opponent;
        Self {
            size: Size::default(),
            side: Side::Across,
            first,
            computer: Some(first.default_opponent()),
        }
    }
}

impl MatchSettings {
    /// The settings of a match from `start` against `opponent`.
    pub fn of(start: &Board, opponent: Option<Opponent>) -> Self {
        let side = opponent.map_or(Side::Across, |opponent| opponent.side.opponent());
        let first = if start.to_move() == side { FirstPlayer::You } else { FirstPlayer::Opponent };
        Self { size: start.size(), side, first, computer: opponent.map(|opponent| opponent.player) }
    }

    /// The computer's part, unless two people play.
    pub fn opponent(self) -> Option<Opponent> {
        self.computer.map(|player| Opponent { player, side: self.side.opponent() })
    }

    /// The side that starts.
    pub fn first_side(self) -> Side {
        if self.first == FirstPlayer::You { self.side } else { self.side.opponent() }
    }

    /// A new game.
    pub fn game(self) -> Game {
        Game::new(self.size, self.first_side())
    }

    /// Whether the computer can play in this place. [`Player::Classic`] must start.
    pub fn is_playable(self) -> bool {
        (self.first, self.computer) != (FirstPlayer::You, Some(Player::Classic))
    }

    /// These settings with `first` to start. A default opponent, and one that could no longer play,
    /// gives way to the default.
    #[must_use]
    pub fn started_by(self, first: FirstPlayer) -> Self {
        let was_default = self.computer == Some(self.first.default_opponent());
        let changed = Self { first, ..self };
        if was_default || !changed.is_playable() {
            Self { computer: Some(first.default_opponent()), ..changed }
        } else {
            changed
        }
    }

    /// `you`, the computer player's name or, between two people, the side's.
    pub fn name(self, side: Side) -> &'static str {
        match self.computer {
            Some(_) if side == self.side => "you",
            Some(player) => player.name(),
            None => side.name(),
        }
    }

    /// A sentence on how hard the opponent is to beat.
    pub fn describe_opponent(self) -> &'static str {
        match (self.computer, self.first) {
            (Some(Player::Classic), _) => {
                "Classic starts in the top left cell, and cannot be beaten."
            }
            (Some(Player::Perfect), FirstPlayer::You) => {
                "Perfect can be beaten, if you make no mistake."
            }
            (Some(Player::Perfect), _) => "Perfect starts, and so cannot be beaten.",
            (Some(Player::Shannon), _) => "Shannon's machine is strong, but can be beaten.",
            (Some(_), _) => "Easy takes a win and blocks a loss, and little more.",
            (None, _) => "Two people take turns.",
        }
    }
}

/// Rounds: a person's move, with the computer's reply.
impl MatchSettings {
    /// Whether `game` waits for the computer.
    pub fn is_computers_turn(self, game: &Game) -> bool {
        let board = game.board();
        self.computer.is_some() && board.to_move() != self.side && !board.is_finished()
    }

    /// Whether a person has made any of the moves that stand.
    pub fn has_own_moves(self, game: &Game) -> bool {
        let computer_opened = self.computer.is_some() && self.first == FirstPlayer::Opponent;
        game.history().played().len() > usize::from(computer_opened)
    }

    /// Takes back a person's last move and the computer's after it, and gives the person's cell.
    pub fn undo_round(self, game: &mut Game) -> Option<usize> {
        if !self.has_own_moves(game) {
            return None;
        }
        let mut cell = game.undo()?;
        while self.is_computers_turn(game) {
            cell = game.undo()?;
        }
        Some(cell)
    }

    /// Plays that round again, and gives the person's cell.
    pub fn redo_round(self, game: &mut Game) -> Option<usize> {
        let cell = game.redo()?;
        if self.is_computers_turn(game) {
            game.redo();
        }
        Some(cell)
    }
}
