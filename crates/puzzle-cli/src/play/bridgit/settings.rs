//! The board's size, the sides and the opponent.

use clap::ValueEnum;
use puzzle_core::bridgit::{Game, Player, Side, Size, SizeError};
use puzzle_core::save::{BridgitMatch, Opponent};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum FirstPlayer {
    #[value(alias = "me", alias = "player", alias = "human")]
    You,
    #[value(alias = "computer")]
    Opponent,
}

impl FirstPlayer {
    pub(super) fn default_opponent(self) -> Player {
        if self == Self::You { Player::Perfect } else { Player::Classic }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::play) enum SettingChange {
    Size(usize),
    Side,
    First,
    Opponent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::play) struct MatchSettings {
    pub(super) size: Size,
    /// The player's side.
    pub(super) side: Side,
    pub(super) first: FirstPlayer,
    /// None if two people play.
    pub(super) computer: Option<Player>,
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
    pub(super) fn of(saved: &BridgitMatch) -> Self {
        let start = saved.game.start();
        let side = saved.opponent.map_or(Side::Across, |opponent| opponent.side.opponent());
        let first = if start.to_move() == side { FirstPlayer::You } else { FirstPlayer::Opponent };
        Self {
            size: start.size(),
            side,
            first,
            computer: saved.opponent.map(|opponent| opponent.player),
        }
    }

    pub(super) fn opponent(self) -> Option<Opponent> {
        self.computer.map(|player| Opponent { player, side: self.side.opponent() })
    }

    pub(super) fn first_side(self) -> Side {
        if self.first == FirstPlayer::You { self.side } else { self.side.opponent() }
    }

    pub(super) fn game(self) -> Game {
        Game::new(self.size, self.first_side())
    }

    pub(super) fn is_playable(self) -> bool {
        (self.first, self.computer) != (FirstPlayer::You, Some(Player::Classic))
    }

    /// `you`, the computer player's name or, between two people, the side's.
    pub(super) fn name(self, side: Side) -> &'static str {
        match self.computer {
            Some(_) if side == self.side => "you",
            Some(player) => player.name(),
            None => side.name(),
        }
    }

    pub(super) fn change(&mut self, change: SettingChange) -> Result<(), SizeError> {
        match change {
            SettingChange::Size(size) => self.size = Size::new(size)?,
            SettingChange::Side => self.side = self.side.opponent(),
            SettingChange::First => {
                let was_default = self.computer == Some(self.first.default_opponent());
                self.first = if self.first == FirstPlayer::You {
                    FirstPlayer::Opponent
                } else {
                    FirstPlayer::You
                };
                if was_default || !self.is_playable() {
                    self.computer = Some(self.first.default_opponent());
                }
            }
            SettingChange::Opponent => {
                let mut after = Player::ALL.iter().copied();
                if let Some(current) = self.computer {
                    after.find(|&player| player == current);
                }
                self.computer =
                    after.find(|&next| Self { computer: Some(next), ..*self }.is_playable());
            }
        }
        Ok(())
    }

    pub(super) fn describe_opponent(self) -> &'static str {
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

pub(super) fn bridge_direction(side: Side) -> &'static str {
    match side {
        Side::Down => "from top to bottom",
        Side::Across => "from left to right",
    }
}
